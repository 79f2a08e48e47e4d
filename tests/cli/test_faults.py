"""Kills, full disks, damaged files, closed pipes, Ctrl-C and the memory cap. See docs/reference/reliability.md."""

import json
import os
import random
import resource
import shutil
import signal
import time
import unittest
from pathlib import Path

from clients import ENDLESS, SCORE, Engine, cost_of, untimed
from support import CASCADIA, DOTS, ROOT, STOP, WINDOWS, CommandTest, native, posix_only

GAME = str(ROOT / "examples/dots-game.txt")
MATCH = "match dots --size 3x3 --bots greedy random --seed 1 --games 30 --json --save"
SHARD = "match dots --size 2x2 --bots greedy random --seed 1 --threads 1 --json --shard 1/1 --games"
SOLVE = "solve --size 3x3 --no-book --all --threads 1"
TRAIN = "train --games 4 --seed 1 --threads 1 --out"
MIDDLE = """size: 5x5
moves: d3-d4 b5-b6 b5-c5 d4-e4 b2-b3 a6-b6 b1-b2 e2-f2 d1-d2 c1-d1 c2-c3 a2-a3 a3-a4 a4-b4 c6-d6 f4-f5 d4-d5 b4-c4"""
PLAY = "play dots --size 8x8 --seats greedy random --seed 1 --save"


def values(answer):
    return {move["move"]: move["value"] for move in answer["moves"]}


class FaultTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.random = random.Random(1)

    def files(self, name="."):
        top = self.folder / name
        return {str(path.relative_to(top)): path.read_bytes() for path in top.rglob("*") if path.is_file()}


class Kill(FaultTest):
    def kill(self, line, once, within):
        """At a random moment within so many seconds after the file `once` is written or replaced."""

        def written():
            return (self.folder / once).exists() and (self.folder / once).stat().st_mtime_ns

        before = written()
        process = self.start(line)
        self.wait_until(lambda: process.poll() is not None or written() != before)
        time.sleep(self.random.uniform(0, within))
        process.kill()
        process.communicate()

    def test_a_game_ends_as_an_unbroken_one(self):
        self.output(PLAY, "unbroken.txt")
        self.kill(PLAY + " game.txt", "game.txt", 0.005)
        for _ in range(10):
            self.kill("play game.txt --seed 1", "game.txt", 0.005)
        self.output("play game.txt --seed 1")
        self.assertEqual(self.files(), dict.fromkeys(["unbroken.txt", "game.txt"], self.read("unbroken.txt").encode()))

    def test_a_solve_ends_as_an_unbroken_one(self):
        for _ in range(8):
            self.kill(SOLVE + " --checkpoint saved --checkpoint-every 0.001", "saved", 0.02)
        self.assertEqual(values(self.json(SOLVE, "--checkpoint", "saved")), values(self.json(SOLVE)))
        self.assertEqual(list(self.files()), ["saved"])

    def test_a_gathering_that_wrote_only_its_checkpoint_is_finished(self):
        self.output(TRAIN, "run", "--shard", "1/1")
        shutil.copytree(self.folder / "run", self.folder / "killed")
        self.output(TRAIN, "run", "--gather")
        shutil.copy(self.folder / "run/checkpoint", self.folder / "killed")
        self.write("killed/cascadia.model.kibitzer.tmp", "half a model")
        self.assertIn("4 of 4 games", self.output(TRAIN, "killed", "--gather"))
        self.assertTrue(self.files("killed") == self.files("run"))

    def test_a_draft_that_was_left_is_used_up(self):
        self.write("set.puzzles.kibitzer.tmp", "longer than the set\n" * 1000)
        self.output("puzzles dots --count 1 --out set.puzzles")
        self.assertEqual(self.files(), {"set.puzzles": self.output("puzzles dots --count 1").encode()})

    def test_writers_of_one_file_take_turns(self):
        for writer in [self.start("puzzles dots --out set.puzzles --difficulty", level) for level in range(1, 6)]:
            self.assertEqual(writer.wait(), 0)
        self.assertEqual(list(self.files()), ["set.puzzles"])
        self.assertCountEqual(self.json("puzzles set.puzzles")["puzzles"], self.json("puzzles dots")["puzzles"])


class FullDisk(FaultTest):
    def limit(self, room):
        """No file may pass `room` bytes."""
        return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    def cramped(self, room, line, *more, stdin="", status=1):
        process = self.start(line, *more, preexec_fn=self.limit(room))
        output, errors = process.communicate(stdin)
        self.assertEqual(process.returncode, status, errors)
        self.assertRegex(errors, "cannot write .*: " + ("." if WINDOWS else "File too large"))
        return output

    @posix_only("Wine does not report a limit on a file's size as a full disk")
    def test_a_game_keeps_its_last_save_and_is_printed(self):
        self.cramped(10, PLAY, "game.txt")
        self.cramped(10, PLAY.removesuffix("--save"), status=0)
        self.assertEqual(self.files(), {})
        self.output(PLAY, "unbroken.txt")
        self.assertIn(self.read("unbroken.txt"), self.cramped(400, PLAY, "game.txt", status=0))
        self.output("play game.txt --seed 1")
        self.assertEqual(self.read("game.txt"), self.read("unbroken.txt"))

    def test_a_match_resumes_wherever_its_journal_was_cut(self):
        unbroken = untimed(json.loads(self.output(MATCH, "unbroken")))
        for room in [0, 5, 100, *self.random.sample(range(300, 5000), 3)]:
            self.cramped(room, MATCH, room)
            self.assertEqual(untimed(json.loads(self.output(MATCH, room))), unbroken)
            self.assertEqual(self.files(f"{room}/games"), self.files("unbroken/games"))

    def test_a_shard_keeps_the_records_that_have_no_room_on_disk(self):
        for room in (0, 100_000):
            process = self.start(SHARD, 1000, preexec_fn=self.limit(room))
            self.write("1.json", process.communicate()[0])
            self.assertEqual(self.json("merge 1.json")["games"], 1000)

    @posix_only("Windows has no files without a name")
    def test_a_shards_records_wait_in_tmpdir_without_a_name(self):
        self.env["TMPDIR"] = str(self.folder)
        process = self.start(SHARD, 1000)
        process.stdout.read(1)  # the rest fills the pipe, so the process waits with its file open
        held = [os.readlink(link) for link in Path(f"/proc/{process.pid}/fd").iterdir()]
        self.assertRegex("\n".join(held), f"{self.folder.name}/kibitzer-.* \\(deleted\\)")

    def test_a_solve_still_gives_its_answer(self):
        self.assertEqual(self.cramped(0, SOLVE, "--checkpoint", "saved"), "")
        answer = json.loads(self.cramped(1000, SOLVE, "--json", "--checkpoint", "saved"))
        self.assertEqual((answer["finished"], answer["at_least"]), (True, -3))
        self.assertIn("Resuming", self.call("solve --size 2x2 --checkpoint saved")[1])

    def test_results_are_printed_and_old_files_stay(self):
        for number, (line, result) in enumerate([
            ("puzzles dots --count 9 --out", "answers:"),
            (f"review {GAME} --work 100 --report", "Turning points"),
            ("match dots --bots greedy random --games 2 --report", "greedy"),
            ("make-dots model --games 2 --searches 1 --passes 1 --memory 16", ""),
        ]):
            self.output(line, number)
            before = self.files()
            self.assertIn(result, self.cramped(500, line, number))
            self.assertEqual(self.files(), before)

    def test_a_gathering_keeps_its_shards(self):
        self.output(TRAIN, "run", "--shard", "1/1")
        before = self.files()
        self.cramped(1000, TRAIN, "run", "--gather")
        self.assertTrue(self.files() == before)

    def test_a_learner_goes_on(self):
        self.output("learn dots rules", stdin="a1-b1\n")
        before = self.files()
        self.assertIn("3/4", self.cramped(0, "learn dots rules", stdin="b1-b2\n\n", status=0))
        self.assertEqual(self.files(), before)


class Damage(FaultTest):
    def refuses_damaged(self, name, line):
        """The file is cut, or has a bit flipped, in its header and further on. It is named and left as it is."""
        path = self.folder / name
        sound = path.read_bytes()
        for at in [self.random.randrange(32), self.random.randrange(32, len(sound)), len(sound) - 1]:
            flipped = bytes([sound[at] ^ 1 << self.random.randrange(8)])
            for damaged in (sound[:at], sound[:at] + flipped + sound[at + 1 :]):
                path.write_bytes(damaged)
                self.assertIn(native(name) + ": ", self.refusal(line))
                self.assertTrue(path.read_bytes() == damaged)
        path.write_bytes(sound)

    def test_models_and_the_book(self):
        for name, line in {
            "dots.model": f"advise {DOTS} --model",
            "cascadia.model": f"advise {CASCADIA} --model",
            "dots.book": "make-dots book",
            "dots.network": "make-dots network",
        }.items():
            shutil.copy(ROOT / "models" / name, self.folder)
            self.refuses_damaged(name, f"{line} {name}")

    def test_checkpoints_and_lessons(self):
        self.output(SOLVE, "--checkpoint", "saved")
        self.refuses_damaged("saved", SOLVE + " --checkpoint saved")
        self.output(TRAIN, "run", "--shard", "1/1")
        self.refuses_damaged("run/lessons-0-1-of-1", TRAIN + " run --gather")
        self.output(TRAIN, "run", "--gather")
        self.refuses_damaged("run/checkpoint", TRAIN + " run")
        (self.folder / "run/checkpoint").unlink()
        self.assertIn("has no checkpoint", self.refusal(TRAIN, "run"))

    def test_the_report_of_a_shard_of_a_match(self):
        sound = self.output(SHARD, 4).strip()
        records = sound.index('"records"')
        cuts = [20, records, *self.random.sample(range(records, len(sound)), 5), -3, -2, -1]
        for damaged, cause in [
            *((sound[:at], "it is cut short") for at in cuts),
            (sound.replace('"total":', '"total":1', 1), "record 1: .*checksum"),
            (sound[: sound.index('"heading"')] + "}}", "it has no heading"),
            (sound.replace('"records":', '"records" '), f"not valid JSON: see byte {records + 11}"),
            (sound.replace('"records":[', '"records":["' + "x" * 2**20), "over the limit of 1 MiB"),
            (sound.replace('"seats":[', '"seats":[' + "{}," * 2**19, 1), "over the limit of 1 MiB"),
            (sound.replace('"seats":', '"seats":' + "[" * 40, 1), "nested deeper than the limit"),
            (sound + "\n" + sound, "more follows its end"),
        ]:
            self.write("1.json", damaged)
            self.assertRegex(self.refusal("merge 1.json"), "1.json: .*" + cause)

    def test_a_changed_value_in_a_shard_of_a_solve(self):
        shard = json.loads(self.output("solve --size 2x3 --no-book --shard 1/1"))
        self.write("sound.json", json.dumps(shard, indent=1))
        self.assertEqual(self.json("merge sound.json")["at_least"], -2)
        for number in (1.5, 2**32 + 1):  # which a plain conversion would both read as 1
            self.write("odd.json", json.dumps(shard | {"shard": number}))
            self.assertIn(f"the number '{number}' is damaged", self.refusal("merge odd.json"))
        shard["parts"][0]["value"] -= 2
        self.write("changed.json", json.dumps(shard))
        self.assertIn("changed.json: the shard is damaged", self.refusal("merge changed.json"))

    def test_another_file_in_the_place_of_a_journal(self):
        self.write("match.jsonl", "mine")
        self.assertIn("cannot use these results", self.refusal(MATCH, "."))
        self.assertEqual(self.files(), {"match.jsonl": b"mine"})


class ClosedPipe(FaultTest):
    def test_each_command_ends_quietly_with_its_files_written(self):
        for line in [
            PLAY + " game.txt",
            MATCH + " saved --report match.html",
            SOLVE + " --checkpoint checkpoint",
            f"review {GAME} --work 100 --report review.html",
            "puzzles dots --out set.puzzles",
            "learn dots 1",
            "practise dots",
            "engine",
            "serve --port 0",
        ]:
            reader, writer = os.pipe()
            os.close(reader)
            process = self.start(line, stdout=writer)
            os.close(writer)
            self.assertEqual((process.communicate(json.dumps(SCORE))[1], process.returncode), ("", 1), line)
        written = {"game.txt", "saved/games/0030.txt", "match.html", "checkpoint", "review.html", "set.puzzles"}
        self.assertLess(written, set(self.files()))

    @posix_only("it is about the numbers of descriptors")
    def test_no_file_takes_the_place_of_a_closed_stream(self):
        for more in ([], ["--save", "saved"]):
            process = self.start(SHARD, 1000, *more, preexec_fn=lambda: os.close(1))
            self.assertIn("cannot write the output", process.communicate()[1])
            self.assertEqual(process.returncode, 1)
        self.assertEqual(self.json("merge saved")["games"], 1000)


class Interrupt(FaultTest):
    def test_a_command_with_nothing_to_save_says_so_and_ends_by_the_signal(self):
        # Wine makes Ctrl-C of SIGINT, and gives the last byte of Windows' status for it, which is 0xC000013A.
        for stop in [signal.SIGINT] if WINDOWS else [signal.SIGINT, signal.SIGTERM]:
            engine = self.start("engine", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            print(json.dumps({**ENDLESS, "interim": True}), file=engine.stdin, flush=True)
            engine.stdout.readline()
            engine.send_signal(stop)
            self.assertEqual((engine.communicate()[1], engine.returncode), ("kibitzer: interrupted\n", 0x3A if WINDOWS else -stop))

    def test_unfinished_puzzles_do_not_replace_a_set(self):
        self.output("puzzles dots --out set.puzzles")
        before = self.files()
        shutil.copy(GAME, self.folder / "game")  # Windows has no room on a command line for 2000 whole paths
        process = self.start("puzzles --time 1000 --threads 2 --out set.puzzles", *["game"] * 2000)
        self.wait_until(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 1)
        process.send_signal(STOP)
        self.assertIn("Stopped early", process.communicate()[1])
        self.assertTrue(self.files()["set.puzzles"].startswith(before["set.puzzles"]))


class Memory(FaultTest):
    @unittest.skipIf("KIBITZER_THREAD_SANITIZER" in os.environ, "the sanitizer's shadow is many times the table")
    def test_a_solve_keeps_the_cap(self):
        def peak(memory):
            return cost_of(f"solve --size 4x4 --no-book --work 1000000 --memory {memory}".split(), self.folder).peak_mib

        least = peak(1)
        self.assertLess(peak(3), least + 2 + 1)
        self.assertGreater(peak(64), least + 2 + 1)  # so the job does fill the smaller table

    def test_a_checkpoint_is_not_cut_down_to_a_smaller_cap(self):
        self.output("solve --size 4x4 --no-book --work 100000 --checkpoint saved")
        before = self.files()
        advice = self.refusal("solve --size 4x4 --no-book --work 1 --checkpoint saved --memory 1")
        self.assertTrue(self.files() == before)
        self.output("solve --size 4x4 --work 1 --checkpoint saved --memory", advice.split("--memory")[1].split()[0])

    def test_the_engine_gives_up_a_bots_tables_for_a_solve(self):
        with Engine("--memory", "64", "--work", "500000") as engine:
            engine.client.ask({"command": "advise", "position": MIDDLE})
            with_tables = engine.vitals().mib
            engine.client.ask({"command": "solve", "position": "size: 1x1"})
            self.assertLess(engine.vitals().mib, with_tables - 2)
