"""The recipes for schedulers. Slurm's is run as Slurm runs it, with the variables of a task in its environment."""

import shlex
import shutil
import subprocess

from clients import untimed
from support import FORMATS, KIBITZER, ROOT, CommandTest, posix_only

MATCH = "match dots --size 3x3 --bots minimax:work=300 greedy --seed 1 --games 20"


class RecipeTest(CommandTest):
    def recipe(self, name, line, status=0, **variables):
        env = {**self.env, "KIBITZER": KIBITZER, "HOME": str(self.folder), **variables}
        words = ["bash", ROOT / "recipes" / name, *shlex.split(line)]
        done = subprocess.run(words, cwd=self.folder, env=env, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr


class Slurm(RecipeTest):
    def submit(self, tasks, line, status=0, **more):
        array = {"MIN": min(tasks), "MAX": max(tasks), "COUNT": len(tasks)}
        for task in tasks:
            variables = {f"SLURM_ARRAY_TASK_{key}": str(value) for key, value in {**array, "ID": task}.items()}
            said = self.recipe("slurm.sbatch", "shards " + line, status, SLURM_CPUS_PER_TASK="1", **variables, **more)
        return said

    def test_any_tasks_can_be_submitted_again(self):
        self.submit([1, 2, 3], MATCH)
        for tasks in ([1], [3], [1, 2]):
            for task in tasks:
                (self.folder / f"shards/match-{task}-of-3.jsonl").unlink()
            self.submit(tasks, MATCH + " --threads 2")
            self.assertEqual(untimed(self.json("merge shards")), untimed(self.json(MATCH)))
        self.assertIn("from 1 to 3", self.submit([1, 2, 3, 4], MATCH, status=2))
        self.assertIn("holds 3 shards", self.submit([1], MATCH, status=2, SHARDS="1"))

    def test_a_new_job_must_say_how_many_shards_it_has(self):
        for tasks in ([2], [0, 1], [1, 3]):
            self.assertIn("--array=1-N", self.submit(tasks, MATCH, status=2))
        self.assertFalse((self.folder / "shards").exists())
        self.submit([2], MATCH, SHARDS="2")
        self.submit([1], MATCH)
        self.assertEqual(self.json("merge shards")["games"], 20)

    def test_a_folder_of_the_first_release_is_completed(self):
        (self.folder / "shards").mkdir()
        shutil.copy(FORMATS / "match-1-of-2.jsonl", self.folder / "shards")
        self.submit([2], "match cascadia --bots brute random --work 1 --games 4 --seed 1")
        self.assertEqual(self.json("merge shards")["bots"][0]["mean"], 96)

    def test_a_solve(self):
        solve = "solve --size 2x3 --no-book --memory 16"
        self.submit([1, 2], solve + " --work 1", status=1)
        self.assertIn("no shard is here", self.refusal("merge shards"))
        for tasks in ([2], [1], [1]):
            self.assertIn("Resuming", self.submit(tasks, solve))
        self.assertIn("another solve", self.submit([1], "solve --size 2x2", status=2))
        self.assertEqual(self.json("merge shards")["at_least"], -2)


class Parallel(RecipeTest):
    def test_finished_shards_are_not_played_again(self):
        for _ in range(2):
            self.recipe("parallel.sh", "3 shards " + MATCH)
        self.assertEqual(len(self.read("shards/log").splitlines()), 1 + 3)
        self.assertEqual(untimed(self.json("merge shards")), untimed(self.json(MATCH)))

    def test_a_job_of_the_first_release_goes_on(self):
        (self.folder / "shards").mkdir()
        self.write("shards/job", f"2 {MATCH} \n")
        self.assertIn("another job", self.recipe("parallel.sh", "3 shards " + MATCH, status=2))
        self.assertIn("20 games", self.recipe("parallel.sh", "2 shards " + MATCH))

    @posix_only("its bot's command is for sh")
    def test_a_bots_command_is_not_kept_and_its_file_must_not_change(self):
        shutil.copy(ROOT / "examples/bot.py", self.folder)
        line = """2 shards match dots --size 2x2 --seed 1 --games 4 --threads 1 --time 10
                  --bots greedy 'exec:KEY="hunter2 {}" python3 bot.py'"""
        said = self.recipe("parallel.sh", line)
        self.assertIn("4 games", said)
        self.write("bot.py", self.read("bot.py") + "# edited\n")
        said += self.recipe("parallel.sh", line, status=2)
        self.assertIn("has changed", said)
        self.assertNotIn("hunter2", said + "".join(path.read_text() for path in (self.folder / "shards").iterdir()))
