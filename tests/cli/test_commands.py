import os
import pty
import re
import select
import termios
from pathlib import Path

from support import CASCADIA, DOTS, FORMATS, ROOT, CommandTest, read_terminal

INTERFACE_EXAMPLE = "game: dots\nsize: 2x3\nmoves: a1-b1 a1-a2 a2-b2 b1-b2 c2-c3\n"


class Usage(CommandTest):
    def test_version(self):
        self.assertRegex(self.output("--version"), r"^kibitzer \d+\.\d+\.\d+\n$")

    def test_every_command_has_help_whose_examples_use_its_flags_and_a_place_in_the_docs(self):
        commands = re.findall(r"^  ([a-z-]+)  ", self.output("--help"), re.MULTILINE)
        self.assertIn("check-bot", commands)
        for command in commands:
            flags, examples = self.output(command, "--help").split("Examples:")
            for flag in re.findall(r" (--[a-z-]+)", examples):
                self.assertIn(flag, flags)
            self.assertIn(f"`{command}", (ROOT / "docs/reference/commands.md").read_text())

    def test_wrong_use_names_the_fix(self):
        for line, fix in [
            ("advice", "did you mean 'advise'"),
            ("advise", "FILE is required"),
            ("advise - --tmie 1", "did you mean --time"),
            ("advise - more", "one argument too many"),
            ("advise - --time -1", "--time must be"),
            ("advise - --seed 0x10", "--seed must be"),
            ("advise - --seed 1 --seed 2", "given twice"),
            ("advise - --time 1 --work 1", "not both"),
            ("advise - --bot gredy", "did you mean 'greedy'"),
            ("match cascadia --bots brute --size 3x3", "this game has no setting 'size'"),
            ("advise absent.txt", "absent.txt: cannot read"),
        ]:
            self.assertIn(fix, self.refusal(line, stdin=INTERFACE_EXAMPLE))

    def test_an_error_has_its_file_and_line(self):
        self.write("wrong.txt", "game: dots\nsize: 2x2\nmoves: a1-b1 a1-b1\n")
        self.assertRegex(self.refusal("score wrong.txt"), r"^wrong\.txt:3: .*a1-b1")

    def test_endless_input_is_refused(self):
        self.assertIn("1 MiB", self.refusal("score /dev/zero"))

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            process = self.start("score", DOTS, stdout=full)
        self.assertIn("cannot write the output", process.communicate()[1])
        self.assertEqual(process.returncode, 1)

    def test_advice_fits_the_terminal(self):
        for file in (DOTS, CASCADIA):
            ours, theirs = pty.openpty()
            termios.tcsetwinsize(theirs, (24, 80))
            self.env["NO_COLOR"] = "1"
            self.start("advise --work 100 --top 2 --seed 1", file, stdout=theirs).wait()
            shown = os.read(ours, 1 << 16).decode()
            while select.select([ours], [], [], 0.1)[0]:
                shown += os.read(ours, 1 << 16).decode()
            self.assertIn("Advice for", shown)
            self.assertLessEqual(max(map(len, shown.splitlines())), 80, shown)
            os.close(ours)
            os.close(theirs)

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertNotIn("\x1b", self.output("score", DOTS))
        for no_colour in ("", "1"):
            self.env["NO_COLOR"] = no_colour
            ours, theirs = pty.openpty()
            self.start("score", DOTS, stdout=theirs).wait()
            self.assertEqual(b"\x1b[" in read_terminal(ours), not no_colour)
            os.close(ours)
            os.close(theirs)


class Score(CommandTest):
    def test_dots(self):
        sheet = self.json("score -", stdin=INTERFACE_EXAMPLE)
        self.assertEqual([sheet[key] for key in ("game", "over", "turn", "winners")], ["dots", False, 1, []])
        self.assertEqual([player["total"] for player in sheet["players"]], [0, 1])

    def test_a_tie_is_announced_as_one(self):
        tie = "+-+-+\n|A|B|\n+-+-+\n"
        self.assertEqual(self.json("score -", stdin=tie)["winners"], [1, 2])
        self.assertIn("Player 1 and Player 2 tie", self.output("score -", stdin=tie))

    def test_what_cannot_be_is_scored_with_a_warning_but_not_advised_on(self):
        board = "game: cascadia\nplayer: Ana\nm(B)H\n"
        sheet = self.json("score -", stdin=board)
        self.assertEqual(
            {key: sheet["players"][0][key] for key in ("name", "hawk", "mountain", "base")},
            {"name": "Ana", "hawk": 2, "mountain": 1, "base": 3},
        )
        self.assertTrue(any("1,1" in warning for warning in sheet["warnings"]))
        self.refusal("advise -", stdin=board)

    def test_names_cannot_steer_the_terminal(self):
        self.assertNotIn("\x1b", "".join(self.call("score -", stdin="game: cascadia\nplayer: \x1b[2JAna\nm(B)B\n")))

    def test_saved_games_of_the_first_release_still_read(self):
        sheet = self.json("score", FORMATS / "forfeited-game.txt")
        self.assertEqual((sheet["over"], sheet["winners"], sheet["forfeit"]["player"]), (True, [2], 1))


class Advise(CommandTest):
    def test_the_example_is_won_by_declining(self):
        best = self.json("advise", DOTS)["moves"][0]
        self.assertEqual((best["move"], best["value"], best["kind"]), ("d1-d2", 5, "exact"))
        self.assertIn("from d1 down to d2", self.output("advise", DOTS))

    def test_all_lists_every_move(self):
        self.assertEqual(len(self.json("advise - --bot greedy --all", stdin=INTERFACE_EXAMPLE)["moves"]), 12)
        advice = self.json("advise --bot brute --all", CASCADIA)
        scores = [move["score"] for move in advice["moves"]]
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertEqual(len({move["move"] for move in advice["moves"]}), advice["examined"])

    def test_the_reported_seed_repeats_the_run(self):
        first = self.json("advise --bot random", CASCADIA)
        self.assertEqual(self.json("advise --bot random --seed", first["seed"], CASCADIA)["moves"], first["moves"])

    def test_the_deal_does_not_reach_the_bot(self):
        text = Path(CASCADIA).read_text()
        answers = [self.json("advise - --seed 1 --work 200", stdin=f"deal: {deal}\n{text}")["moves"] for deal in (1, 2)]
        self.assertEqual(*answers)

    def test_a_finished_game_has_no_moves(self):
        self.assertEqual(self.json("advise -", stdin="+-+\n|A|\n+-+\n")["moves"], [])


class Compare(CommandTest):
    def test_greedy_is_shown_what_its_box_costs(self):
        methods = {method["bot"]: method for method in self.json("compare --trace", DOTS)["methods"]}
        self.assertEqual(
            [(name, method["worth"], method["loss"]) for name, method in methods.items()],
            [("greedy", -3, 8), ("minimax", 5, 0), ("best", 5, 0)],
        )
        greedy = methods["greedy"]["trace"]
        self.assertLess(
            {"candidate set", "selection", "feasibility", "objective", "solution set"},
            {step["stage"] for step in greedy},
        )
        self.assertEqual([step["move"] for step in greedy if step["note"].startswith("Kept")], ["c1-c2"])

    def test_what_minimax_says_of_each_line_is_true(self):
        values = {move["move"]: move["value"] for move in self.json("advise --bot minimax --all", DOTS)["moves"]}
        trace = self.json("compare --bots minimax --trace", DOTS)["methods"][0]["trace"]
        steps = [step for step in trace if step["stage"] == "candidate"]
        self.assertCountEqual([step["move"] for step in steps], values)
        for step in steps:
            check = self.assertLessEqual if "at most" in step["note"] else self.assertEqual
            check(values[step["move"]], int(re.findall(r"[-+]\d+", step["note"])[0]))

    def test_brute_force_accounts_for_every_draft(self):
        brute = self.json("compare --trace --work 200", CASCADIA)["methods"][0]
        counts = [int(count) for step in brute["trace"] for count in re.findall(r"best of (\d+)", step["note"])]
        self.assertEqual(sum(counts), brute["examined"])
        self.assertEqual(brute["trace"][-1]["move"], brute["move"])
