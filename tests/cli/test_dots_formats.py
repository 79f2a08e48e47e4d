"""The starts, formats and notations that experts of Dots and Boxes use."""

import functools
import itertools
import json
import random

from support import CASCADIA, CommandTest

# The second player takes the top right box, and moves again.
GAME = "size: 2x3\nmoves: c1-d1 a3-b3 d1-d2 c2-d2 a1-a2 c1-c2 b2-b3"
ACTIONS = "P1(h,0,2) P2(h,2,0) P1(v,0,3) P2(h,1,2) P1(v,0,0) P2(v,0,2) P2(v,1,1)".split()
OPEN_SPIEL_BOARD = "┌╴ ╶┬╴ ╶┬───┐\n│       │ 2 │\n├╴ ╶┼╴ ╶┼───┤\n    │        \n└───┴╴ ╶┴╴ ╶┘\n"


class DotsTest(CommandTest):
    def ask(self, command, **keys):
        return json.loads(self.output("engine", stdin=json.dumps({"command": command, **keys})))

    def view(self, text):
        view = self.ask("view", position=text)
        self.assertNotIn("error", view, text)
        return view

    def moves(self, text):
        return " ".join(played["move"] for played in self.view(text)["history"])

    def assert_refused(self, text, line, cause):
        error = self.refusal("advise --bot greedy -", stdin=text)
        self.assertIn(f"<stdin>:{line}: ", error)
        self.assertIn(cause, error)


class Starts(DotsTest):
    def test_each_start_has_its_lines_and_is_saved_by_name(self):
        inner = {"b1-b2", "b2-b3", "a2-b2", "b2-c2"}
        for start, legal in (("swedish", inner), ("icelandic", inner | {"a1-b1", "b1-c1", "c1-c2", "c2-c3"})):
            view = self.ask("new", game="dots", settings={"size": "2x2", "start": start.title()})
            self.assertEqual((set(view["legal"]), view["turn"], view["settings"]["start"]), (legal, 1, start))
            self.assertIn(f"start: {start}\n", view["position"])
            self.assertEqual(self.view(view["snapshot"])["legal"], view["legal"])

    def test_solve_and_play_take_a_start(self):
        # The first player must open the loop of four.
        self.assertIn("exactly -4", self.output("solve --size 2x2 --start swedish"))
        play = "play dots --size 2x2 --start icelandic --seats human human --save game.txt"
        self.output(play, stdin="a1-a2\na1-b1\n")
        self.assertIn("start: icelandic\nmoves: a1-b1\n", self.read("game.txt"))
        self.assertIn("--start goes with --size", self.refusal("solve game.txt --start swedish"))

    def test_a_start_that_cannot_be_is_refused(self):
        self.assert_refused("size: 1x1\nstart: swedish", 2, "only box")
        self.assert_refused("size: 2x2\nstart: sweedish", 2, "did you mean 'swedish'")
        self.assert_refused("start: swedish\n+ + +\n+ + +", 1, "keep one")
        self.assert_refused("start swedish\nsize: 2x2", 1, "no colon")


class Openings(DotsTest):
    MATCH = "match dots --size 3x3 --bots greedy random --seed 1 --openings openings.txt"

    def test_each_opening_is_played_from_both_seats(self):
        self.write("openings.txt", "# two\n1. b2-c2 2. b3-c3\n\na1b1\n")
        report = self.json(self.MATCH + " --save saved")
        self.assertEqual((report["games"], report["openings"], report["opening"]), (4, 2, 0))
        for game, opening in enumerate(["b2-c2 b3-c3", "b2-c2 b3-c3", "a1-b1", "a1-b1"], 1):
            self.assertIn(f"moves: {opening} ", self.read(f"saved/games/000{game}.txt"))

    def test_a_saved_match_keeps_its_openings_in_any_notation(self):
        self.write("openings.txt", "a4-b4 a3-a4\n")
        self.output(self.MATCH + " --save saved")
        self.write("openings.txt", "3,b1a2\n")
        self.assertIn("Resumed with 2 games", self.call(self.MATCH + " --save saved")[1])
        self.write("openings.txt", "3,b1a4\n")
        self.assertIn("the openings differ", self.refusal(self.MATCH + " --save saved"))

    def test_shards_merge(self):
        self.write("openings.txt", "b2-c2\nb2-b3\nc2-c3\n")
        match = self.MATCH + " --start swedish"
        for shard in (1, 2):
            self.write(f"{shard}.json", self.output(f"{match} --shard {shard}/2 --json"))
        merged, whole = self.json("merge 1.json 2.json"), self.json(match)
        self.assertEqual((merged["openings"], merged["games"], merged["overall"]), (3, 6, whole["overall"]))

    def test_a_wrong_opening_is_named_by_its_line(self):
        for text, cause in (
            ("a1-b1\na1-b1 a1-b1", "openings.txt:2: move 2: a1-b1 is already drawn"),
            ("3,b1\n5,b1", "openings.txt:2: this opening is for a 5x5 board"),
            ("a1-b1\nsize: 3x3", "openings.txt:2: a file of openings has only moves"),
            ("# none", "has no openings"),
        ):
            self.write("openings.txt", text)
            self.assertIn(cause, self.refusal(self.MATCH))
        self.write("openings.txt", "1,b1b3a2c2")
        self.assertIn("nothing to play", self.refusal(self.MATCH.replace("3x3", "1x1")))
        self.assertIn("takes no file of openings", self.refusal("match cascadia --bots random --openings openings.txt"))


class Formats(DotsTest):
    def test_open_spiels_actions(self):
        for text in (
            "size: 2x3\nmoves: " + " ".join(ACTIONS),
            "size: 2x3\n" + "\n".join(ACTIONS),
            f"dots_and_boxes(num_cols=3)\n{ACTIONS}",
        ):
            self.assertEqual(self.view(text)["position"], self.view(GAME)["position"])
        self.assert_refused("P1(h,0,0)", 1, "size of the board")
        self.assert_refused("size: 2x3\nP1(h,0,0)\nP1(h,0,1)", 3, "move 2: 'P1(h,0,1)' is out of turn")
        self.assert_refused("size: 2x3\nP1(v,2,0)", 2, "no line of a 2x3 board")
        self.assert_refused("size: 2x3\nP1(d,0,0)", 2, "not an action")

    def test_open_spiels_board_gives_the_mover_unless_a_line_may_have_taken_two_boxes(self):
        self.assertEqual(self.view(OPEN_SPIEL_BOARD)["snapshot"], self.view(GAME)["snapshot"])
        self.assertEqual(self.view(OPEN_SPIEL_BOARD + "P1(h,0,0)")["snapshot"], self.view(GAME + " a1-b1")["snapshot"])
        two_boxes = "┌───┬───┬───┐\n│ 1 │ 1 │    \n└───┴───┴╴ ╶┘\n"
        self.assert_refused(two_boxes, 1, "add a line 'turn:'")
        self.assertEqual(self.view(two_boxes + "turn: 2")["turn"], 2)

    def test_a_contest_record(self):
        pieces = ["r(e1,h)", "b(f1,v)", "r(e2,h)", "b(e1,v)", "b(a6,h)"]
        record = {"R": "Team #1", "B": "Two: b", "RScore": 0, "BScore": 1, "game": [{"piece": each} for each in pieces]}
        for text in (json.dumps(record), json.dumps(record, indent=2), "Round 2\n" + json.dumps(record)):
            self.assertEqual(self.moves(text), "e6-f6 f5-f6 e5-f5 e5-e6 a1-b1")
            self.assertEqual(self.view(text)["score"]["warnings"], [])
        self.assertIn("red 0 and blue 1", self.call("score -", stdin=json.dumps(record | {"BScore": 2}))[1])
        self.assertEqual(self.view('{"game": [{"piece": "b(a1,h)"}]}')["history"], [{"player": 2, "move": "a6-b6"}])
        self.assert_refused(json.dumps(record).replace("b(a6", "r(a6"), 1, "move 5: 'r(a6,h)' is out of turn")
        self.assert_refused(json.dumps(record).replace("b(a6,h", "b(a6,v"), 1, "no line of a 5x5 board")
        self.assert_refused('{"RScore": 0,\n"game": [\n{"piece": r}]}', 3, "not valid JSON")
        self.assert_refused('{"RScore":' + "[[[[[[[[[\n" * 9000, 1, "at most 64 KiB")

    def test_numbered_moves_need_no_key(self):
        self.assertEqual(self.moves("size: 2x3\n1. a1-b1 2. c2-d2\n3. a2-b2"), "a1-b1 c2-d2 a2-b2")
        self.assertEqual(self.view("1. f3\n2. h9\n3.k8 4.j9")["position"], self.view("5,f3h9k8j9")["position"])
        self.assertIn("taken to be 5x5", self.call("score -", stdin="1. a1-b1 2. c2-d2")[1])
        self.assert_refused("1. a1-b1\n3. a2-b2", 2, "it is numbered 3")

    def test_one_of_several_records_is_chosen(self):
        self.write("games.txt", "Round 1\n2,b1\na2\n\nRound 2\nhttps://example.org/dnb/board#3,d3\n2,b2\n")
        first, warning = self.call("export games.txt")
        self.assertEqual(first, "2,b1a2\n")
        self.assertIn("there are 3 games here", warning)
        self.assertEqual(self.call("export games.txt --record 2"), ("3,d3\n", ""))
        self.assertEqual(self.view(self.read("games.txt"))["records"], 3)
        self.assertNotIn("records", self.view(self.read("games.txt") + "record: 2"))
        self.assertIn("games.txt:7: move 1", self.refusal("score games.txt --record 3"))
        self.assertIn("the file has 3 games", self.refusal("score games.txt --record 4"))

    def test_a_link_is_read_if_it_has_moves_and_else_says_what_to_paste(self):
        link = "https://www.littlegolem.net/jsp/game/game.jsp?gid=1"
        self.assert_refused(f"My game\n{link}", 2, "holds no moves")
        self.assertIn("a record such as", self.refusal("review", link))
        self.assertEqual(self.moves(f"{link}\n2,b1"), "a3-b3")
        self.assertEqual(self.output("export", "https://example.org/dnb/board#2,b1"), "2,b1\n")


class GolemNotation(DotsTest):
    ENDING = "2,b1d1a2b5d5e4a4e2"

    def test_people_are_shown_midpoints_and_programs_two_dots(self):
        self.write("game.txt", self.ENDING + "b3")
        searches = ("advise", "solve", "compare --trace --bots minimax", "review --report review.html")
        for command in ("chains", *(search + " --work 1000" for search in searches)):
            self.assertNotRegex(self.output(command + " game.txt"), r"\b[a-c]\d-[a-c]\d\b", command)
        self.assertIn("<b>b3</b>", self.read("review.html"))
        self.assertIn("Advice for Player 2: c2\n", self.output("advise --bot greedy -", stdin="2,b1a2b3"))
        solved = self.json("solve --all game.txt")
        self.assertEqual({move["move"] for move in solved["moves"]}, {"b1-b2", "b2-b3", "b2-c2"})
        self.assertIn("b2-c2", self.output("solve --all game.txt --notation dots"))
        self.assertIn("only one notation", self.refusal("score --notation golem", CASCADIA))
        self.assertIn("letters for 12 columns", self.refusal("play dots --size 2x13 --notation golem"))

    def test_the_board_is_labelled_from_the_bottom_and_reads_back(self):
        board = self.output("score -", stdin="2,b5a4").split("\n\n")[0]
        self.assertEqual(board, "    a b c d e\n 5  +---+   +\n 4  |\n 3  +   +   +\n 2\n 1  +   +   +")
        self.assertEqual(self.view(board)["snapshot"], self.view("size: 2x2\nmoves: a1-b1 a1-a2")["snapshot"])
        self.assert_refused(board.rsplit("\n", 2)[0], 4, "row 2 of the board should follow")

    def test_a_game_is_typed_resumed_and_exported(self):
        typed = "b1\nb1\nb2\nA2\nmoves\nexport\nnotation\na1-b1\nnotation\n"
        output = self.output("play dots --size 2x2 --notation golem --seats human human --save game.txt", stdin=typed)
        for said in ("'b1' is already drawn", "'b2' is a dot or a box", "Player 2: a2\n", "2,b1a2\n", "plays a1-b1"):
            self.assertIn(said, output)
        self.assertIn("notation: golem\nmoves: a3-b3 a2-a3 a1-b1\n", self.read("game.txt"))
        self.assertIn("plays e4", self.output("play game.txt", stdin="e4\n"))
        self.assertEqual(self.output("export game.txt"), "2,b1a2b5e4\n")

    def test_a_game_that_is_no_record_says_why(self):
        for text, cause in (
            ("size: 2x3", "square"),
            ("size: 2x2\nplayers: 3", "two players"),
            ("size: 2x2\nstart: swedish", "empty board"),
        ):
            self.assertIn(cause, self.refusal("export -", stdin=text))
            self.assertNotIn("golem_record", self.view(text))


def sides_of(row, column):
    def dot(down, right):
        return f"{chr(ord('a') + column + right)}{row + down + 1}"

    corners = (((0, 0), (0, 1)), ((0, 0), (1, 0)), ((1, 0), (1, 1)), ((0, 1), (1, 1)))
    return frozenset(f"{dot(*one)}-{dot(*other)}" for one, other in corners)


BOXES = [sides_of(row, column) for row in range(3) for column in range(3)]


def closes_box(open_lines, line):
    return any(sides & open_lines == {line} for sides in BOXES)


@functools.cache
def mover_wins_nimstring(open_lines, heap):
    """By the rules alone, beside a heap of Nim: a box earns another move, and whoever cannot move loses."""
    by_line = (mover_wins_nimstring(open_lines - {line}, heap) == closes_box(open_lines, line) for line in open_lines)
    return any(by_line) or any(not mover_wins_nimstring(open_lines, smaller) for smaller in range(heap))


class Nimstring(DotsTest):
    def test_values_and_winning_lines_are_those_of_the_plain_game(self):
        lines = sorted(frozenset.union(*BOXES))
        orders = [random.Random(seed).sample(lines, len(lines)) for seed in range(30)]
        games = []
        for number, order in enumerate(orders):
            left = frozenset(lines)
            drawn = []
            # Two in three games draw only safe lines, and the others may leave boxes to take.
            for line in order:
                safe = all(len(sides & left) > 2 for sides in BOXES if line in sides)
                if len(left) > 11 and (safe or number % 3 == 0):
                    drawn.append(line)
                    left -= {line}
            games.append((f"size: 3x3\nmoves: {' '.join(drawn)}", left))
        requests = "\n".join(json.dumps({"command": "nimstring", "position": text}) for text, _ in games)
        answers = [json.loads(line) for line in self.output("engine", stdin=requests).splitlines()]
        self.assertGreater(len({(answer["loony"], answer["value"]) for answer in answers}), 3)
        for (text, left), answer in zip(games, answers, strict=True):
            if answer["loony"]:
                self.assertTrue(all(mover_wins_nimstring(left, heap) for heap in range(4)), text)
                continue
            value = next(heap for heap in itertools.count() if not mover_wins_nimstring(left, heap))
            self.assertEqual(answer["value"], value, text)
            if not any(closes_box(left, line) for line in left):
                winning = {line for line in left if not mover_wins_nimstring(left - {line}, 0)}
                self.assertEqual(set(answer["winning"]), winning, text)

    def test_the_terminal_lists_chains_and_regions(self):
        output = self.output("chains -", stdin="turn: 1\n+-+-+-+\n\n+-+-+-+\n  |   |\n+ + + +")
        for said in (
            "Long chain of 3: a1 b1 c1",
            "Short chain of 2: b2 c2",
            "The box at a2 has the nimstring value *1",
            "The whole board has the value 0",
        ):
            self.assertIn(said, output)
        self.assertIn("too open", self.output("chains -", stdin="size: 9x9"))
        self.assertIn("has no chains", self.refusal("chains", CASCADIA))
