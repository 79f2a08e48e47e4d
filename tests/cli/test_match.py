import csv
import json
import os
import pty
import re
import shutil
import signal

from clients import untimed
from support import EXAMPLE_BOT, FORMATS, ROOT, WINDOWS, CommandTest, posix_only, read_terminal

DOTS = "match dots --size 3x3 --bots minimax:work=300 greedy --opening 3 --seed 1 --games "
CASCADIA = "match cascadia --bots brute random brute --cards random --work 1 --seed 2 --games "


class MatchTest(CommandTest):
    def games(self, folder):
        return {path.name: path.read_text() for path in sorted((self.folder / folder / "games").iterdir())}


class Match(MatchTest):
    def test_the_report_agrees_with_the_saved_games(self):
        report = self.json(CASCADIA + "6 --save saved")
        seats = []
        for name, text in self.games("saved").items():
            seat = [word.split(":")[0] for word in text.splitlines()[1].split()[1:]].index("random")
            seats.append((seat, self.json("score", f"saved/games/{name}")["players"][seat]))
        self.assertEqual(sorted(seat for seat, _ in seats), [0, 0, 1, 1, 2, 2])
        bot = report["bots"][1]
        self.assertEqual((report["games"], bot["bot"], bot["losses"], bot["forfeits"]), (6, "random", 6, 0))
        for figure, key in [(bot["mean"], "total"), (bot["base"], "base"), (bot["categories"]["elk"], "elk")]:
            self.assertAlmostEqual(figure, sum(player[key] for _, player in seats) / 6, places=5)

    def test_the_rotations_of_a_deal_share_its_start(self):
        self.json(CASCADIA + "6 --save cascadia")
        starts = [text[text.index("deal:") : text.index("moves:")] for text in self.games("cascadia").values()]
        self.assertEqual([starts.index(start) for start in starts], [0, 0, 0, 3, 3, 3])
        self.json(DOTS + "4 --save dots")
        openings = [text.split("moves:")[1].split()[:3] for text in self.games("dots").values()]
        self.assertEqual([openings.index(opening) for opening in openings], [0, 0, 2, 2])

    def test_one_bot_fills_every_seat_with_a_deal_for_each_game(self):
        report = self.json("match cascadia --bots brute --players 4 --games 8")
        self.assertEqual((len(report["bots"]), report["deals"]), (4, 8))
        self.assertAlmostEqual(report["overall"]["base"], sum(bot["base"] for bot in report["bots"]) / 4, places=5)

    def test_a_scenario_reports_its_goals(self):
        brute, random = self.json("match cascadia --bots brute,random --players 1 --scenario 1 --games 20 --seed 1")[
            "bots"
        ]
        self.assertGreater(brute["all_goals"], 0.5)
        self.assertEqual(random["all_goals"], 0)

    def test_each_bot_has_its_own_effort(self):
        more, less = self.json("match dots --size 3x3 --bots minimax:work=3000 minimax --work 100 --games 2")["bots"]
        self.assertGreater(more["examined_per_move"], 1000)
        self.assertLessEqual(less["examined_per_move"], 101)

    def test_sprt_stops_at_the_same_game_with_any_threads(self):
        reports = [
            self.json("match dots --bots greedy random --sprt --seed 1 --threads", threads) for threads in (1, 4)
        ]
        self.assertEqual(*map(untimed, reports))
        self.assertEqual((reports[0]["games"], reports[0]["sprt"]["verdict"]), (14, "stronger"))
        self.assertEqual(self.json("match dots --bots random greedy --sprt")["sprt"]["verdict"], "not_stronger")

    def test_repeated_games_are_pointed_out(self):
        self.assertIn("repeated an earlier one", self.output("match dots --size 1x1 --bots greedy random"))

    def test_openings_vary_unless_that_is_turned_off(self):
        line = "match dots --seed 1 --games 20 --bots greedy random --size"
        self.assertEqual([self.json(line, size)["opening"] for size in ("1x1", "2x2", "3x3", "9x9")], [0, 2, 4, 4])
        self.assertEqual(self.json(line, "3x3", "--opening", 0)["opening"], 0)

    def test_saved_games_say_who_played(self):
        self.json("match dots --size 2x2 --games 3 --work 1 --save saved --bots random:name=ana greedy greedy")
        for text in self.games("saved").values():
            seats = re.findall(r"\b\w+:name=[\w-]+", text)
            self.assertCountEqual(seats, ["random:name=ana", "greedy:name=greedy-2", "greedy:name=greedy-3"])

    def test_names_stay_text_in_csv_and_html(self):
        name = '=1+1<script>"'
        rows = list(
            csv.DictReader(
                self.output("match dots --csv --report page.html --bots greedy", f"random:name={name}").splitlines()
            )
        )
        self.assertEqual([row["bot"] for row in rows], ["greedy", "'" + name])
        self.assertEqual(int(rows[0]["wins"]), int(rows[1]["losses"]))
        page = self.read("page.html")
        self.assertEqual(page.count("<svg"), 4)
        self.assertNotRegex(page, r"<script|src=|href=|nan")

    def test_a_terminal_gets_a_progress_bar(self):
        ours, theirs = pty.openpty()
        self.start(DOTS + "2", stderr=theirs).wait()
        self.assertIn(b"0/2 games", read_terminal(ours))
        os.close(ours)
        os.close(theirs)
        self.assertEqual(self.call(DOTS + "2")[1], "")

    def test_wrong_use_is_refused_before_anything_is_saved(self):
        for flags, cause in [
            ("dots --bots greedy brute", "no bot 'brute'"),
            ("dots --bots greedy random --players 3", "cannot fill 3 seats"),
            ("dots --bots greedy --games 0", "--games must be"),
            ("dots --bots greedy --cards AAAAA", "'cards'"),
            ("dots --bots greedy --size 1x1 --opening 3", "at most 2 lines"),
            ("dots --bots greedy --shard 0/2 --seed 1", "I from 1"),
            ("dots --bots greedy --shard 1/2", "needs --seed"),
            ("dots --bots greedy --report absent/page.html", "folder that exists"),
            ("dots --bots best --model absent", "absent"),
            ("cascadia --bots brute --opening 2", "no random openings"),
        ]:
            self.assertIn(cause, self.refusal(f"match {flags} --save saved"))
        self.assertFalse((self.folder / "saved").exists())


class Resume(MatchTest):
    def test_a_match_killed_again_and_again_ends_as_an_unbroken_one(self):
        unbroken = self.json(DOTS + "1500 --threads 1 --save unbroken")
        journal = self.folder / "broken/match.jsonl"
        for threads, stop in enumerate([signal.SIGKILL, signal.SIGINT, signal.SIGKILL], 1):
            size = journal.stat().st_size if journal.exists() else 0
            match = self.start(DOTS + "1500 --save broken --threads", threads)
            self.wait_until(
                lambda: match.poll() is not None or journal.exists() and journal.stat().st_size > size + 5000
            )
            match.send_signal(stop)
            match.communicate()
        os.truncate(journal, journal.stat().st_size - 9)
        self.write("broken/games/1499.txt.kibitzer.tmp", "half a game")
        output, errors = self.call(DOTS.replace("--seed 1", "") + "1500 --save broken --json")
        self.assertIn("Resumed", errors)
        self.assertEqual(untimed(json.loads(output)), untimed(unbroken))
        self.assertEqual(self.games("broken"), self.games("unbroken"))

    def test_a_folder_is_never_shared_with_another_match(self):
        self.json(DOTS + "4 --save saved")
        self.assertIn(
            "another match (opening 3 against 2",
            self.refusal(DOTS.replace("opening 3", "opening 2") + "4 --save saved"),
        )
        (self.folder / "saved/match.jsonl").unlink()
        self.assertIn("no saved match accounts for", self.refusal(DOTS + "4 --save saved"))

    def test_the_same_match_cannot_run_twice_at_once(self):
        self.start(DOTS + "1000000 --threads 1 --save saved")
        self.wait_until((self.folder / "saved/games/0000001.txt").exists)
        self.assertIn("another run", self.refusal(DOTS + "1000000 --save saved"))

    def test_a_damaged_journal_is_refused(self):
        self.json(DOTS + "4 --save saved")
        self.write("saved/match.jsonl", self.read("saved/match.jsonl").replace('"total":', '"total":1', 1))
        self.assertIn("match.jsonl:2: cannot use these results", self.refusal(DOTS + "4 --save saved"))


class Shards(MatchTest):
    def test_merged_shards_give_the_unsharded_result(self):
        whole = self.json(CASCADIA + "13 --save whole")
        for index in range(1, 7):  # the sixth has no games
            self.write(
                f"{index}.json", json.dumps(self.json(CASCADIA + f"13 --save parts --shard {index}/6"), indent=1)
            )
        self.assertEqual(untimed(self.json("merge parts")), untimed(whole))
        self.assertEqual(untimed(self.json("merge 6.json 5.json 4.json 3.json 2.json 1.json")), untimed(whole))
        self.assertEqual(self.games("parts"), self.games("whole"))

    def test_wrong_shards_are_refused(self):
        for folder, flags in {
            "a": "8 --shard 1/2",
            "b": "8 --shard 2/2",
            "third": "8 --shard 2/3",
            "more": "9 --shard 2/2",
        }.items():
            self.json(DOTS + flags, "--save", folder)
        shutil.copytree(self.folder / "a", self.folder / "copy")
        self.write("short.jsonl", self.read("b/match-2-of-2.jsonl")[:-1])
        self.write("whole.json", self.output(DOTS + "8 --json"))
        for paths, cause in [
            ("a", "missing shards: 2/2"),
            ("a b copy", "overlaps"),
            ("a third", "split differently"),
            ("a more", "games 8 against 9"),
            ("a short.jsonl", "unfinished"),
            ("whole.json", "not of a --shard"),
            ("a/games", "no shard is here"),
        ]:
            self.assertIn(cause, self.refusal("merge " + paths))

    def test_a_report_is_read_whatever_its_names_hold(self):
        line = "match dots --size 2x2 --seed 1 --games 2 --shard 1/1 --bots random"
        setting = r'set ODD=]}"shard":\ && ' if WINDOWS else r"""env 'ODD=]}"shard":\' """
        report = self.json(line, "exec:" + setting + EXAMPLE_BOT)
        self.write("1.json", json.dumps(report, indent="\t").replace("\n", "\r\n"))
        del report["shard"]
        self.assertEqual(untimed(self.json("merge 1.json")), untimed(report))

    def test_a_report_may_have_its_keys_in_another_order_and_others_added(self):
        report = self.json("match dots --size 2x2 --seed 1 --games 4000 --shard 1/1 --bots random greedy")
        shard = report.pop("shard")
        self.assertGreater(len(json.dumps(shard["records"])), 2**20)
        shard = {"records": shard["records"], "node": [7], "heading": shard["heading"], "tries": 2}
        self.write("1.json", json.dumps({"kind": "match", "shard": shard, **report, "host": {"name": "a"}}))
        self.assertEqual(untimed(self.json("merge 1.json")), untimed(report))

    def test_a_folder_keeps_one_split(self):
        self.json(DOTS + "8 --save saved --shard 1/2")
        for split in ("", "--shard 1/1", "--shard 2/3"):
            self.assertIn("in 2 shards", self.refusal(DOTS + "8 --save saved " + split))
        self.assertEqual({path.name for path in (self.folder / "saved").iterdir()}, {"games", "match-1-of-2.jsonl"})


class StoredFormats(MatchTest):
    CASCADIA = "match cascadia --bots brute random --work 1 --games 4 --seed 1"

    def restore(self, sample, name):
        (self.folder / "saved").mkdir()
        shutil.copy(FORMATS / sample, self.folder / "saved" / name)

    def test_shards_of_the_first_release_merge_with_their_own_reading_and_scores(self):
        report = self.json("merge", FORMATS / "match-1-of-2.jsonl", FORMATS / "match-2-of-2.json")
        self.assertEqual((report["games"], report["bots"][0]["wins"]), (4, 4))
        self.assertEqual((report["settings"]["branches"], report["bots"][0]["mean"]), ("trim", 96))
        self.write("new.json", self.output(self.CASCADIA, "--shard", "2/2", "--json"))
        self.assertIn('"branches":"trim"', self.refusal("merge new.json", FORMATS / "match-1-of-2.jsonl"))

    def test_a_match_of_the_first_release_goes_on_under_its_own_reading(self):
        self.restore("match-1-of-2.jsonl", "match-1-of-2.jsonl")
        line = self.CASCADIA + " --save saved --shard 2/2"
        self.assertIn("another match", self.refusal(line + " --set branches=spoil"))
        output, errors = self.call(line)
        self.assertIn("branches: trim", output)
        self.assertIn("begun by an earlier release", errors)
        self.assertEqual(self.json("merge saved")["bots"][0]["mean"], 96)

    @posix_only("the stored command is for sh")
    def test_a_command_that_the_first_release_stored_goes_no_further(self):
        self.restore("match-outside-bot-1.jsonl", "match.jsonl")
        self.write("bot.py", "")
        line = "match dots --size 2x2 --work 1 --games 4 --save saved --bots greedy"
        bot = "exec:API_KEY=made-up-secret python3 bot.py"
        said = [self.output("merge saved"), self.refusal(line, "random")]
        shutil.copy(ROOT / "examples/bot.py", self.folder)
        os.utime(self.folder / "saved/match.jsonl", (1e9, 1e9))
        self.assertIn("bot.py of exec:bot.py differs", self.refusal(line, bot))
        os.utime(self.folder / "bot.py", (0, 0))
        report = self.json(line, bot)
        self.assertEqual((report["opening"], report["bots"][1]["forfeits"]), (0, 2))
        self.assertNotIn("made-up", "".join(said) + json.dumps(report))

    def test_a_verdict_that_the_first_release_drew_from_repeats_is_withdrawn(self):
        report = self.json("merge", FORMATS / "match-sprt-1.jsonl")
        self.assertEqual((report["bots"][0]["wins"], report["repeats"], report["sprt"]["verdict"]), (14, 12, "undecided"))

    def test_a_journal_of_format_2(self):
        report = self.json("merge", FORMATS / "match-outside-bot-2.jsonl")
        self.assertEqual((report["games"], report["opening"], report["bots"][1]["bot"]), (2, 2, "exec:bot.py"))

    def test_a_journal_of_format_2_goes_on_with_the_new_checksum(self):
        self.restore("match-unfinished-2.jsonl", "match.jsonl")
        line = "match dots --size 2x2 --bots greedy random --work 1 --games 4 --seed 1"
        self.assertIn("Resumed", self.call(line, "--save", "saved")[1])
        self.assertEqual(self.read("saved/match.jsonl").count('"check":"xxh3:'), 2)
        self.assertEqual(untimed(self.json("merge saved")), untimed(self.json(line)))

    def test_shards_of_format_3_merge_however_they_are_indented(self):
        self.write("2.json", json.dumps(json.loads((FORMATS / "match-report-3.json").read_text()), indent=2))
        for report in (FORMATS / "match-report-3.json", "2.json"):
            self.assertEqual(self.json("merge", FORMATS / "match-journal-3.jsonl", report)["games"], 4)
