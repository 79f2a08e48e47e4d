"""Which packages ./run and ./check ask for on each system, with mocks of apt and Homebrew."""

import json
import os
import shlex
import shutil
import subprocess
import sys

from support import ROOT, CommandTest

# What each system's archive lacks, of the names that scripts/setup.sh has or had.
DEBIAN_12 = ["chromium-browser", "libheif-plugin-libde265"]
DEBIAN_13 = ["chromium-browser", "libboost1.81-dev"]
UBUNTU_24_04 = ["chromium", "chromium-headless-shell", "libboost1.81-dev"]


class Packages(CommandTest):
    def install(self, stage, absent, installed=(), conflicting=(), status=0, **environment):
        """Returns the packages that were added, and what the user was told."""
        mock = shlex.join([sys.executable, "-IS", str(ROOT / "tests/cli/mock_apt.py")])
        programs = {name: f"{mock} {name}" for name in ("apt-get", "apt-cache", "dpkg-query")}
        for name, command in {**programs, "sudo": ""}.items():
            self.write(name, f'#!/bin/sh\nexec {command} "$@"\n')
            (self.folder / name).chmod(0o755)
        self.write("system", json.dumps({"installed": installed, "absent": absent, "conflicting": conflicting}))
        result = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", f"source scripts/setup.sh; install_packages {stage}"],
            cwd=ROOT,
            env={"PATH": f"{self.folder}:{os.environ['PATH']}", "SYSTEM": str(self.folder / "system"), **environment},
            capture_output=True,
            text=True,
        )
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        after = set(json.loads(self.read("system"))["installed"])
        self.assertLessEqual(set(installed), after, "something was removed")
        return after - set(installed), result.stderr

    def test_a_new_system_gets_its_own_boost_and_browser(self):
        shell = "chromium-headless-shell"
        for absent, browser in ((DEBIAN_12, shell), (DEBIAN_13, shell), (UBUNTU_24_04, "chromium-browser")):
            added, told = self.install("check", absent)
            self.assertEqual({name for name in added if "boost" in name or "chromium" in name}, {"libboost-dev", browser})
            self.assertIn(browser, told)

    def test_a_new_system_gets_its_own_decoder_of_heic(self):
        for absent, decoder in ((DEBIAN_12, "libde265-0"), (DEBIAN_13, "libheif-plugin-libde265")):
            added, _ = self.install("run", absent)
            self.assertEqual({name for name in added if "de265" in name}, {decoder})

    def test_any_boost_that_is_installed_will_do(self):
        for boost, others in (("libboost1.74-dev", ["libboost1.81-dev"]), ("libboost1.81-dev", ["libboost-dev"])):
            added, _ = self.install("run", DEBIAN_12, [boost], conflicting=others)
            self.assertIn("libfmt-dev", added)
            self.assertEqual([name for name in added if "boost" in name], [])

    def test_nothing_is_done_when_all_is_there(self):
        added, _ = self.install("run", DEBIAN_13)
        self.assertEqual(self.install("run", DEBIAN_13, [*added, "libboost1.83-dev"]), (set(), ""))

    def test_an_alternative_that_would_remove_something_is_passed_over(self):
        added, _ = self.install("check", DEBIAN_12, ["precious"], conflicting=["chromium-headless-shell"])
        self.assertIn("chromium", added)

    def test_a_browser_of_the_users_own_will_do(self):
        added, _ = self.install("check", UBUNTU_24_04, KIBITZER_CHROMIUM="/opt/chrome")
        self.assertEqual([name for name in added if "chromium" in name], [])

    def test_it_stops_rather_than_remove_anything(self):
        added, told = self.install("run", DEBIAN_12, ["precious"], conflicting=["libfmt-dev"], status=1)
        self.assertEqual(added, set())
        self.assertRegex(told, "run as root: apt-get install .*libfmt-dev")


class Homebrew(CommandTest):
    """./run on a Mac, which has no flock, nproc or `readlink -f`. KIBITZER_BASH can name a bash 3.2, as a Mac has."""

    MOCKS = {
        "brew": '[ "$1" = --prefix ] && echo "$HOME/brew" && exit; shift; for each; do mkdir -p "$HOME/brew/opt/$each"; done',
        "cmake": 'echo "$CMAKE_PREFIX_PATH" >"$HOME/searched"',
        "ninja": """printf '#!/bin/sh\\necho "ran $*"' >build/kibitzer; chmod +x build/kibitzer""",
        "npm": "mkdir -p node_modules",
        "readlink": f'[ $# = 1 ] && exec {shutil.which("readlink")} "$1"',
    }

    def setUp(self):
        super().setUp()
        for folder in ("bin", "my checkout/scripts", "my checkout/web"):
            (self.folder / folder).mkdir(parents=True)
        for name in ("run", "scripts/setup.sh", "scripts/npm-install", "web/package-lock.json"):
            shutil.copy(ROOT / name, self.folder / "my checkout" / name)
        for name in ("cat", "chmod", "cksum", "dirname", "getconf", "grep", "mkdir", "perl"):
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        (self.folder / "bin/bash").symlink_to(shutil.which(os.environ.get("KIBITZER_BASH", "bash")))
        for name, script in self.MOCKS.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
            (self.folder / "bin" / name).chmod(0o755)
        (self.folder / "bin/kibitzer").symlink_to("../my checkout/run")

    def run_linked(self, *words):
        environment = {"PATH": str(self.folder / "bin"), "HOME": str(self.folder), "OSTYPE": "darwin24"}
        return subprocess.run([self.folder / "bin/kibitzer", *words], env=environment, capture_output=True, text=True)

    def test_it_installs_what_is_missing_and_then_builds_and_runs(self):
        (self.folder / "brew/opt/cmake").mkdir(parents=True)
        first = self.run_linked()
        self.assertEqual((first.returncode, first.stdout), (0, "ran serve --open\n"), first.stderr)
        self.assertRegex(first.stderr, "^Installing from Homebrew: boost cli11 fmt .* xxhash\nBuilding Kibitzer.*\n$")
        self.assertEqual(self.read("searched"), f"{self.folder}/brew\n")

        second = self.run_linked("advise", "a b.txt")
        self.assertEqual(second.stdout, "ran advise a b.txt\n")
        self.assertNotIn("Homebrew", second.stderr)

    def test_it_stops_if_homebrew_fails_or_is_absent(self):
        self.write("bin/brew", '#!/bin/sh\n[ "$1" = --prefix ] && echo /nowhere')
        self.assertEqual(self.run_linked().returncode, 1)
        (self.folder / "bin/brew").unlink()
        result = self.run_linked()
        self.assertEqual(result.returncode, 1)
        self.assertIn("Install Homebrew", result.stderr)
        self.assertFalse((self.folder / "my checkout/build").exists())
