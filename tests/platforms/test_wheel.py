"""An installed wheel, in its own Python. It is short enough to run under an emulator."""

import importlib.metadata
import json
import os
import subprocess
import unittest
from pathlib import Path

import kibitzer

ROOT = Path(__file__).resolve().parents[2]


class Wheel(unittest.TestCase):
    def test_it_has_the_version_and_the_licences(self):
        version = subprocess.check_output([ROOT / "scripts/version"], text=True).strip()
        self.assertEqual((importlib.metadata.version("kibitzer"), kibitzer.__version__), (version, version))
        notices = (Path(kibitzer.__file__).parent / "third-party-notices.txt").read_text()
        self.assertIn("==== libc++ ====", notices)
        self.assertNotIn("Its licence was not found", notices)

    def test_it_gives_the_advice_of_the_command(self):
        for name in ("dots.txt", "cascadia.txt"):
            path = ROOT / "examples" / name
            words = [os.environ["KIBITZER"], "advise", path, "--work", "100", "--seed", "1", "--threads", "1", "--json"]
            wanted = json.loads(subprocess.check_output(words))["moves"][0]
            best = kibitzer.advise(kibitzer.Position.load(path), work=100, seed=1, threads=1).moves[0]
            self.assertEqual(best.move, wanted["move"])
            self.assertAlmostEqual(best.value, wanted["value"], places=2)

    def test_an_error_crosses_into_python(self):
        with self.assertRaises(kibitzer.InputError):
            kibitzer.Position.read("size: 0x0")


if __name__ == "__main__":
    unittest.main()
