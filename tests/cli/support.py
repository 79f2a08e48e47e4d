"""Runs the built command as a user would, in a folder of its own."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from clients import KIBITZER, PATIENCE, ROOT

DOTS = str(ROOT / "examples/dots.txt")
CASCADIA = str(ROOT / "examples/cascadia.txt")
PHOTO = str(ROOT / "examples/cascadia-photo.jpg")
FORMATS = ROOT / "tests/formats"
# Set by scripts/check-windows. The tests still run on Linux, and KIBITZER starts this program under Wine.
WINDOWS = "KIBITZER_EXE" in os.environ
WINDOWS_EXE = "Z:" + os.environ["KIBITZER_EXE"].replace("/", "\\") if WINDOWS else ""
PYTHON = "python" if WINDOWS else sys.executable
STOP = signal.SIGINT if WINDOWS else signal.SIGTERM  # Windows has no request to terminate beside Ctrl-C


def posix_only(reason):
    return unittest.skipIf(WINDOWS, reason)


def shell_command(*words):
    """For the shell that runs outside bots."""
    return (subprocess.list2cmdline if WINDOWS else shlex.join)(list(map(str, words)))


def native(text):
    """With the slash by which the command joins a folder and a name."""
    return text.replace("/", "\\") if WINDOWS else text


def read_terminal(terminal):
    """What is there to read, without the codes by which Wine hides the cursor and draws a space."""
    shown = os.read(terminal, 4096)
    return re.sub(rb"\x1b\[\?25[lh]", b"", shown).replace(b"\x1b[K\x1b[1C", b" ") if WINDOWS else shown


EXAMPLE_BOT = shell_command(PYTHON, ROOT / "examples/bot.py")


def mock_bot(*arguments):
    return shell_command(PYTHON, "-S", ROOT / "tests/cli/mock_bot.py", *arguments)


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = {**os.environ, "XDG_DATA_HOME": folder.name, "TERM": "xterm", "NO_COLOR": ""}

    def start(self, line, *more, **streams):
        """`line` is split like a shell's; `more` are further words, as they are."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        words = [KIBITZER, *shlex.split(line), *map(str, more)]
        process = subprocess.Popen(words, cwd=self.folder, env=self.env, encoding="utf-8", **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def call(self, line, *more, stdin="", status=0):
        process = self.start(line, *more)
        output, errors = process.communicate(stdin, timeout=2 * PATIENCE)
        self.assertEqual(process.returncode, status, f"{line} {more}\n{output}{errors}")
        return output, errors

    def output(self, line, *more, **options):
        return self.call(line, *more, **options)[0]

    def json(self, line, *more, **options):
        return json.loads(self.output(line, *more, "--json", **options))

    def refusal(self, line, *more, stdin=""):
        output, errors = self.call(line, *more, stdin=stdin, status=2)
        self.assertEqual(output, "")
        return errors

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.005)
