"""Errors, warnings and doubts follow --language, in every command."""

import re

from support import DOTS, CommandTest


class Language(CommandTest):
    def test_every_command_words_a_wrong_use(self):
        commands = re.findall(r"^  ([a-z-]+)  ", self.output("--help").split("Examples:")[0], re.MULTILINE)
        self.assertIn("score", commands)
        for command in commands:
            errors = self.refusal(f"{command} --no-such-flag --language id")
            self.assertIn(f"Lihat 'kibitzer {command} --help'.", errors)

    def test_a_missing_argument_is_named(self):
        self.assertIn("kibitzer: FILE is required\n", self.refusal("score"))
        self.assertIn("kibitzer: FILE harus diberikan\n", self.refusal("score --language id"))

    def test_an_unknown_language_is_refused(self):
        self.assertIn("--language must be en (English) or id (Indonesian)", self.refusal("score --language xx", DOTS))

    def test_an_error_in_a_file_keeps_its_place_and_words_its_cause(self):
        self.write("game.txt", "size: 2x2\nmoves: a1-b1 a1-b1\n")
        for command in ("score", "advise", "solve", "compare", "review", "play", "puzzles"):
            self.assertEqual(
                self.refusal(f"{command} game.txt --language id"),
                "game.txt:2: langkah 2: a1-b1 sudah digambar; setiap garis hanya dapat digambar sekali\n",
                command,
            )

    def test_warnings_and_doubts_name_animals_and_players_in_the_language(self):
        output, errors = self.call("score - --language id", stdin="game: cascadia\n> m(B)F\nf/w(EHF) p\\r(BS)\n")
        self.assertIn("<stdin>:2: peringatan: m(B) di 1,1 pada papan Pemain 1 tidak dapat menampung rubah", errors)
        self.assertIn("jumlah pemain tidak diberikan", output)

    def test_the_hint_for_too_many_bots_does_not_depend_on_the_language(self):
        bots = " random" * 7
        self.assertIn("dengan --players, bot bergantian", self.refusal(f"match dots --bots{bots} --language id"))
        self.assertNotIn("--players", self.refusal(f"match dots --bots{bots} --size 99x1 --language id"))
