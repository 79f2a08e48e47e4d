"""The one version number, and the tag that must match it."""

import shutil
import subprocess

from support import ROOT, CommandTest


class Version(CommandTest):
    def test_the_command_has_the_version_of_the_script(self):
        self.assertEqual(self.output("--version"), "kibitzer " + subprocess.check_output(ROOT / "scripts/version", text=True))

    def test_a_tag_must_match_the_version_and_the_changelog(self):
        (self.folder / "scripts").mkdir()
        script = shutil.copy(ROOT / "scripts/version", self.folder / "scripts")
        self.write("CMakeLists.txt", "project(kibitzer VERSION 1.2.0 LANGUAGES CXX)\n")
        for tag, newest, complaint in (
            ("v1.2.0", "1.2.0", ""),
            ("v1.2", "1.2.0", "The tag is v1.2, but CMakeLists.txt has the version 1.2.0, whose tag is v1.2.0.\n"),
            ("v1.2.0", "Unreleased", 'The first section of CHANGELOG.md is "Unreleased", and must be "1.2.0".\n'),
        ):
            self.write("CHANGELOG.md", f"# Changelog\n\n## {newest}\n\n## 1.1.0\n")
            result = subprocess.run([script, tag], capture_output=True, text=True)
            self.assertEqual((result.returncode, result.stderr), (1 if complaint else 0, complaint))
