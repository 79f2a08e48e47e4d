import json
import platform
import shutil
import subprocess
import unittest

from clients import untimed
from support import CASCADIA, KIBITZER, CommandTest, posix_only


@unittest.skipUnless(platform.machine() == "x86_64" and shutil.which("qemu-x86_64"), "needs qemu-user on x86-64")
@posix_only("QEMU runs programs for Linux")
class OldProcessor(CommandTest):
    # This model has nothing past SSE3: no AVX2, BMI2 or POPCNT.
    command = ["qemu-x86_64", "-cpu", "qemu64", KIBITZER]

    def emulated(self, line):
        words = [*self.command, *line.split()]
        return subprocess.run(words, cwd=self.folder, env=self.env, check=True, capture_output=True, text=True).stdout

    def test_it_gives_the_same_answers(self):
        shutil.copy(CASCADIA, self.folder / "table.txt")
        for line in [
            "advise table.txt --work 2000 --seed 1",
            "solve --size 3x3 --no-book --memory 16",
            "match dots --size 5x5 --bots best minimax --work 300 --games 2 --seed 1 --memory 16",
            "match cascadia --cards random --bots best brute --work 50 --games 2 --seed 1",
        ]:
            line += " --threads 1"
            self.assertEqual(untimed(json.loads(self.emulated(line + " --json"))), untimed(self.json(line)), line)

    def test_it_trains_the_same_model(self):
        self.emulated("train --out old --games 2 --seed 1 --threads 1")
        self.output("train --out new --games 2 --seed 1 --threads 1")
        self.assertTrue((self.folder / "old/cascadia.model").read_bytes() == (self.folder / "new/cascadia.model").read_bytes())
