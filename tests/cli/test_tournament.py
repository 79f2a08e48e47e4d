"""Tournaments, as a teacher runs them on a folder."""

import csv
import io
import shutil
import subprocess
import unittest

from clients import ROOT
from support import FORMATS, WINDOWS, CommandTest, posix_only

STARTER = (ROOT / "examples/bots/brute.py").read_text()
SMALL = "--size 2x3 --work 1 --seed 1"


def misbehaving(lines, after=0):
    """The starter bot, which runs these lines once it has read so many requests."""
    return STARTER.replace("for line in sys.stdin:\n", f"for count, line in enumerate(sys.stdin):\n    if count >= {after}:\n        {lines}\n")


def results(report):
    return {entrant["name"]: (entrant["wins"], entrant["losses"], round(entrant["elo"], 2)) for entrant in report["ranking"] if entrant["rank"]}


class Tournament(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "class").mkdir()
        self.write("class/ana.py", STARTER)

    def saved(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.glob("results/games/*/*.txt")}

    def test_every_form_of_the_report_agrees(self):
        line = f"tournament dots class random minimax:depth=4 {SMALL} --games 10"
        report = self.json(line, "--games-csv", "games.csv")
        self.assertEqual([entrant["name"] for entrant in report["ranking"]], ["minimax:depth=4", "ana", "random"])
        self.assertEqual((report["games"], sum(seat["wins"] + seat["draws"] / 2 for seat in report["seats"])), (30, 30))
        rows = list(csv.DictReader(io.StringIO(self.output(line, "--csv"))))
        games = list(csv.DictReader(io.StringIO(self.read("games.csv"))))
        for entrant, row, against in zip(report["ranking"], rows, report["crosstable"]):
            self.assertEqual(entrant["wins"], sum(cell[0] for cell in against if cell))
            self.assertEqual(entrant["wins"], sum(game.get("bot" + game["winner"]) == entrant["name"] for game in games))
            self.assertEqual(float(row["against1"] or 0), against[0][0] + against[0][1] / 2 if against[0] else 0)
        output, errors = self.call(line, "--language", "id")
        self.assertRegex(output, r"1 minimax:depth=4 +\+\d+ +\+\d+ sampai")
        self.assertIn("tidak dikurung", errors)

    def test_only_what_is_missing_is_played(self):
        line = f"tournament dots class greedy random {SMALL} --save results"
        self.call(line, "--games", 4)
        first = self.saved()
        self.write("class/bo.py", STARTER)
        self.assertEqual(self.json(line)["games"], 24)
        self.write("class/ana.py", STARTER + "# mended\n")
        self.assertIn("playing their games again: ana.", self.call(line)[1])
        self.assertEqual(len(self.saved()), 24 + 12)
        grown = self.json(line, "--games", 6)
        self.assertEqual(len(self.saved()), 36 + 12)
        self.assertLessEqual(first.items(), self.saved().items())
        self.assertEqual(results(grown), results(self.json(f"tournament dots random greedy class {SMALL} --games 6")))
        self.assertIn("another tournament", self.refusal(line.replace("2x3", "3x3")))

    def test_it_survives_a_kill(self):
        line = f"tournament dots class greedy random {SMALL} --games 400"
        running = self.start(line, "--save", "results")
        self.wait_until(lambda: len(self.saved()) > 20)
        running.kill()
        running.wait()
        with open(self.folder / "results/tournament.jsonl", "a") as journal:
            journal.write('{"first":"cut sh')
        self.assertEqual(results(self.json(line, "--save", "results")), results(self.json(line)))

    def test_shards_merge_into_the_whole(self):
        line = f"tournament dots class greedy random mirror minimax:depth=1..3 {SMALL} --games 4"
        self.call(line, "--shard", "1/2", "--save", "one")
        self.assertIn("games are missing", self.refusal("merge one"))
        self.call(line, "--shard", "2/2", "--save", "two")
        self.assertEqual(results(self.json("merge one two")), results(self.json(line)))

    def test_a_stored_journal_opens(self):
        report = self.json("merge", FORMATS / "tournament-1.jsonl", "--report", "page.html")
        self.assertEqual([(entrant["name"], entrant["games"]) for entrant in report["ranking"]], [("greedy", 2), ("random", 2)])

    def test_a_late_entrant_of_a_swiss_tournament_plays_its_own_rounds(self):
        line = f"tournament dots greedy random mirror minimax:depth=1..5 {SMALL} --games 2 --swiss 3 --save results"
        before = self.json(line)
        self.assertLess(before["games"], 2 * 16)
        self.assertGreaterEqual(min(entrant["games"] for entrant in before["ranking"]), 6)
        self.assertEqual(self.json(line.replace("greedy", "greedy class"))["games"], before["games"] + 6)

    def test_a_broken_entry_harms_only_itself(self):
        self.write("class/syntax.py", "def broken(:\n")
        self.write("class/loop.py", misbehaving("while True: pass"))
        self.write("class/flood.py", misbehaving("while True: print('x' * 9999, end='')"))
        # Wine takes a limit on memory, and does not enforce it.
        self.write("class/memory.py", misbehaving("raise MemoryError" if WINDOWS else "hoard = bytearray(1 << 30)"))
        self.write("class/crash.py", misbehaving("raise ValueError('<script>')", after=2))
        self.write("class/stall.py", misbehaving("while True: print('x' * 9999, end='')", after=2))
        self.write("class/json.py", "raise SystemExit")
        self.write("class/notes.txt", "")
        (self.folder / "class/empty").mkdir()
        flags = f"greedy random {SMALL} --games 6 --timeout {4 if WINDOWS else 1} --bot-memory 200"  # Wine starts bots slowly
        report = self.json(f"tournament dots class {flags} --report page.html")
        out = {entrant["name"]: entrant for entrant in report["ranking"] if entrant["status"] != "ok"}
        self.assertEqual(set(out), {"syntax", "loop", "flood", "memory", "stall", "json", "empty"})
        crash = report["ranking"][3]
        self.assertIn("MemoryError", out["memory"]["start"]["errors"])
        self.assertRegex(crash["faults"][0]["errors"], r'(?s)Traceback.*crash\.py", line \d+.*ValueError: <script>')
        self.assertNotIn("<script>", self.read("page.html"))
        for name in set(out) - {"empty"}:
            (self.folder / f"class/{name}.py").unlink()
        self.assertEqual(results(report), results(self.json(f"tournament dots class {flags}")))

    @posix_only("Windows forbids these names, and on_windows.py has those that it allows")
    def test_names_stay_text(self):
        self.write("class/=1+<b>'$(touch ran)\x1b[2J.py", STARTER)
        (self.folder / "class/a team/unzipped").mkdir(parents=True)
        self.write("class/a team/unzipped/ours.py", STARTER)
        line = f"tournament dots class {SMALL} --games 2 --save results --report page.html"
        self.assertEqual({entrant["status"] for entrant in self.json(line)["ranking"]}, {"ok"})
        self.assertNotIn("\x1b", self.output(line))
        self.assertNotIn("<b>", self.read("page.html"))
        self.assertEqual(self.read("page.html").count("<details>"), 12)
        self.assertFalse([row for row in csv.DictReader(io.StringIO(self.output(line, "--csv"))) if row["name"][0] == "="])
        self.assertEqual(list(self.folder.rglob("ran")), [])

    def test_equal_entrants_are_seldom_told_apart(self):
        for system in ("", "--swiss 7 --games 4"):
            report = self.json(f"tournament dots --size 3x3 --seed 3 {system}", *(f"greedy:name=g{number}" for number in range(40)))
            self.assertLessEqual(sum(entrant["elo_low"] > 0 or entrant["elo_high"] < 0 for entrant in report["ranking"]), 6)

    def test_refusals(self):
        for words, cause in [
            ("greedy", "from 2 to 200"),
            ("greedy greedy", "two entrants are called"),
            ("greedy random --games 3", "must be even"),
            ("greedy class/ana.py", "'exec:COMMAND'"),
            ("greedy random --swiss 1 --shard 1/2 --save results", "cannot be split"),
        ]:
            self.assertIn(cause, self.refusal(f"tournament dots {words}"))

    @posix_only("bubblewrap is for Linux")
    def test_the_sandbox_hides_other_files(self):
        if not shutil.which("bwrap") or subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true".split(), capture_output=True).returncode:
            raise unittest.SkipTest("bubblewrap cannot run here")
        self.write("class/nosy.py", misbehaving("open('ana.py').close()"))
        for more, status in [([], "ok"), (["--sandbox", ROOT / "recipes/sandbox.sh"], "does_not_start")]:
            report = self.json(f"tournament dots class greedy {SMALL} --games 2", *more)
            self.assertEqual({entrant["name"]: entrant["status"] for entrant in report["ranking"]}, {"ana": "ok", "greedy": "ok", "nosy": status})
