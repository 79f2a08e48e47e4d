"""Checks messages/ against itself and against the C++ sources, since many a message is rarely shown."""

import json
import re
import unittest
from collections import Counter

from clients import ROOT

LANGUAGES = sorted(folder.name for folder in (ROOT / "messages").iterdir() if folder.is_dir())
STRING = r'"(?:[^"\\\n]|\\.)*"'


def entries(language, *patterns):
    files = [path for pattern in patterns for path in (ROOT / "messages" / language).glob(pattern)]
    return [pair for path in files for pair in json.loads(path.read_text(), object_pairs_hook=list)]


def names_in(entry):
    forms = [entry] if isinstance(entry, str) else [form for _, form in entry] + ["{count}"]
    return set(re.findall(r"(?<!\{)\{(\w+)\}", " ".join(forms)))


def argument_names(source, start):
    """The names in the list `{{"a", ...}, {"b", ...}}` that opens at `start`."""
    names, depth, previous = set(), 0, ""
    for token in re.compile(STRING + r"|'(?:[^'\\]|\\.)'|[{}]").finditer(source, start):
        if depth == 2 and previous == "{":
            names.add(token[0].strip('"'))
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        previous = token[0]
        if depth == 0:
            return names
    raise ValueError("the list is not closed")


class Catalogue(unittest.TestCase):
    maxDiff = None
    engine = dict(entries("en", "*.json", "engine/*.json"))
    sources = {
        path: path.read_text()
        for folder in ("libs", "apps", "python")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".cpp", ".h")
    }

    def test_no_code_is_given_twice(self):
        for language in LANGUAGES:
            for side in ("engine", "page"):
                counts = Counter(code for code, _ in entries(language, "*.json", f"{side}/*.json"))
                self.assertEqual([code for code, count in counts.items() if count > 1], [], language)

    def test_every_language_has_every_message_with_the_same_arguments(self):
        for pattern in ("*.json", "engine/*.json", "page/*.json"):
            english = {code: names_in(entry) - {"count"} for code, entry in entries("en", pattern)}
            for language in LANGUAGES:
                translated = {code: names_in(entry) - {"count"} for code, entry in entries(language, pattern)}
                self.assertEqual(translated, english, language)

    def test_every_message_in_the_sources_has_its_entry_and_its_arguments(self):
        faults = []
        for path, source in self.sources.items():
            for call in re.finditer(r'\bMessage(?: \w+)?\(\s*"([\w.-]+)"(\)|,\s*(?=\{))', source):
                given = set() if call[2] == ")" else argument_names(source, call.end())
                if call[1] not in self.engine:
                    faults.append(f"{path.name}: no entry {call[1]}")
                elif missing := names_in(self.engine[call[1]]) - given:
                    faults.append(f"{path.name}: {call[1]} lacks {missing}")
        self.assertEqual(faults, [])

    def test_every_entry_of_the_engine_is_used(self):
        """A code that is put together counts as used if its start, up to a dot, is in the sources."""
        literals = {word for source in self.sources.values() for word in re.findall(r'"([\w.-]+)["{]', source)}
        starts = tuple(word for word in literals if re.fullmatch(r"\w.*\.", word))
        codes = [code for code, _ in entries("en", "engine/*.json")]
        self.assertEqual([code for code in codes if code not in literals and not code.startswith(starts)], [])
