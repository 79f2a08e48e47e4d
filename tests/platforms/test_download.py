"""A download for Linux, unpacked. scripts/check-platforms runs these, with build/kibitzer as the reference."""

import json
import os
import subprocess
import urllib.request
from pathlib import Path

import test_old_processor
from clients import ROOT, untimed
from support import DOTS, PHOTO, CommandTest
from test_install import LIBRARIES, licences_in, run

DOWNLOAD = Path(os.environ["KIBITZER_DOWNLOAD"])
COMMAND = os.environ.get("KIBITZER_EMULATED", str(DOWNLOAD))
SAMPLES = ROOT / "tests/image/samples"


class Contents(CommandTest):
    def test_it_asks_for_no_loader_and_no_library(self):
        headers = run("readelf", "--program-headers", "--dynamic", DOWNLOAD)
        self.assertIn("LOAD", headers)
        self.assertNotRegex(headers, "INTERP|NEEDED")

    def test_it_has_the_version_and_every_licence(self):
        self.assertEqual(run(COMMAND, "--version"), "kibitzer " + run(ROOT / "scripts/version"))
        self.assertEqual((DOWNLOAD.parent / "LICENSE.txt").read_text(), (ROOT / "LICENSE").read_text())
        notices = licences_in(DOWNLOAD.parent / "third-party-notices.txt")
        wanted = {*LIBRARIES.values(), "glibc", "libc++", "ncurses", "preact", "zlib", "/usr/share/common-licenses/LGPL-2.1"}
        self.assertEqual(wanted - set(notices), set())

    def test_it_says_what_to_do_with_a_heic_file(self):
        result = subprocess.run([COMMAND, "scan", SAMPLES / "plain.heic"], capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("this download of Kibitzer cannot read HEIC files: save the photo as JPEG", result.stderr)


class EmptySystem(CommandTest):
    """The command is the only program, and there is no /etc, /lib, /proc or /tmp."""

    def alone(self, *words):
        system = ["--ro-bind", DOWNLOAD, "/kibitzer", "--ro-bind", ROOT / "examples", ROOT / "examples"]
        system += ["--dev", "/dev", "--bind", self.folder, "/home"]
        system += ["--clearenv", "--setenv", "HOME", "/home", "--chdir", "/home"]
        return ["bwrap", "--die-with-parent", *system, "/kibitzer", *words]

    def test_it_advises_and_reads_a_photo(self):
        self.assertIn("Advice for", run(*self.alone("advise", DOTS, "--work", "100")))
        self.assertEqual(run(*self.alone("scan", PHOTO)), self.output("scan", PHOTO))

    def test_it_reads_every_encoding(self):
        for encoding in ("utf-16", "cp1252"):
            (self.folder / "game.txt").write_bytes("size: 2×2\n".encode(encoding))
            self.assertEqual(run(*self.alone("score", "game.txt")), self.output("score game.txt"))

    def test_it_serves_the_app(self):
        with subprocess.Popen(self.alone("serve", "--port", "0"), stdout=subprocess.PIPE, text=True) as server:
            try:
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                self.assertIn(b"Kibitzer", direct.open(server.stdout.readline().strip()).read())
            finally:
                server.kill()


class SameAnswers(test_old_processor.OldProcessor):
    command = [COMMAND]

    def test_it_reads_the_same_from_a_photo(self):
        os.symlink(PHOTO, self.folder / "photo.jpg")
        self.assertEqual(untimed(json.loads(self.emulated("scan photo.jpg --json"))), untimed(self.json("scan photo.jpg")))
