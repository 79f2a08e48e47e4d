"""Only the networks' own code may see behind Cascadia's evaluator interface, so that another can take their place."""

import re
import unittest

from clients import ROOT

NETWORKS = ("cascadia/eval/", "cascadia/train/network/")


class EvaluatorBoundary(unittest.TestCase):
    def test_nothing_else_includes_the_networks(self):
        users = {
            path.relative_to(ROOT).as_posix().removeprefix("libs/")
            for folder in ("libs", "apps", "python")
            for path in (ROOT / folder).rglob("*")
            if path.suffix in (".cpp", ".h")
            for included in re.findall(r'#include "(.*)"', path.read_text())
            if included.startswith(NETWORKS)
        }
        self.assertIn("cascadia/eval/model.cpp", users)
        self.assertEqual([user for user in users if not user.startswith(NETWORKS)], [])
