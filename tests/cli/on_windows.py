"""What is special to kibitzer.exe. Only scripts/check-windows runs these."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import termios
from pathlib import Path
from urllib.request import urlopen

from clients import PATIENCE, untimed
from support import DOTS, PHOTO, ROOT, WINDOWS_EXE, CommandTest

ODD = "Ünï çödé 日本語 игра 🎲"
STARTER = (ROOT / "examples/bots/brute.py").read_text()
MATCH = "match dots --size 2x2 --games 2 --seed 1 --time 10 --bots greedy"


class WindowsTest(CommandTest):
    def python(self, code, *words):
        """Starts Python for Windows."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(["wine", "python", "-c", code, *words], cwd=self.folder, env=self.env, text=True, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process


class Program(WindowsTest):
    def test_it_needs_only_the_libraries_of_windows(self):
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", os.environ["KIBITZER_EXE"]], text=True)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.(?i:dll)", headers)}
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, {"advapi32", "bcrypt", "iphlpapi", "kernel32", "msvcrt", "mswsock", "ole32", "shell32", "ws2_32"})

    def test_it_has_its_icon_and_version(self):
        contents = Path(os.environ["KIBITZER_EXE"]).read_bytes()
        version = self.output("--version").split()[1]
        self.assertTrue(f"ProductVersion\0{version}\0".encode("utf-16-le") in contents)
        self.assertTrue((ROOT / "apps/kibitzer/windows/kibitzer.ico").read_bytes()[-1000:] in contents)

    def test_no_instruction_needs_a_stack_that_is_aligned_for_wide_vectors(self):
        code = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn", os.environ["KIBITZER_EXE"]], text=True)
        self.assertTrue("%ymm" in code)
        self.assertEqual(re.findall(r"vmov(?:dqa\w*|ap[sd]) .*(?:%[yz]mm.*\(%r[sb]p|\(%r[sb]p.*%[yz]mm)", code)[:5], [])

    def test_a_double_click_opens_the_app(self):
        # Wine hands a web address to xdg-open.
        self.write("xdg-open", f'#!/bin/sh\necho "$1" >{self.folder}/draft && mv {self.folder}/draft {self.folder}/opened\n')
        (self.folder / "xdg-open").chmod(0o755)
        self.env["PATH"] = f"{self.folder}:{self.env['PATH']}"
        self.env.pop("SSH_CONNECTION", None)
        click = "import subprocess, sys; app = subprocess.Popen(sys.argv[1], creationflags=subprocess.CREATE_NEW_CONSOLE); sys.stdin.read(); app.kill()"
        explorer = self.python(click, WINDOWS_EXE)
        self.addCleanup(explorer.communicate)
        self.wait_until((self.folder / "opened").exists)
        address = self.read("opened").strip()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/$")
        with urlopen(address) as page:
            self.assertIn(b"<title>Kibitzer", page.read())

    def test_without_a_command_in_a_shell_it_gives_the_help(self):
        shell = "import subprocess, sys; print(subprocess.run(['cmd', '/c', sys.argv[1]], creationflags=subprocess.CREATE_NEW_CONSOLE).returncode)"
        self.assertEqual(self.python(shell, WINDOWS_EXE).communicate(timeout=PATIENCE)[0].strip(), "0")
        self.assertIn("Usage: kibitzer", self.output(""))


class Paths(WindowsTest):
    def test_every_kind_of_file_may_have_a_name_in_any_script(self):
        (self.folder / ODD).mkdir()
        game = f"{ODD}/{ODD}.txt"
        self.assertIn(f'kibitzer review "{game}"', self.output("play dots --size 2x2 --seats greedy random --save", game))
        self.assertTrue(self.json("score", game)["over"])
        for _ in range(2):  # the second finds the files of the first
            self.output("review --work 10", ODD, "--report", f"{ODD}/{ODD}.html")
            self.output("solve --size 2x2 --checkpoint", f"{ODD}/{ODD}")
            self.output("train --games 2 --seed 1 --threads 1 --out", f"{ODD}/{ODD} model")
            errors = self.call(MATCH, "random", "--save", f"{ODD}/{ODD} match")[1]
            self.output("tournament dots greedy random --size 2x2 --games 2 --save", f"{ODD}/{ODD} results")
        self.assertIn("Resumed", errors)
        for saved in ("match", "results"):
            self.assertEqual(self.json("merge", f"{ODD}/{ODD} {saved}")["games"], 2)
        self.assertEqual(
            sorted(os.listdir(self.folder / ODD)), sorted(ODD + end for end in ("", ".txt", ".html", " model", " match", " results"))
        )
        self.assertIn(f"{ODD}.missing: ", self.refusal("score", ODD + ".missing"))

    def test_a_drive_and_backslashes(self):
        self.assertEqual(self.json("score", "Z:" + DOTS.replace("/", "\\")), self.json("score", DOTS))

    def test_wildcards_are_expanded(self):
        for index in (1, 2):
            self.write(f"{ODD}{index}.json", self.output(MATCH, "random", "--json", "--shard", f"{index}/2"))
        self.assertEqual(self.json("merge *.json")["games"], 2)

    def test_a_journal_names_its_games_as_on_linux(self):
        self.output("tournament dots greedy random --size 2x2 --games 2 --save results")
        self.assertRegex(self.read("results/tournament.jsonl"), r'"file":"games/[^"\\]+/[^"\\]+\.txt"')

    def test_data_are_kept_in_the_local_application_data(self):
        del self.env["XDG_DATA_HOME"]
        launch = "import os, subprocess, sys; os.environ['LOCALAPPDATA'] = os.path.abspath(sys.argv[1]); subprocess.run(sys.argv[2:], input=b'a1-b1\\n', capture_output=True)"
        self.python(launch, ODD, WINDOWS_EXE, "learn", "dots", "rules").communicate(timeout=PATIENCE)
        self.assertIn("rules", self.read(f"{ODD}/kibitzer/progress.txt"))

    def test_a_file_that_the_shell_redirects_is_not_replaced(self):
        self.output("puzzles dots --count 2 --out set.puzzles")
        shell = "import subprocess, sys; print(subprocess.run(sys.argv[1], shell=True, input='', capture_output=True, text=True).stderr)"
        for words, cause in [("puzzles - --out set.puzzles <set.puzzles", "reads that file"), (MATCH + " random --report both >both", "goes there too")]:
            self.assertIn(cause, self.python(shell, f"{WINDOWS_EXE} {words}").communicate(timeout=PATIENCE)[0])

    def test_a_device_is_written_to_and_no_file_is_made(self):
        self.output(MATCH, "random", "--report", "NUL")
        self.assertIn("ordinary file", self.refusal("solve --size 2x2 --checkpoint NUL"))
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_file_that_another_program_holds_is_waited_for_and_never_lost(self):
        self.output("puzzles dots --count 1 --out set.puzzles")
        before = self.read("set.puzzles")
        reader = self.python("import sys; file = open('set.puzzles'); print(flush=True); sys.stdin.read()")
        reader.stdout.readline()
        self.assertIn("cannot write set.puzzles", self.call("puzzles dots --count 2 --out set.puzzles", status=1)[1])
        self.assertEqual((os.listdir(self.folder), self.read("set.puzzles")), (["set.puzzles"], before))
        writer = self.start("puzzles dots --count 2 --out set.puzzles")
        self.wait_until(lambda: any(path.stat().st_size for path in self.folder.glob("*.tmp")))
        reader.communicate()
        self.assertEqual(writer.wait(), 0)
        self.assertEqual(len(self.json("puzzles set.puzzles")["puzzles"]), 2)


class Streams(WindowsTest):
    def test_bytes_pass_as_they_are(self):
        # A comment after the first marker, with the bytes that a stream in text mode would change.
        photo = b"\xff\xd8\xff\xfe\x00\x05\r\n\x1a" + Path(PHOTO).read_bytes()[2:]
        words = [os.environ["KIBITZER"], "scan", "--json"]
        piped = subprocess.run([*words, "-"], input=photo, capture_output=True, check=True).stdout
        self.assertNotIn(b"\r", piped)
        self.assertEqual(untimed(json.loads(piped)), untimed(self.json("scan", PHOTO)))


class Console(WindowsTest):
    def setUp(self):
        super().setUp()
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.game = self.start("play dots --size 2x2 --seats human human --save game.txt", stdin=theirs, stdout=theirs)
        os.close(theirs)
        self.read_until("Player 1>")

    def read_until(self, text):
        seen = b""
        while text.encode() not in re.sub(rb"\x1b\[[?\d;]*\w", b"", seen):
            self.assertTrue(select.select([self.terminal], [], [], PATIENCE)[0], seen)
            seen += os.read(self.terminal, 4096)

    def press(self, keys):
        self.wait_until(lambda: not termios.tcgetattr(self.terminal)[3] & termios.ICANON)  # Wine takes the keys over late
        os.write(self.terminal, keys.encode())

    def test_it_is_read_and_written_in_any_script(self):
        self.press("ход\r")
        self.read_until("'ход'")

    def test_a_line_can_be_edited_and_ctrl_c_leaves_cleanly(self):
        self.press("1-b1\x1b[Ha\r")  # Home goes to the start of the line
        self.read_until("Player 2>")
        self.assertIn("moves: a1-b1", self.read("game.txt"))
        self.game.send_signal(signal.SIGINT)
        self.read_until("resume")
        self.assertEqual(self.game.wait(), 0)


class Bots(WindowsTest):
    def test_a_saved_match_knows_the_files_that_a_command_names(self):
        (self.folder / ODD).mkdir()
        self.write(f"{ODD}/a.py", STARTER)
        self.env["BOTS"] = ODD
        self.env["WINEPATH"] += f";Z:{self.folder}\\{ODD}"
        for number, (name, code, command) in enumerate([
            ("a.py", STARTER, f'python "{ODD}\\a.py" 2>>errors.txt'),
            ("b.py", STARTER, f'cd /d "{ODD}" && python b.py'),
            ("c.py", STARTER, 'python "%BOTS%\\c.py"'),
            ("installed.bat", '@python "%~dp0a.py"\n', "installed"),
        ]):
            line = [MATCH, "exec:" + command, "--threads", 1, "--save", number]
            self.write(f"{ODD}/{name}", code)
            self.assertEqual(self.json(*line)["bots"][1]["forfeits"], 0)
            self.assertIn("Resumed", self.call(*line)[1])
            self.write(f"{ODD}/{name}", code + "\n")
            self.assertRegex(self.refusal(*line), f"{name} of .* differs.*--ignore-files")

    def test_no_secret_of_a_command_is_shown(self):
        self.env["TOKEN"] = "third-hunter2"
        self.write("bot.py", "import os, sys; sys.exit(' '.join([os.environ['KEY'], *sys.argv[1:]]))")
        errors = self.refusal(MATCH, 'exec:set "KEY=first-hunter2" && python .\\bot.py --key "second hunter2" %TOKEN%')
        self.assertRegex(errors, r"exec:bot\.py.*\*\*\* --key \*\*\* \*\*\*")
        self.assertNotIn("hunter2", errors)

    def test_the_names_in_a_folder_of_bots_stay_text(self):
        names = [ODD, "a & echo b", "%OS%", "100% (new)", "x^y!OS!"]
        (self.folder / "class & co/team").mkdir(parents=True)
        for name in names:
            self.write(f"class & co/{name}.py", STARTER)
        self.write("class & co/team/logic.py", STARTER)
        self.write("class & co/team/run.bat", "@python logic.py\n")
        report = self.json("tournament dots --size 1x2 --opening 0 --work 1 --games 2 --swiss 1", "class & co")
        self.assertEqual({entrant["name"]: entrant["status"] for entrant in report["ranking"]}, dict.fromkeys([*names, "team"], "ok"))
