import os
import re
import shutil
import subprocess
import unittest
import urllib.request
from pathlib import Path

from support import KIBITZER, ROOT, CommandTest

BUILD = Path(KIBITZER).parent

# Each library's package, with its name in the notices.
LIBRARIES = {
    "libboost-dev": "Boost",
    "libcli11-dev": "CLI11",
    "libedit-dev": "libedit",
    "libexif-dev": "libexif",
    "libfmt-dev": "fmt",
    "libheif-dev": "libheif",
    "libjpeg-dev": "libjpeg-turbo",
    "libpng-dev": "libpng",
    "libqrencode-dev": "libqrencode",
    "libsqlite3-dev": "SQLite",
    "libsqlitecpp-dev": "SQLiteCpp",
    "libwebp-dev": "libwebp",
    "libxxhash-dev": "xxHash",
    "nlohmann-json3-dev": "nlohmann-json",
}


def run(*words, **options):
    return subprocess.run(list(map(str, words)), check=True, capture_output=True, text=True, **options).stdout


def licences_in(path):
    _, *parts = re.split(r"^==== (.+) ====$", path.read_text(), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2]))


class Installed(CommandTest):
    def expect_licences(self, notices):
        for library, text in notices.items():
            self.assertRegex(text, "(?i)permission is hereby granted|redistribution and use|public.domain", library)
            self.assertLess(len(text), 50_000, library)

    def expect_whole(self, prefix):
        command, examples = prefix / "bin/kibitzer", prefix / "share/doc/kibitzer/examples"
        for example in ("dots.txt", "cascadia.txt"):
            self.assertIn("Advice for", run(command, "advise", "--work", 100, examples / example, cwd="/"))
        self.assertIn("exactly 0", run(command, "solve", "--size", "4x4", "--work", 1000, cwd="/"))
        self.assertIn(".SS \\&review", run("zcat", "--force", *(prefix / "share/man/man1").glob("kibitzer.1*")))
        notices = licences_in(prefix / "share/doc/kibitzer/third-party-notices.txt")
        self.assertEqual(set(notices), {*LIBRARIES.values(), "preact", "uqr"})
        for library, author in {"fmt": "Zverovich", "nlohmann-json": "Lohmann", "CLI11": "Schreiner", "preact": "Miller"}.items():
            self.assertIn(author, notices[library])
        self.expect_licences(notices)
        with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, cwd="/", env=self.env) as server:
            try:
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                self.assertIn(b"Kibitzer", direct.open(server.stdout.readline().strip()).read())
            finally:
                server.kill()

    def test_it_runs_after_the_prefix_is_moved(self):
        run("cmake", "--install", BUILD, "--prefix", self.folder / "here")
        prefix = (self.folder / "here").rename(self.folder / "moved away")
        self.expect_whole(prefix)

        project = shutil.copytree(prefix / "share/doc/kibitzer/examples/cpp", self.folder / "project")
        (project / "manual.cpp").write_text((ROOT / "docs/reference/library.md").read_text().split("```")[1].removeprefix("cpp"))
        with (project / "CMakeLists.txt").open("a") as lists:
            lists.write("add_executable(manual manual.cpp)\ntarget_link_libraries(manual kibitzer::kibitzer)\n")
        run("cmake", "-G", "Ninja", "-S", project, "-B", project / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
        run("cmake", "--build", project / "build")
        self.assertIn("24 legal moves\nBest play ends in a margin of -3\n", run(project / "build/example"))
        self.assertRegex(run(project / "build/manual"), r"^[a-d]\d-[a-d]\d: \w")

    def test_the_library_exports_nothing_internal(self):
        symbols = run("nm", "--dynamic", "--demangle", "--defined-only", BUILD / "libkibitzer.so")
        self.assertEqual(set(re.findall(r"^\w+ [TDRB] (\w+::\w+)", symbols, re.MULTILINE)), {"kibitzer::api"})

    def test_another_project_can_take_in_the_source(self):
        # Only as far as its own code. scripts/check-packages builds it whole, from a clone.
        build = self.folder / "build"
        taken_in = ["-DKIBITZER_REPOSITORY=unused", f"-DFETCHCONTENT_SOURCE_DIR_KIBITZER={ROOT}"]
        run("cmake", "-G", "Ninja", "-S", ROOT / "examples/cpp", "-B", build, *taken_in)
        run("ninja", "-C", build, "CMakeFiles/example.dir/main.cpp.o")
        commands = run("ninja", "-C", build, "-t", "commands")
        self.assertRegex(commands, r"-O3 .*solver/alpha_beta/search.cpp")
        self.assertNotRegex(commands, "npm|libs/server")

    @unittest.skipUnless(shutil.which("lintian"), "needs Debian's tools")
    def test_the_debian_package_holds_it_all(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("*.deb")
        for library in ("libedit", "libheif", "libjpeg"):
            self.assertIn(library, run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.expect_whole(self.folder / "root/usr")
        self.assertTrue((self.folder / "root/usr/lib/cmake/kibitzer/kibitzerConfig.cmake").exists())
        lintian = subprocess.run(["lintian", "--fail-on", "error,warning", package], capture_output=True, text=True)
        self.assertEqual(lintian.returncode, 0, lintian.stdout + lintian.stderr)

    def test_every_library_that_run_installs_has_a_notice(self):
        entries = run("bash", "-c", 'source scripts/setup.sh; echo "${run_packages[*]}"', cwd=ROOT).split()
        self.assertEqual({name for name in entries if name.endswith("-dev") and "*" not in name}, set(LIBRARIES))

    @unittest.skipUnless((BUILD / "python").exists(), "needs the Python module")
    def test_what_goes_into_the_wheel_has_its_notices(self):
        run("cmake", "--install", BUILD, "--component", "python", "--prefix", self.folder)
        notices = licences_in(self.folder / "kibitzer/third-party-notices.txt")
        decoders = {"libexif", "libheif", "libjpeg-turbo", "libpng", "libwebp"}
        self.assertEqual(set(notices), {"Boost", "fmt", "nlohmann-json", "pybind11", "xxHash", *decoders})
        self.expect_licences(notices)

    def test_bash_completes_commands_flags_and_values(self):
        self.write("completion", self.output("--completion"))
        script = '. ./completion; COMP_WORDS=(kibitzer "$@"); COMP_CWORD=$#; _kibitzer; echo "${COMPREPLY[@]}"'
        for typed, offered in {"rev": "review", "review --rep": "--report", "advise --goal b": "base", "play c": "cascadia", "play --bot gr": "greedy", "score exa": ""}.items():
            self.assertEqual(run("bash", "-c", script, "bash", *typed.split(), cwd=self.folder).strip(), offered)


class Readme(CommandTest):
    def test_its_commands_work(self):
        os.symlink(ROOT / "examples", self.folder / "examples")
        lines = re.findall(r"\./run ([^`#\n]*[^`#\s])", (ROOT / "README.md").read_text())
        self.assertGreater(len(lines), 8)
        for line in lines:
            # The server has tests of its own, and would not end.
            if not line.startswith("serve"):
                self.assertNotEqual(self.output(line), "", line)
