import json
import os
import re
import shutil
from pathlib import Path

from clients import untimed
from support import CASCADIA, DOTS, FORMATS, ROOT, CommandTest

GAME = str(ROOT / "examples/dots-game.txt")


class Reasons(CommandTest):
    def test_every_move_has_one_in_either_language(self):
        for file in (DOTS, CASCADIA):
            english, indonesian = (
                self.json("advise --work 3000 --seed 1 --language", code, file)["moves"] for code in ("en", "id")
            )
            for one, other in zip(english, indonesian, strict=True):
                self.assertNotEqual(one.pop("reason"), other.pop("reason"))
                self.assertEqual(one, other)
        self.assertEqual(self.json("solve", DOTS)["moves"][0]["idea"], "decline-two")
        self.assertIn("en (English) or id", self.refusal("advise --language fr", DOTS))


class Review(CommandTest):
    def test_the_turning_point_can_be_tried_again_and_becomes_a_puzzle(self):
        review = self.json("review --work 200000", GAME)
        self.assertEqual({move["kind"] for move in review["moves"]}, {"exact"})
        self.assertTrue(review["zero_sum"])
        ply = review["turning_points"][-1]
        move = review["moves"][ply]
        self.assertTrue(move["changes_result"])
        self.assertIn(f"--before {ply + 1}", self.output("review --work 200000", GAME))

        self.output(f"play --before {ply + 1} --bot greedy --save again.txt", GAME, stdin=move["best"] + "\n")
        self.assertEqual(self.json("review again.txt --work 200000")["moves"][ply]["loss"], 0)
        self.output("practise --player", move["player"], GAME)
        self.assertIn(move["best"], self.read("kibitzer/mistakes.puzzles"))

    def test_cascadia_repeats_and_its_parts_add_up(self):
        line = "review --work 2000 --seed 3 --threads"
        review = self.json(line, 2, FORMATS / "cascadia-game.txt")
        self.assertEqual(untimed(review), untimed(self.json(line, 1, FORMATS / "cascadia-game.txt")))
        for player in review["players"]:
            parts = player["fortune"]
            self.assertAlmostEqual(parts["expected"] + parts["luck"] - parts["lost"], parts["score"], places=2)

    def test_any_game_has_a_report(self):
        lone = "players: 3\nmarket: fm(BH)S p(F)H rw(SH)B f(E)F\n> m(B)\nf/w(EHF) p\\r(BS)\n"
        games = [Path(GAME).read_text(), "size: 1x1", "size: 2x2\nplayers: 3\nmoves: a1-b1 a1-a2 b1-b2", lone]
        games += [lone + "moves: 4 f@0,1 - draw w(S) E", (FORMATS / "forfeited-game.txt").read_text()]
        for game in games:
            self.assertIn("ulasan", self.output("review - --work 300 --report page.html --language id", stdin=game))
            self.assertRegex(self.read("page.html"), r"(?s)<svg.*</html>", game)
            self.assertNotRegex(self.read("page.html"), r"\b(nan|inf)\b", game)

    def test_a_report_defines_every_symbol_that_its_boards_use(self):
        for game, symbol in ((GAME, "drawn-line"), (FORMATS / "cascadia-game.txt", "hex-ring")):
            self.output("review --work 300 --seed 3 --report page.html", game)
            page = self.read("page.html")
            used = set(re.findall(r'(?:href="|url\()([^")]*)', page))
            self.assertIn("#" + symbol, page.partition("</defs>\n</svg>")[2])
            self.assertEqual(used - {"#" + name for name in re.findall(r' id="([^"]*)"', page)}, set())

    def test_names_stay_text_in_the_report(self):
        text = Path(CASCADIA).read_text().replace("Player 1", "<b>A&B</b>")
        self.write("game.txt", text + "\nmoves: 1 m|p@0,1 - draw f(B) S\n")
        self.output("review game.txt --work 500 --report page.html")
        self.assertNotIn("<b>A&B", self.read("page.html"))
        self.assertIn("&#60;b&#62;A&#38;B", self.read("page.html"))
        self.assertIn("another file", self.refusal("review game.txt --report game.txt"))


class Learning(CommandTest):
    def test_a_lesson_goes_on_where_it_was_left(self):
        output = self.output("learn dots rules", stdin="a1-b1\n\nc1-c2\n\nb1-b2\n")
        self.assertEqual((output.count("Well done."), output.count("Try again.")), (2, 1))
        self.assertIn("3/4", self.output("learn dots 1"))
        self.assertIn("[-] The rules", self.output("learn dots"))
        self.assertIn("did you mean 'loops'", self.refusal("learn dots loop"))

    def test_a_step_that_was_skipped_is_still_to_do(self):
        self.assertIn("Steps still to do: 4.", self.output("learn dots rules", stdin="skip\n\n" * 4))
        self.assertIn("[ ] The rules", self.output("learn dots"))
        self.output("learn dots rules --step 2", stdin="b1-b2\n")
        output = self.output("learn dots rules", stdin="a1-b1\n\n")
        self.assertEqual(re.findall(r"\d/4", output), ["1/4", "3/4"])

    def test_a_puzzle_that_was_missed_is_never_solved_at_the_first_try(self):
        self.output("puzzles dots --count 1 --out one.puzzles")
        puzzle = self.json("puzzles one.puzzles")["puzzles"][0]
        right = puzzle["answers"][0] + "\n"
        wrong = self.json("solve --all -", stdin=puzzle["position"])["moves"][-1]["move"] + "\n"
        for typed in (wrong, wrong + "skip\n", wrong + right, "answer\n"):
            self.output("practise one.puzzles", stdin=typed)
            self.assertIn("Solved: 0 of 1.\nPut right after a miss: 1.", self.output("practise one.puzzles", stdin=right))
            self.assertIn("Solved: 0 of 1.", self.output("practise one.puzzles --again", stdin=right))
            self.assertIn("solved all of these", self.output("practise one.puzzles"))
            shutil.rmtree(self.folder / "kibitzer")
        for typed, solved in (("skip\n", 0), (right, 1), (wrong, 1)):
            self.assertIn(f"Solved: {solved} of 1.", self.output("practise one.puzzles --again", stdin=typed))

    def test_the_second_format_of_progress_is_read(self):
        shutil.copytree(FORMATS / "notebook-1", self.folder / "kibitzer")
        shutil.copy(FORMATS / "progress-2.txt", self.folder / "kibitzer/progress.txt")
        self.assertIn("3/4", self.output("learn dots rules"))
        self.assertRegex(self.output("practise"), r"own mistakes \(--mistakes\) +0/2 +1")

    def test_the_engine_teaches_only_a_steps_own_game(self):
        request = {"command": "teach", "game": "dots", "lesson": "rules", "step": 1, "move": "a1-b1"}
        lines = [json.dumps(request), json.dumps({**request, "position": "game: dots\nsize: 9x9"})]
        taught, refused = map(json.loads, self.output("engine", stdin="\n".join(lines)).splitlines())
        self.assertEqual((taught["outcome"], len(taught["replies"])), ("passed", 1))
        self.assertIn("does not come from this step", refused["error"]["message"])

    def test_every_shipped_puzzle_of_dots_is_proved(self):
        puzzles = self.json("puzzles dots")["puzzles"]
        self.assertGreaterEqual(len(puzzles), 200)
        requests = [json.dumps({"command": "solve", "all": True, "position": each["position"]}) for each in puzzles]
        answers = map(json.loads, self.output("engine --threads 1", stdin="\n".join(requests)).splitlines())
        for puzzle, answer in zip(puzzles, answers, strict=True):
            self.assertEqual({move["kind"] for move in answer["moves"]}, {"exact"})
            best = [move["move"] for move in answer["moves"] if move["value"] == answer["moves"][0]["value"]]
            self.assertCountEqual(puzzle["answers"], best)

    def test_the_engine_finds_an_answer_to_cascadias_puzzles_with_another_seed(self):
        puzzles = self.json("puzzles cascadia")["puzzles"]
        self.assertGreaterEqual(len(puzzles), 100)
        requests = [json.dumps({"command": "advise", "position": each["position"]}) for each in puzzles]
        output = self.output("engine --work 20000 --seed 77", stdin="\n".join(requests))
        for puzzle, answer in zip(puzzles, map(json.loads, output.splitlines()), strict=True):
            if answer["moves"][0]["move"] not in puzzle["answers"]:  # a quick look may miss a slim chance to win
                answer = self.json("advise - --work 400000 --seed 78", stdin=puzzle["position"])
            self.assertIn(answer["moves"][0]["move"], puzzle["answers"], puzzle["position"])

    def test_a_recheck_leaves_out_a_puzzle_whose_answer_is_beaten(self):
        sound = self.output("puzzles dots --count 1")
        puzzle = self.json("puzzles dots --count 1")["puzzles"][0]
        worst = self.json("solve --all -", stdin=puzzle["position"])["moves"][-1]["move"]
        self.write("sound.puzzles", sound)
        self.write("spoilt.puzzles", sound[: sound.index("answers:")] + f"answers: {worst}\n")
        self.assertEqual(self.json("puzzles sound.puzzles --recheck")["puzzles"], [puzzle])
        self.assertEqual(self.json("puzzles spoilt.puzzles --recheck")["puzzles"], [])

    def test_no_answer_is_said_to_beat_another(self):
        puzzles = self.json("puzzles cascadia")["puzzles"]
        requests = [json.dumps({"command": "check_answer", "puzzle": puzzle}) for puzzle in puzzles]
        answers = map(json.loads, self.output("engine --work 1", stdin="\n".join(requests)).splitlines())
        for puzzle, answer in zip(puzzles, answers, strict=True):
            if any(f"'{move}'" in answer["reason"] for move in puzzle["answers"]):
                self.assertNotIn("behind", answer["reason"])

    def test_a_correct_answer_in_cascadia_needs_no_search(self):
        request = {"command": "check_answer", "puzzle": self.json("puzzles cascadia --theme set-up")["puzzles"][0]}
        self.assertTrue(json.loads(self.output("engine --time 3600", stdin=json.dumps(request)))["correct"])

    def test_any_best_answer_solves_a_puzzle_and_progress_is_kept(self):
        self.output("puzzles --out set.puzzles --per-game 9", GAME)
        puzzle = next(each for each in self.json("puzzles set.puzzles")["puzzles"] if len(each["answers"]) > 1)
        self.write("one.txt", puzzle["position"])
        self.output("puzzles one.txt --out one.puzzles")
        self.assertIn("Solved: 1 of 1.", self.output("practise one.puzzles", stdin=puzzle["answers"][-1] + "\n"))
        self.assertIn("solved all of these", self.output("practise one.puzzles"))
        self.assertIn("other than puzzles", self.refusal("puzzles dots --out one.txt"))

    def test_the_first_formats_of_progress_and_puzzles_are_read(self):
        shutil.copytree(FORMATS / "notebook-1", self.folder / "kibitzer")
        self.assertIn("[x] The rules", self.output("learn dots"))
        self.assertRegex(self.output("practise"), r"own mistakes \(--mistakes\) +1/2")
        self.write("kibitzer/progress.txt", "format: progress 3\n")
        self.assertIn("newer release", self.refusal("learn dots 1"))


class OtherPeoplesFiles(CommandTest):
    def position(self, text):
        return self.output("score --notation dots -", stdin=text), self.json("solve --notation dots --all --work 100000 -", stdin=text)["moves"]

    def test_a_little_golem_record_counts_its_rows_from_the_bottom(self):
        ours = self.position("size: 2x2\nmoves: a3-b3 a2-a3 b2-c2")
        for text in ("2,b1a2d3", "Round 3\r\nhttps://example.org/dnb/board#2,b1a2d3\r\n", " 2, B1 a2\nd3 # wrapped"):
            self.assertEqual(self.position(text), ours, text)
        self.assertIn("move 2 of the Little Golem record: 'b2' is a dot or a box", self.refusal("score -", stdin="2,b1b2"))
        self.assertIn("is already drawn", self.refusal("score -", stdin="2,b1b1"))

    def test_a_diagram_of_wilsons_says_who_moves_or_is_asked(self):
        picture = "+-+-+\n|A|\n+-+ +\n\n+ + +\n"
        for header, turn in (("0 B", 2), ("0 500 20 A", 1)):
            self.assertEqual(self.position(f"{header}\n{picture}"), self.position(f"turn: {turn}\n{picture}"), header)
        self.assertIn("add a line 'turn:'", self.refusal("solve -", stdin="0\n" + picture))
        self.assertIn("last-move penalty of -1", self.refusal("score -", stdin="-1\n" + picture))

    def test_real_records(self):
        if "KIBITZER_SHARED" not in os.environ:
            self.skipTest("no KIBITZER_SHARED")
        title, long, short = Path(os.environ["KIBITZER_SHARED"], "dots/public/records.txt").read_text().splitlines()
        self.assertEqual(len(self.json("review --work 1000 -", stdin=f"{title}\n{long}")["moves"]), 54)
        self.assertEqual([move["value"] > 0 for move in self.json("solve --all -", stdin=short)["moves"][:2]], [True, False])
