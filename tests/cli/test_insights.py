"""Asking about a move, and following a player over many games."""

import json
import shutil
from collections import Counter
from pathlib import Path

from support import CASCADIA, DOTS, FORMATS, ROOT, CommandTest, native

GAME = str(ROOT / "examples/dots-game.txt")


class Asking(CommandTest):
    def test_a_move_is_valued_beside_the_best_by_any_bot(self):
        for bot in ("best", "greedy", "minimax", "level3"):
            advice = self.json("advise --work 5000 --top 1 --move c1c2 --move a3-b3 --bot", bot, DOTS)
            self.assertEqual([move["move"] for move in advice["asked"]], ["c1-c2", "a3-b3"])
            for move in advice["asked"]:
                self.assertEqual(move["loss"], max(0, advice["moves"][0]["value"] - move["value"]))
        asked = self.json("advise --move c1-c2", DOTS)["asked"][0]
        self.assertEqual((asked["kind"], asked["loss"], asked["against"]), ("exact", 8, "d1-d2"))
        self.assertIn(f"play goes: {' '.join(asked['continuation'])}", self.output("advise --move c1-c2", DOTS))

    def test_cascadia_answers_which_pair_and_splits_the_gap(self):
        line = "advise --work 30000 --seed 1 --move '4+1 r@2,1 B@2,1' --threads"
        advice = self.json(line, 2, CASCADIA)
        self.assertEqual(sorted(move["move"][:2] for move in advice["pairs"]), ["1 ", "2 ", "3 ", "4 "])
        asked = advice["asked"][0]
        self.assertEqual(asked, self.json(line, 1, CASCADIA)["asked"][0])
        self.assertEqual(list(asked["gap"]), "bear elk salmon hawk fox corridors nature bonuses rivals".split())
        self.assertAlmostEqual(sum(asked["gap"].values()), -asked["loss"], places=4)
        self.assertNotIn("@", "".join(move["reason"] for move in advice["moves"] + advice["pairs"]))

    def test_an_illegal_move_is_refused_with_the_cause(self):
        self.assertIn("'a1-b1' cannot be played here: a1-b1 is already drawn", self.refusal("advise --move a1-b1", DOTS))
        self.assertIn("at most 16", self.refusal("advise" + " --move c1-c2" * 17, DOTS))
        self.assertIn("over", self.refusal("advise --move a1-b1", GAME))

    def test_advise_and_solve_go_back_to_before_a_move(self):
        judged = self.json("review --work 200000", GAME)["moves"][11]
        asked = self.json("advise --before 12 --move", judged["move"], GAME)["asked"][0]
        self.assertEqual(asked["loss"], judged["loss"])
        solution = self.json("solve --before 12", GAME)
        self.assertEqual(solution["at_least"], asked["value"] + asked["loss"])
        self.assertIn("--before must be a whole number from 1 to", self.refusal("solve --before 99", GAME))


class ManyGames(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "club").mkdir()
        moves = " ".join(move["move"] for move in self.json("review --work 1", GAME)["moves"])
        for number, names in enumerate(("Ben, <Ana>", "<Ana>, Cy", "Dee, <Ana>"), 1):
            self.write(f"club/{number}.txt", f"size: 3x3\nnames: {names}\nmoves: {moves}\n")

    def test_the_player_is_the_one_in_most_games_and_a_bad_file_stops_nothing(self):
        self.write("club/0.txt", "size: 99x99")
        output, errors = self.call("review club --work 200000 --json --report page.html", status=2)
        answer = json.loads(output)
        self.assertIn(native("club/0.txt:1:"), errors)
        self.assertEqual([failed["file"] for failed in answer["failed"]], [native("club/0.txt")])
        own = [review["players"][seat] for review, seat in zip(answer["reviews"], (1, 0, 1), strict=True)]
        insights = answer["insights"][0]
        self.assertEqual([game["accuracy"] for game in insights["games"]], [player["accuracy"] for player in own])
        self.assertAlmostEqual(sum(kind["loss"] for kind in insights["kinds"]), sum(player["loss"] for player in own))
        self.assertIn("&#60;Ana&#62;", self.read("page.html"))
        self.assertNotIn("<Ana>", self.read("page.html"))

    def test_each_kind_of_mistake_has_a_lesson_and_puzzles_of_that_player_alone(self):
        text = self.output("review club --work 200000 --player ben")
        commands = [line.partition("kibitzer ")[2] for line in text.splitlines() if "kibitzer " in line]
        self.assertGreater(len(commands), 1)
        for command in commands:
            self.assertRegex(self.output(command), r"1/\d|Puzzle 1")
        kept = self.json("puzzles kibitzer/mistakes.puzzles")["puzzles"]
        self.assertEqual({self.json("score -", stdin=puzzle["position"])["turn"] for puzzle in kept}, {1})
        self.assertIn("neither", self.refusal("review club --player Eve"))

    def test_mistakes_are_not_kept_if_it_is_not_known_whose_they_are(self):
        self.assertIn("--player", self.call("practise club/1.txt")[1])
        self.assertFalse((self.folder / "kibitzer/mistakes.puzzles").exists())

    def test_a_stand_ins_moves_are_not_graded(self):
        game = "size: 2x2\nplayers: 3\nresigned: 2 after 3\nmoves: a1b1 b1c1 a1a2 c1c2 b1b2"
        moves = self.json("review --work 1000 -", stdin=game)["moves"]
        self.assertEqual([(move["player"], move["grade"] == "ungraded") for move in moves[1::3]], [(2, False), (2, True)])

    def test_a_file_of_many_games_and_both_kinds_of_game(self):
        self.write("two.txt", "2,b1a2\n2,b1c2d1\n")
        shutil.copy(FORMATS / "cascadia-game.txt", self.folder)
        answer = self.json("review two.txt cascadia-game.txt --work 100 --player 1")
        self.assertEqual([review.get("record") for review in answer["reviews"]], [1, 2, None])
        self.assertEqual([("luck" in each, len(each["games"])) for each in answer["insights"]], [(False, 2), (True, 1)])
        self.assertEqual(len(self.json("review two.txt --record 2 --work 100")["moves"]), 3)


class RealTable(CommandTest):
    def test_the_example_of_noted_turns_is_reviewed(self):
        review = self.json("review --work 100", ROOT / "examples/cascadia-notes.txt")
        self.assertEqual([player["name"] for player in review["players"]], ["Ana"])
        self.assertEqual({move["player"] for move in review["moves"]}, {1})

    def test_final_boards_stand_beside_strong_play(self):
        text = self.output("review --seed 1 --report page.html", ROOT / "examples/cascadia-score.txt")
        self.assertRegex(text, r"base score +\d+\.\d +\d+ \([-+]\d+\)")
        self.assertIn("strong play", self.read("page.html"))
        self.assertIn("not listed", self.refusal("review -", stdin=Path(CASCADIA).read_text() + "moves: 1 m|p@0,1 -"))


class KeptReviews(CommandTest):
    def ask(self, **request):
        return json.loads(self.output("engine --work 200000 --seed 1", stdin=json.dumps(request)))

    def test_a_report_is_made_from_one_in_either_language(self):
        game = (ROOT / "examples/dots-game.txt").read_text()
        kept = self.ask(command="review", position=game, translations=True, parts=True)
        for language in ("en", "id"):
            fresh = self.ask(command="review", position=game, report=True, language=language)
            self.assertEqual(self.ask(command="review_report", position=game, review=kept, language=language)["report"], fresh["report"])
        self.assertEqual(self.ask(command="review_report", position="size: 2x2", review=kept)["error"]["code"], "review.of_another_game")

    def test_a_wrong_try_at_a_puzzle_tells_of_no_other_move(self):
        for game in ("dots", "cascadia"):
            puzzle = self.json("puzzles --count 1 --difficulty 3", game)["puzzles"][0]
            wrong = self.json("advise - --all --work 1", stdin=puzzle["position"])["moves"][-1]["move"]
            answer = self.ask(command="check_answer", puzzle=puzzle, move=wrong, work=2000)
            self.assertEqual((answer["correct"], "against" in answer), (False, False))
            self.assertNotRegex(answer["reason"], r"After |best move|more to be had")

    def test_every_theme_has_puzzles_and_no_one_idea_answers_a_theme_of_choice(self):
        for game, choices in (("dots", ("take-all", "double-cross", "loop", "sacrifice", "hard-hearted")), ("cascadia", ("nature",))):
            shipped = self.ask(command="puzzles", game=game)
            self.assertGreater(min(theme["count"] for theme in shipped["themes"]), 7)
            for theme in choices:
                puzzles = [puzzle for puzzle in shipped["puzzles"] if puzzle["theme"] == theme]
                requests = "".join(json.dumps({"command": "check_answer", "puzzle": puzzle, "work": 1}) + "\n" for puzzle in puzzles)
                ideas = Counter(json.loads(line)["idea"] for line in self.output("engine", stdin=requests).splitlines())
                self.assertLessEqual(max(ideas.values()), 0.65 * len(puzzles), (theme, ideas))
