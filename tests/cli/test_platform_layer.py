"""Only libs/platform may use the operating system directly, so that a port replaces one folder."""

import re
import unittest

from clients import ROOT

# Portable libraries, and the compilers' own headers. The standard library's headers have neither a dot nor a slash.
PORTABLE = r"(boost|CLI|emscripten|fmt|libexif|libheif|nlohmann|pybind11|SQLiteCpp|webp)/.*"
PORTABLE += r"|(arm_neon|emmintrin|immintrin|jerror|jpeglib|png|qrencode|wasm_simd128|xxhash)\.h"
PORTS = [ROOT / "libs/platform/posix", ROOT / "libs/platform/windows"]


def system_uses(source):
    code = re.sub(r"(?m)(^|\s)//.*", "", source)
    headers = re.findall(r"#\s*include <(csignal|.*?[./].*?)>", code)
    return [
        *(header for header in headers if not re.fullmatch(PORTABLE, header)),
        *re.findall(r'"(platform/posix/|platform/windows/|/proc/|/dev/|/sys/|/bin/)', code),
        # The standard headers also declare much of POSIX.
        *re.findall(r"(?<![\w>)])::(\w+)\(", code),
        # On Windows these two give the text of a narrow code page, and the time on the wall.
        *re.findall(r"std::(getenv|clock)\(", code),
    ]


class PlatformLayer(unittest.TestCase):
    def test_nothing_else_uses_the_system(self):
        uses = {
            str(path.relative_to(ROOT)): system_uses(path.read_text())
            for folder in ("libs", "apps", "python", "include")
            for path in (ROOT / folder).rglob("*")
            if path.suffix in (".cpp", ".h") and path.parent not in PORTS
        }
        self.assertIn("libs/platform/file.h", uses)
        self.assertEqual({path: found for path, found in uses.items() if found}, {})

    def test_each_kind_of_use_is_noticed(self):
        source = '#include <sys/wait.h>\n#include <csignal>\n#include <vector>\nauto x = ::open("/proc/1", std::max(0, 1));'
        self.assertEqual(system_uses(source), ["sys/wait.h", "csignal", "/proc/", "open"])
