import json
from pathlib import Path

from clients import ENDLESS, SCORE, untimed
from support import CASCADIA, CommandTest


class Engine(CommandTest):
    def ask(self, *requests, flags=""):
        lines = [request if isinstance(request, str) else json.dumps(request) for request in requests]
        return [json.loads(line) for line in self.output("engine " + flags, stdin="\r\n".join(lines)).splitlines()]

    def test_an_answer_is_the_commands_json_with_the_id(self):
        request = {
            "command": "advise",
            "position": Path(CASCADIA).read_text(),
            "work": 200.0,
            "seed": 3,
            "goal": "base",
        }
        expected = untimed(self.json("advise --work 200 --seed 3 --goal base", CASCADIA))
        ids = [7, "é", [1, {"a": None}], 2**63]
        self.assertEqual(
            untimed(self.ask(*({"id": id, **request} for id in ids))), [{"id": id, **expected} for id in ids]
        )

    def test_flags_are_defaults(self):
        request = {"command": "advise", "position": "size: 1x1"}
        answers = self.ask(request, {**request, "bot": "random", "time": 1}, flags="--bot greedy --work 5")
        self.assertEqual([answer["bot"] for answer in answers], ["greedy", "random"])

    def test_it_goes_on_after_every_kind_of_error(self):
        wrong = {
            "{": "not valid JSON",
            "[]": "not a JSON object",
            '{"id": 1e999}': "too large",
            "{}": "no 'command'",
            '{"command": "scor"}': "did you mean 'score'",
            '{"command": "score"}': "no 'position'",
            '{"command": "score", "position": 5}': "cannot be a JSON number",
            json.dumps({**SCORE, "tiem": 1}): "did you mean 'time'",
            json.dumps({**ENDLESS, "time": True}): "'time' must be",
            json.dumps({**ENDLESS, "all": "maybe"}): "true or false",
            '{"id":' + "[" * 32 + "]" * 32 + "}": "limit of 32",
            json.dumps({str(key): 0 for key in range(300)}): "limit of 256",
            json.dumps({**SCORE, "position": "#" * 2**20}): "1 MiB",
        }
        *errors, last = self.ask(
            *wrong, "", '{"command":"score","position":"size: 1x1 # [[[\\"","id":' + "[" * 31 + "]" * 31 + "}"
        )
        self.assertEqual(len(errors), len(wrong))
        for answer, cause in zip(errors, wrong.values()):
            self.assertIn(cause, answer["error"]["message"])
        self.assertEqual(last["game"], "dots")

    def test_an_error_has_the_id_and_the_line(self):
        (answer,) = self.ask({"id": 4, "command": "score", "position": "game: dots\nsize: 26x1"})
        self.assertEqual((answer["id"], answer["error"]["line"]), (4, 2))

    def test_an_error_has_its_code_and_arguments_and_is_in_the_language_asked_for(self):
        request = {"command": "score", "position": "size: 1x1\nplayers: 9"}
        english, indonesian = (answer["error"] for answer in self.ask(request, {**request, "language": "id"}))
        self.assertEqual((english["code"], english["line"]), ("value.not_in_range", 2))
        self.assertEqual(english["arguments"], {"key": "players", "least": 2, "most": 6, "value": "9"})
        self.assertEqual(indonesian, {**english, "message": "'players' harus bilangan bulat dari 2 sampai 6, bukan '9'"})
        for answer in self.ask({"command": "scor"}, "{}", flags="--language id") + self.ask({"language": "id"}):
            self.assertRegex(answer["error"]["message"], "^(perintah|permintaan) ")

    def test_warnings_and_doubts_are_in_the_language_asked_for(self):
        request = {"command": "view", "position": "Game night: round 2\ngame: cascadia\nr(S)B"}
        english, indonesian = self.ask(request, {**request, "language": "id"})
        self.assertTrue(indonesian["score"]["warnings"][0].startswith("baris 1: "))
        for messages in (lambda view: view["score"]["doubts"], lambda view: view["flaws"]):
            words = [{each["message"] for each in messages(view)} for view in (english, indonesian)]
            self.assertTrue(words[0] and words[0].isdisjoint(words[1]))

    def test_a_request_cannot_start_a_program(self):
        (answer,) = self.ask({**ENDLESS, "bot": "exec:touch started"})
        self.assertIn("command line only", answer["error"]["message"])
        self.assertFalse((self.folder / "started").exists())

    def test_interim_answers_come_only_when_asked_for(self):
        request = {"command": "advise", "position": "size: 1x2", "bot": "minimax"}
        (plain,) = self.ask(request)
        self.assertNotIn("final", plain)
        *interim, last = self.ask({**request, "interim": True})
        self.assertEqual(({answer["final"] for answer in interim}, last["final"]), ({False}, True))

    def test_cancel_ends_a_running_search_with_its_best_so_far(self):
        engine = self.start("engine")
        print(json.dumps({"id": 1, **ENDLESS, "interim": True}), file=engine.stdin, flush=True)
        self.assertFalse(json.loads(engine.stdout.readline())["final"])
        print(
            json.dumps({"id": 2, **SCORE}),
            json.dumps({"id": 3, "command": "cancel", "target": 1}),
            sep="\n",
            file=engine.stdin,
        )
        engine.stdin.close()
        search, score, cancel = [json.loads(line) for line in engine.stdout][-3:]
        self.assertTrue(search["cancelled"] and search["final"] and search["moves"])
        self.assertNotIn("cancelled", score)
        self.assertEqual(cancel, {"id": 3})

    def test_cancel_without_a_target_ends_all(self):
        answers = self.ask(ENDLESS, ENDLESS, {"command": "cancel"}, SCORE)
        self.assertEqual(["cancelled" in answer for answer in answers], [True, True, False, False])

    def test_more_requests_than_the_queue_holds_are_answered_in_order(self):
        self.assertEqual(
            [answer["id"] for answer in self.ask(*({"id": id, **SCORE} for id in range(6000)))], list(range(6000))
        )
