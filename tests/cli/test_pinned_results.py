"""Results that change only on purpose. After such a change, run this with KIBITZER_REPIN=1 and review the diff."""

import json
import os

from clients import untimed
from support import FORMATS, ROOT, CommandTest

ANSWERS = ROOT / "tests/cli/answers.jsonl"
SIGNATURES = ROOT / "bench/signatures.json"
REPIN = "KIBITZER_REPIN" in os.environ


class PinnedResults(CommandTest):
    def signatures(self, *names):
        return {each["name"]: each["signature"] for each in self.json("bench", *names)["workloads"]}

    def answer(self, request):
        answer = untimed(json.loads(self.output("engine --work 50 --seed 1 --threads 1", stdin=request).splitlines()[-1]))
        return {key: value for key, value in answer.items() if key not in ("report", "version")}

    def test_every_workload_has_its_signature(self):
        signatures = self.signatures()
        if REPIN:
            SIGNATURES.write_text(json.dumps(signatures, indent=2) + "\n")
        self.assertEqual(signatures, json.loads(SIGNATURES.read_text()))

    def test_the_portable_instructions_give_the_same_signatures(self):
        self.env["KIBITZER_PORTABLE"] = "1"
        signatures = self.signatures("dots/solve", "dots/best-9x9", "cascadia/brute-all", "cascadia/cascadia-net")
        pinned = json.loads(SIGNATURES.read_text())
        self.assertEqual(signatures, {name: pinned[name] for name in signatures})
        self.assertEqual(len(signatures), 4)

    def test_the_requests_of_the_first_release_have_their_answers(self):
        answers = [self.answer(request) for request in (FORMATS / "requests.jsonl").read_text().splitlines()]
        self.assertEqual([answer for answer in answers if "error" in answer], [])
        if REPIN:
            ANSWERS.write_text("".join(json.dumps(each, ensure_ascii=False, separators=(",", ":")) + "\n" for each in answers))
        for answer, pinned in zip(answers, ANSWERS.read_text().splitlines(), strict=True):
            with self.subTest(id=answer["id"]):
                self.assertEqual(answer, json.loads(pinned))
