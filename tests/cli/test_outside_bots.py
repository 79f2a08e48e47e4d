import json
import signal
import subprocess
import time
from pathlib import Path

from support import DOTS, EXAMPLE_BOT, KIBITZER, PYTHON, ROOT, WINDOWS, WINDOWS_EXE, CommandTest, mock_bot, posix_only, shell_command

MATCH = "match dots --size 2x2 --games 2 --seed 1 --time 10 --bots greedy"


class OutsideBots(CommandTest):
    def processes(self):
        return self.read("processes").split() if (self.folder / "processes").exists() else []

    def survivors(self):
        if WINDOWS:  # whose numbers for processes are not Linux's
            return subprocess.run(["pgrep", "-f", r"^[^/ ]*python.*mock_bot\.py"], capture_output=True).stdout.split()
        return [number for number in self.processes() if Path("/proc", number).exists()]

    def test_each_misbehaviour_forfeits_with_its_cause_and_leaves_nothing_behind(self):
        seconds = 4 if WINDOWS else 1  # Wine is slow to start a bot and its helpers
        for mode, cause in {
            "exit": "crash: it exited with status 1 before answering (last on standard error: out of ideas)",
            "signal": "crash: it was killed by " + ("exception 0xC0000005" if WINDOWS else "SIGKILL"),
            "hang": f"timeout: no answer in {seconds}.0 s",
            "flood": "flood:",
            "flood-lines": "flood:",
            "rubbish": "bad answer: '\\x1b[2J<b>hello</b>' is not valid JSON",
            "wrong-id": "bad answer: its 'id'",
            "no-moves": "bad answer: it needs a list",
            "illegal": "illegal move: 'z9-z8'",
        }.items():
            with self.subTest(mode):
                bot = "exec:" + (f"timeout={seconds}:" if mode == "hang" else "") + mock_bot(mode, "processes")
                greedy, mock = self.json(MATCH, bot, "--save", mode)["bots"]
                self.assertEqual((greedy["wins"], mock["forfeits"], mock["losses"]), (2, 2, 2))
                self.assertIsNone(greedy["mean"])
                self.assertIn(cause, mock["faults"][0]["cause"])
                sheet = self.json(f"score {mode}/games/0001.txt")
                self.assertEqual(sheet["winners"], [1])
                self.assertIn(cause, sheet["forfeit"]["cause"])
                self.assertEqual(self.survivors(), [])
        self.assertGreaterEqual(len(self.processes()), 8 * 2 * 3)

    def test_a_bot_that_never_starts_is_an_error_and_nothing_is_saved(self):
        for command, cause in {"missing": "not found|recognize", "exit 0": "status 0", "echo Usage": "not valid JSON"}.items():
            errors = self.refusal(MATCH + " --sprt --save saved --bots", "exec:" + command)
            self.assertRegex(errors, f"does not start: .*({cause})")
        self.assertFalse((self.folder / "saved").exists())

    def test_a_bot_that_cannot_start_again_ends_the_match(self):
        once = "(if exist once exit 1) & mkdir once &" if WINDOWS else "mkdir once &&"
        self.assertIn("does not start", self.refusal(MATCH, f"exec:{once} {mock_bot('exit')}", "--threads", 1))

    def test_a_bot_that_never_reads_cannot_block_a_long_request(self):
        sleeper = shell_command(PYTHON, "-c", "import time; time.sleep(100)")
        self.assertIn("timeout", self.refusal("match cascadia --games 1 --timeout 0.2 --bots", "exec:" + sleeper, "brute"))

    @posix_only("its commands are for sh, and on_windows.py has those for cmd.exe")
    def test_a_saved_match_knows_the_files_that_a_command_names(self):
        (self.folder / "my bots").mkdir()
        self.env["PATH"] += f":{self.folder}/my bots"
        self.env["HOME"] = str(self.folder)
        code = (ROOT / "examples/bot.py").read_text()
        for number, (name, command) in enumerate([
            ("bot.py", "python3 bot.py 2>>errors.txt"),
            ("bot.py", "python3 -m bot"),
            ("my bots/a.py", "cd 'my bots' && sh -c 'python3 a.py'"),
            ("my bots/installed", "KEY=1 installed"),
            ("weights", EXAMPLE_BOT + " --weights=$HOME/weights"),
        ]):
            line = [MATCH, "exec:" + command, "--threads", 1, "--save", number]
            self.write(name, code)
            (self.folder / name).chmod(0o755)
            self.json(*line)
            self.write("errors.txt", f"{number}")
            self.assertIn("Resumed", self.call(*line)[1])
            self.write(name, code + "# edited\n")
            self.assertRegex(self.refusal(*line), f"{name} of .* differs.*--ignore-files")
        self.assertIn("Resumed", self.call(*line, "--ignore-files")[1])
        line[1] += " --deep"
        self.assertIn("the command of exec:bot.py differs", self.refusal(*line, "--ignore-files"))

    def test_shards_of_two_versions_of_a_bot_do_not_merge(self):
        for index in (1, 2):
            self.write("bot.py", (ROOT / "examples/bot.py").read_text() + f"# {index}\n")
            self.write(f"{index}.json", self.output(MATCH, "exec:python3 bot.py", "--json", "--shard", f"{index}/2"))
        self.assertIn("the code of exec:bot.py differs", self.refusal("merge 1.json 2.json"))
        self.assertEqual(self.json("merge 1.json 2.json --ignore-files")["games"], 2)

    @posix_only("its commands are for sh, and on_windows.py has those for cmd.exe")
    def test_no_secret_of_a_command_is_shown_or_saved(self):
        self.env["TOKEN"] = "third-hunter2"
        self.write("bot.sh", f'{mock_bot("exit")}; echo "$API_KEY" "$@" >&2')
        bot = "exec:API_KEY=first-hunter2 sh bot.sh --key 'second hunter2' $TOKEN"
        said = [
            self.call(MATCH, bot, "--save", "out", "--shard", "1/1", "--report", "out/page.html", *form)
            for form in ([], ["--json"], ["--csv"])
        ]
        self.assertIn("(last on standard error: *** --key *** ***)", said[0][0])
        said += [
            self.call("advise", DOTS, "--bot", bot),
            self.call("compare --json --work 10", DOTS, "--bots", bot),
            self.call("check-bot --game dots --time 10", bot, status=1),
            self.call("play dots --size 2x2 --save out/game.txt --seats random", bot, status=1),
            self.call(MATCH, "random", "--save", "out", status=2),
            self.call(MATCH, bot.replace("exec", "exce"), status=2),
        ]
        said += [path.read_text() for path in (self.folder / "out").rglob("*") if path.is_file()]
        self.assertNotIn("hunter2", str(said))
        self.assertIn(" exec:name=bot.sh:", self.read("out/games/0001.txt"))

    def test_bots_that_repeat_themselves_get_no_verdict(self):
        line = "match dots --size 2x2 --opening 0 --time 10 --threads 1 --sprt --sprt-elo 300 --bots"
        report = self.json(line, *(f"exec:{mock_bot('log', name)}" for name in "ab"))
        self.assertEqual((report["sprt"]["verdict"], report["games"], report["repeats"]), ("undecided", 102, 100))

    @posix_only("Windows has no job control")
    def test_a_suspended_match_forfeits_nobody(self):
        match = self.start(MATCH, "exec:" + mock_bot("wait"), "--threads", 1, "--timeout", 2, "--json")
        self.wait_until((self.folder / "waiting").exists)
        match.send_signal(signal.SIGSTOP)
        time.sleep(2.2)
        match.send_signal(signal.SIGCONT)
        (self.folder / "waiting").unlink()
        bot = json.loads(match.communicate()[0])["bots"][1]
        self.assertEqual((bot["forfeits"], bot["games"]), (0, 2))
        self.assertLess(bot["seconds"], 2)

    def test_nothing_is_left_when_the_match_is_interrupted_or_killed(self):
        for started, stop in enumerate([signal.SIGINT, signal.SIGKILL], 1):
            match = self.start(MATCH, "exec:" + mock_bot("hang", "processes"), "--threads", 1)
            self.wait_until(lambda: len(self.processes()) == 3 * started)
            self.assertGreaterEqual(len(self.survivors()), 3)
            match.send_signal(stop)
            self.assertEqual(match.wait(), 1 if stop == signal.SIGINT else -stop)
            self.wait_until(lambda: not self.survivors())

    def test_interim_answers_blank_lines_and_a_busy_standard_error_are_no_fault(self):
        self.assertEqual(self.json(MATCH, "exec:" + mock_bot("chatty", "processes"))["bots"][1]["forfeits"], 0)
        self.assertEqual(self.survivors(), [])

    def test_a_request_has_the_legal_moves_and_nothing_of_the_deal(self):
        self.json(
            "match cascadia --games 1 --work 7 --seed 424242 --save saved --bots brute",
            "exec:" + mock_bot("log", "requests"),
        )
        deal = self.read("saved/games/0001.txt").splitlines()[2].removeprefix("deal: ")
        self.assertTrue(deal.isdigit())
        self.assertNotRegex(self.read("requests"), f"{deal}|424242")
        request = json.loads(self.read("requests").splitlines()[-1])
        drafts = self.json("advise - --bot brute --all", stdin=request["position"])["moves"]
        self.assertLessEqual({draft["move"] for draft in drafts}, set(request["legal"]))
        self.assertEqual(request["work"], 7)

    def test_our_own_engine_plays_the_same_from_outside(self):
        line = "match dots --size 3x3 --games 6 --seed 1 --work 200 --bots greedy"
        outside = self.json(line, f"exec:{shell_command(WINDOWS_EXE or KIBITZER)} engine --bot minimax")["bots"][1]
        inside = self.json(line, "minimax")["bots"][1]
        for key in ("wins", "mean", "examined_per_move"):
            self.assertEqual(outside[key], inside[key])

    def test_the_example_bot_takes_a_box(self):
        self.assertEqual(self.json("advise", DOTS, "--bot", "exec:" + EXAMPLE_BOT)["moves"][0]["move"], "c1-c2")

    def test_check_bot(self):
        self.assertIn("ready for a match", self.output("check-bot --time 10", EXAMPLE_BOT))
        report = self.json("check-bot --game dots --time 10", mock_bot("illegal"), status=1)
        failed = [check["problem"] for check in report["checks"] if check["needed"] and not check["ok"]]
        self.assertEqual(len(failed), 1)
        self.assertRegex(failed[0], r"^illegal move: .*\nat move 2")
