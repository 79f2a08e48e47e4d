"""The textbook methods' options, the experiments and the autograder."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

from clients import KIBITZER, ROOT
from support import CASCADIA, DOTS, PYTHON, WINDOWS, CommandTest

BOTS = ROOT / "examples/bots"
STARTER = f"{PYTHON} {BOTS / 'brute.py'}"


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


class Course(CommandTest):
    def test_every_command_of_the_page_runs(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        blocks = re.findall(r"```\n(.*?)```", (ROOT / "docs/guide/course.md").read_text(), re.DOTALL)
        env = {**self.env, "PATH": f"{os.path.dirname(os.path.abspath(KIBITZER))}:{self.env['PATH']}"}
        for line in "".join(blocks).splitlines():
            done = subprocess.run(["bash", "-c", line], cwd=self.folder, env=env, capture_output=True, text=True)
            self.assertEqual(done.returncode, 0, line + done.stderr)
        self.assertEqual(len(rows(self.read("marks.csv"))), 5)
        self.assertGreater(len(rows(self.read("late.csv"))), 0)
        self.assertEqual(self.read("worksheet.html").count("<figure"), 12)
        self.assertIn("✂", self.read("tree.html"))
        for game in rows(self.read("games.csv")):
            self.assertEqual(int(game["turns"]), 16 + int(game["double_crosses"]))

    def test_a_picture_needs_no_other_file(self):
        for line in (f"score {DOTS}", f"solve {DOTS}", f"score {CASCADIA}", f"advise {CASCADIA} --bot brute"):
            self.call(line, "--svg", "board.svg")
            svg = self.read("board.svg")
            ids = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
            self.assertLessEqual(set(re.findall(r'href="#([^"]*)', svg)), ids)
            self.assertNotIn("var(", svg)
        self.write("drawing.svg", "<svg/>")
        self.refusal(f"score {DOTS} --svg drawing.svg")


class Methods(CommandTest):
    def test_pruning_changes_the_work_and_not_the_value(self):
        self.write("open.txt", "game: dots\nsize: 2x2\nmoves: a1-b1 a1-a2\n")
        found = rows(self.output("compare open.txt --bots minimax:prune=yes,no,depth=3..4 --csv"))
        for pruned, plain, positions in [(*found[:2], 10 + 90 + 720), (*found[2:], 10 + 90 + 720 + 5040)]:
            self.assertEqual((pruned["value"], int(plain["examined"])), (plain["value"], positions))
            self.assertLess(int(pruned["examined"]), positions / 2)

    def test_the_first_of_ties_and_the_mirror(self):
        self.write("one.txt", "game: dots\nsize: 3x3\nmoves: a1-b1\n")
        for bot, move in [("greedy:ties=first", "a1-a2"), ("mirror", "c4-d4")]:
            self.assertEqual(self.json("advise one.txt --bot", bot)["moves"][0]["move"], move)

    def test_without_splits_only_the_four_pairs_are_tried(self):
        self.write("start.txt", "game: cascadia\ncards: AAAAA\nplayers: 1\nmarket: mw(EF)H fm(BEH)E pr(HF)F f(F)S\nnature: 1\n>      m(B)B\n  f/w(EHF)  p\\r(BS)\n m(E)\n")
        slots = [{move["move"].split()[0] for move in self.json("advise start.txt --all --bot", bot)["moves"]} for bot in ("brute:split=no", "brute")]
        self.assertEqual((slots[0], len(slots[1])), (set("1234"), 16))

    def test_search_beats_what_it_builds_on(self):
        report = self.json("match dots --size 2x3 --bots mcts random --work 3000 --games 30 --seed 1")
        self.assertGreater(report["pairs"][0]["elo_low"], 100)
        for bot in ("mcts", "brute:depth=2"):
            moves = self.json(f"advise {CASCADIA} --work 2000 --seed 1 --bot", bot)["moves"]
            self.assertGreater(moves[0]["value"], moves[0].get("score", 0))

    def test_a_wrong_option_is_named(self):
        self.assertIn("has no option 'depth'", self.refusal("match dots --bots greedy:depth=2 random"))
        self.assertIn("yes or no", self.refusal("match dots --bots minimax:prune=maybe random"))


class Experiments(CommandTest):
    def test_a_sweep_is_its_matches(self):
        sweep = self.json("match dots --size 2x2,2x3 --bots minimax:depth=1..2 greedy --games 10 --seed 1")["matches"]
        self.assertEqual([list(entry["values"].values()) for entry in sweep], [["1", "2x2"], ["2", "2x2"], ["1", "2x3"], ["2", "2x3"]])
        alone = self.json("match dots --size 2x3 --bots minimax:depth=1 greedy --games 10 --seed 1")
        self.assertEqual(sweep[2]["match"]["pairs"], alone["pairs"])
        self.assertIn("at most 200", self.refusal("match dots --bots minimax:depth=1..999999999999 greedy"))

    def test_the_seats_show_a_board_that_the_first_player_wins(self):
        report = self.json("match dots --size 2x2 --bots best best --opening 0 --games 6 --work 5000")
        self.assertEqual([seat["wins"] for seat in report["seats"]], [6, 0])

    def test_reports_speak_indonesian(self):
        self.assertIn("menang", self.output("match dots --size 2x2 --bots greedy random --language id --report page.html"))
        self.assertIn("Menurut kursi", self.read("page.html"))
        self.assertIn("himpunan kandidat", self.output(f"compare {DOTS} --trace --language id"))


class Authors(CommandTest):
    def bot(self, line):
        """The starter bot, with one more line for each request."""
        source = (BOTS / "brute.py").read_text().replace("    answer = {", f"    {line}\n    answer = {{")
        self.write("bot.py", source.replace('["data"]', '["data", "events"]' if "events" in line else '["data"]'))
        return f"exec:{PYTHON} bot.py"

    def test_the_starter_in_python_is_brute_force(self):
        self.call("check-bot", STARTER)
        moves = [self.json(f"advise {CASCADIA} --all --bot", bot)["moves"] for bot in (f"exec:{STARTER}", "brute")]
        self.assertIn(moves[0][0]["move"], [move["move"] for move in moves[1] if move["score"] == moves[1][0]["score"]])

    def test_the_starter_in_cpp_passes(self):
        compiler = ["x86_64-w64-mingw32-g++-posix", "-static", "-I", ROOT / "build/downloads/windows/prefix/usr/include"] if WINDOWS else ["g++"]
        subprocess.run([*compiler, "-std=c++20", BOTS / "brute.cpp", "-o", self.folder / "brute"], check=True)
        self.call("check-bot --timeout 20", "brute" if WINDOWS else "./brute")

    @unittest.skipUnless(shutil.which("javac") and not WINDOWS, "needs Java")
    def test_the_starter_in_java_passes(self):
        self.call("check-bot", f"java {BOTS / 'Brute.java'}", "--timeout", 30)

    def test_a_bot_that_asks_is_told_the_game(self):
        bot = self.bot("if 'id' not in request: print(line, end='', file=open('events.log', 'a'), flush=True); continue")
        self.call("match dots --size 2x2 --games 1 --save match --bots", bot, "greedy")
        events = [json.loads(line) for line in self.read("events.log").splitlines()]
        self.assertEqual([event["command"] for event in events], ["game_started", *["move_played"] * 12, "game_ended"])
        self.assertEqual([event["move"] for event in events[1:-1]], re.findall(r"\w\d-\w\d", self.read("match/games/0001.txt")))
        self.assertEqual(sum(events[-1]["totals"]), 4)

    def test_a_bot_is_told_no_secret_card_but_its_own(self):
        bot = self.bot("if 'id' not in request: print(line, end='', file=open('events.log', 'a'), flush=True); continue")
        self.call("match cascadia --rules secret --games 2 --threads 1 --bots", bot, "random")
        starts = [event for event in map(json.loads, self.read("events.log").splitlines()) if "seat" in event]
        self.assertEqual(sorted(start["seat"] for start in starts), [1, 2])
        for start in starts:
            cards = dict(zip(("bear", "elk", "salmon", "hawk", "fox"), re.search(r"cards: (.*)", start["position"])[1]))
            self.assertEqual(cards[re.findall(r"secret: (\w+)", start["position"])[2 - start["seat"]]], "?")

    def test_a_saved_game_keeps_a_capped_log(self):
        self.call("match dots --size 3x3 --games 1 --save match --bots", self.bot("print('hm ' * 3000, file=sys.stderr)"), "greedy")
        log = self.read("match/games/0001.log")
        self.assertRegex(log, r"value \d  the best of \d+\n  \| hm hm")
        self.assertLess(len(log), 64 << 10)

    def test_a_slow_bot_is_named_and_loses_on_the_clock(self):
        bot = self.bot("__import__('time').sleep(0.15)")
        line = "match dots --size 1x2 --opening 0 --games 1"
        self.assertIn("bot.py overran its time", self.output(line, "--time", 0.01, "--timeout", 20, "--bots", bot, "greedy"))
        self.assertEqual(self.json(line, "--clock", 0.2, "--bots", bot, "greedy")["bots"][0]["faults"][0]["kind"], "timeout")

    def test_a_grade_is_what_the_solver_says(self):
        graded = self.json("grade greedy dots --count 12")
        self.assertEqual((graded["positions"], sum(theme["positions"] for theme in graded["themes"])), (12, 12))
        self.assertGreater(graded["mean_loss"], 0)
        for move in graded["moves"]:
            values = {line["move"]: line["value"] for line in self.json("solve - --all", stdin=move["text"])["moves"]}
            self.assertEqual(move["loss"], max(values.values()) - values[move["move"]])
        self.assertEqual(self.json(f"grade minimax:depth=9 {DOTS}")["share"], 1)
        self.assertEqual(self.json("grade exec:false --count 5", status=1)["faults"], 5)
        self.assertIn("is better.", self.output("grade random --count 5"))
