"""`solve`: values, limits, checkpoints and shards."""

import json
import shutil
import signal
import subprocess

from support import CASCADIA, DOTS, FORMATS, KIBITZER, ROOT, CommandTest


class SolveTest(CommandTest):
    def test_it_gives_the_value_and_the_best_play(self):
        answer = self.json("solve", DOTS)
        self.assertEqual([(m["move"], m["value"], m["kind"]) for m in answer["moves"]], [("d1-d2", 5, "exact")])
        self.assertEqual((answer["finished"], len(answer["play"])), (True, 9))
        self.assertEqual([m["value"] for m in self.json("solve --all", DOTS)["moves"]], [5, -3] + [-7] * 7)
        self.assertEqual(self.json("solve --size 2x3 --no-book")["at_least"], -2)

    def test_the_engine_solves(self):
        request = {"id": 1, "command": "solve", "position": "size: 2x2", "no_book": True, "all": True}
        output, _ = self.start("engine").communicate(json.dumps(request) + "\n")
        self.assertEqual([m["value"] for m in json.loads(output)["moves"]], [2] * 8 + [0] * 4)

    def test_a_limit_gives_bounds(self):
        for limit in ("--size 5x5 --time 0.05", "--size 5x5 --work 1000", "--size 25x25 --time 0.05"):
            answer = self.json("solve " + limit)
            self.assertEqual((answer["finished"], answer["moves"][0]["kind"]), (False, "at_least"))

    def test_ctrl_c_gives_bounds_and_a_checkpoint(self):
        self.json("solve --size 5x5 --work 10 --checkpoint saved")
        process = self.start("solve --size 5x5 --threads 1 --checkpoint saved --json")
        self.assertIn("Resuming", process.stderr.readline())
        process.send_signal(signal.SIGINT)
        self.assertFalse(json.loads(process.communicate()[0])["finished"])

    def test_a_long_solve_saves_by_itself_and_tidies_up_when_it_is_finished(self):
        line = "solve --size 3x4 --no-book --threads 1 --json"
        self.call(line, "--time", "0.05")
        self.assertEqual(list(self.folder.rglob("*.checkpoint")), [])
        self.assertIn("Saved to", self.call(line, "--time", "0.05", "--checkpoint-every", "0.01")[1])
        self.assertNotIn("Resuming", self.call(line, "--time", "0.05", "--no-checkpoint")[1])
        output, errors = self.call(line)
        self.assertIn("Resuming", errors)
        self.assertEqual(json.loads(output)["at_most"], 0)
        self.assertEqual(list(self.folder.rglob("*.checkpoint")), [])

    def test_rounds_of_shards_go_on_from_each_other(self):
        examined = []
        for round_, after in (("one", ""), ("two", "--after one")):
            (self.folder / round_).mkdir()
            shards = [self.output(f"solve --size 3x3 --result --shard {index}/2 {after}") for index in (1, 2)]
            for index, shard in enumerate(shards):
                (self.folder / round_ / str(index)).write_text(shard)
            examined.append(sum(json.loads(shard)["examined"] for shard in shards))
            answer = self.json("merge --time 10", round_)
            self.assertEqual((answer["finished"], answer["at_most"] < 0), (True, True))
        self.assertLess(examined[1], examined[0] / 10)

    def test_bad_uses_are_refused_and_nothing_is_overwritten(self):
        (self.folder / "notes").write_text("mine")
        for line in ("", "--size 9x9", "--size 2x2 --checkpoint notes", "--size 2x2 --shard 3/2", CASCADIA):
            self.call("solve " + line, status=2)
        self.assertEqual((self.folder / "notes").read_text(), "mine")

    def test_shards_merge_under_gnu_parallel(self):
        if not shutil.which("parallel"):
            self.skipTest("GNU parallel is not installed")
        words = [ROOT / "recipes/parallel.sh", "3", "shards", "solve", "--size", "3x3"]
        env = {**self.env, "KIBITZER": KIBITZER, "HOME": str(self.folder)}
        output = subprocess.run(words, cwd=self.folder, env=env, capture_output=True, text=True, check=True).stdout
        self.assertIn("is exactly -3", output)

        words = [ROOT / "recipes/solve-in-rounds.sh", "5", "rounds", "--size", "3x3"]
        env["MERGE_SECONDS"] = "0.001"
        output = subprocess.run(words, cwd=self.folder, env=env, capture_output=True, text=True, check=True).stdout
        self.assertIn("is exactly -3", output)

    def test_stored_shards_merge_and_wrong_sets_are_refused(self):
        first, second = (FORMATS / f"dots-solve-{index}-of-2.json" for index in (1, 2))
        self.assertEqual(self.json("merge", first, second)["at_least"], -2)
        (self.folder / "other").write_text(second.read_text().replace("2x3", "3x2"))
        (self.folder / "cut").write_text(second.read_text()[:-30])
        for shards in ([first], [first, first, second], [first, "other"], [first, "cut"]):
            self.call("merge", *shards, status=2)

    def test_a_shard_of_version_3(self):
        self.assertEqual(self.json("merge", FORMATS / "dots-solve-shard-3.json")["at_least"], -2)

    def test_a_shard_and_a_checkpoint_of_version_2(self):
        self.assertEqual(self.json("merge", FORMATS / "dots-solve-shard-2.json")["at_least"], -2)
        (self.folder / "saved").write_bytes((FORMATS / "dots-solve-2.checkpoint").read_bytes())
        output, errors = self.call("solve --size 2x2 --no-book --checkpoint saved --json")
        self.assertIn("Resuming", errors)
        self.assertEqual(json.loads(output)["at_least"], 2)
