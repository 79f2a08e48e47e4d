"""One rule for every output: it never replaces an input or a file of another kind. See docs/reference/commands.md."""

import os
import shutil

from support import ROOT, WINDOWS, CommandTest, posix_only

MATCH = "match dots --size 2x2 --games 2 --seed 1 --bots greedy random"
WRITERS = {
    "match": MATCH + " --report",
    "review": "review game.txt --work 100 --report",
    "puzzles": "puzzles dots --count 1 --out",
    "checkpoint": "solve --size 2x2 --checkpoint",
    "game": "play dots --size 1x1 --seats random random --save",
    "model": "make-dots model --games 2 --searches 1 --passes 1 --memory 16",
    "network": "make-dots network --games 1 --visits 2",
    "book": "make-dots book --memory 16",
}


class OutputFiles(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "examples/dots-game.txt", self.folder / "game.txt")

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def changes_nothing(self, line, *more, cause="", **streams):
        before = self.files()
        process = self.start(line, *more, **streams)
        output, errors = process.communicate()
        self.assertEqual((process.returncode, output or ""), (2, ""), f"{line} {more}: {errors}")
        self.assertIn(cause, errors)
        self.assertTrue(self.files() == before, f"{line} {more}")

    def test_no_command_replaces_a_file_of_another_kind(self):
        for kind, line in WRITERS.items():
            if kind == "book":
                shutil.copy(ROOT / "models/dots.book", self.folder / kind)
            else:
                self.output(line, kind)
        self.write("page.html", "<!doctype html>\n<h2>Results</h2>")
        (self.folder / "link").symlink_to("page.html")
        for kind, line in WRITERS.items():
            for other in {*WRITERS, "page.html", "link"} - {kind}:
                self.changes_nothing(line, other, cause="exists already")
        self.changes_nothing(WRITERS["game"], "game", cause="exists already")
        for kind in WRITERS.keys() - {"game", "book"}:
            self.output(WRITERS[kind], kind)

    def test_no_input_is_replaced_under_any_name(self):
        self.output("puzzles dots --count 2 --out set.puzzles")
        (self.folder / "soft").symlink_to("set.puzzles")
        os.link(self.folder / "set.puzzles", self.folder / "hard")
        for name in ("./set.puzzles", "soft", "hard"):
            self.changes_nothing("puzzles set.puzzles --count 1 --out", name, cause="reads that file")
        if not WINDOWS:  # Wine cannot identify a file that Linux has opened, so on_windows.py has cmd.exe open it
            with open(self.folder / "set.puzzles") as source:
                self.changes_nothing("puzzles - --out hard", cause="reads that file", stdin=source)
        self.write("bot.py", "")
        self.changes_nothing(MATCH, "exec:python3 bot.py", "--report", "bot.py", cause="reads that file")
        self.write("1.json", self.output(MATCH, "--shard", "1/1", "--json"))
        self.changes_nothing("merge 1.json --report 1.json", cause="reads that file")

    def test_a_report_cannot_take_a_name_that_the_saved_match_needs(self):
        (self.folder / "link").symlink_to("m/match.jsonl")
        links = [] if WINDOWS else ["link"]  # Wine does not show symbolic links as such
        for _ in range(2):
            for name in ("m", "m/match.jsonl", "m/../m/match-2-of-2.jsonl", "m/games", "m/games/0002.txt", *links):
                self.changes_nothing(MATCH + " --save m/ --report", name, cause="--save needs this name")
            self.output(MATCH + " --save m/ --report ./m/report.html")
        self.changes_nothing("merge m --report m/games/0001.txt")

    def test_training_keeps_what_is_in_its_folder(self):
        self.write("curve.svg", "<svg>mine</svg>")
        self.changes_nothing("train --games 4 --out .", cause="curve.svg")
        self.changes_nothing("train --games 4 --seed 1 --shard 1/1 --out game.txt", cause="give --out a folder")

    def test_puzzles_are_added_to_a_set(self):
        kept = self.output("puzzles dots --count 3") + "# from the club\n"
        self.write("club.puzzles", kept)
        self.write("none.txt", "size: 1x1")
        self.assertIn("Added 0 puzzles to the 3", self.call("puzzles none.txt --out club.puzzles")[1])
        self.assertEqual(self.read("club.puzzles"), kept)
        self.output("puzzles cascadia --count 2 --out club.puzzles")
        self.assertTrue(self.read("club.puzzles").startswith(kept))
        self.assertEqual(len(self.json("puzzles club.puzzles")["puzzles"]), 5)
        self.write("club.puzzles", kept + "puzzle: half")
        self.changes_nothing("puzzles dots --out club.puzzles", cause="club.puzzles:")

    @posix_only("Windows has no /dev/stdout")
    def test_standard_output_is_added_to_and_never_replaced(self):
        self.write("log", "earlier\n")
        with open(self.folder / "log", "a") as log:
            for stream in ("/dev/stdout", "/dev/fd/1"):
                self.assertEqual(self.start(WRITERS["match"], stream, stdout=log).wait(), 0)
            for kind in ("checkpoint", "game", "book"):
                self.changes_nothing(WRITERS[kind], "/dev/stdout", cause="ordinary file", stdout=log)
        self.assertRegex(self.read("log"), r"(?s)^earlier\n(Dots and Boxes \(.*</html>\n){2}$")
        with open(self.folder / "both", "w") as both:
            self.changes_nothing(WRITERS["match"], "both", cause="prints goes there too", stdout=both)
        self.assertIn("</html>", self.output(WRITERS["review"], "/dev/stdout"))
        self.changes_nothing(MATCH + " --save m --report /dev/fd/3", cause="no such stream")

    @posix_only("Wine does not show symbolic links as such")
    def test_a_link_to_a_new_file_stays_a_link(self):
        for kind in ("match", "game"):
            (self.folder / kind).symlink_to(kind + ".target")
            self.output(WRITERS[kind], kind)
            self.assertTrue((self.folder / kind).is_symlink() and self.read(kind + ".target"))
