// Takes the most points at once, in either game. It needs no library, and runs as `java Brute.java`.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Brute {
    /** The text of a field of the request, or null. It is enough for a number, a word or a flat list. */
    static String field(String request, String name) {
        Matcher value = Pattern.compile("\"" + name + "\":\\s*(\\[[^\\]]*\\]|\"[^\"]*\"|[^,}]+)").matcher(request);
        return value.find() ? value.group(1) : null;
    }

    /** The items of a flat list, each as JSON text. */
    static List<String> items(String list) {
        List<String> items = new ArrayList<>();
        Matcher item = Pattern.compile("\"[^\"]*\"|-?\\d+").matcher(list);
        while (item.find()) items.add(item.group());
        return items;
    }

    static String answer(String request) {
        if (!"\"advise\"".equals(field(request, "command")) || field(request, "legal") == null) {
            return "\"error\": {\"message\": \"I only answer advise requests that list the legal moves\"}";
        }
        // The request then comes again, with what each move gains.
        if (field(request, "gains") == null) return "\"wants\": [\"data\"]";

        List<String> legal = items(field(request, "legal"));
        int[] gains = items(field(request, "gains")).stream().mapToInt(Integer::parseInt).toArray();
        int most = Integer.MIN_VALUE;
        for (int gain : gains) most = Math.max(most, gain);
        List<String> best = new ArrayList<>();
        for (int at = 0; at < gains.length; at++) {
            if (gains[at] == most) best.add(legal.get(at));
        }
        Random random = new Random(Long.parseUnsignedLong(field(request, "seed")));
        return "\"moves\": [{\"move\": " + best.get(random.nextInt(best.size())) + ", \"value\": " + most + "}]";
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String request = input.readLine(); request != null; request = input.readLine()) {
            System.out.println("{\"id\": " + field(request, "id") + ", " + answer(request) + "}");
            System.out.flush();
        }
    }
}
