"""Stands in for apt-get, apt-cache and dpkg-query: mock_apt.py PROGRAM ARGUMENTS...

The system is the JSON file that $SYSTEM names. It has the packages that are `installed`, those that are `absent` from
the archive, and those that are `conflicting` with something installed.
"""

import json
import os
import sys
from fnmatch import fnmatch
from pathlib import Path

path = Path(os.environ["SYSTEM"])
system = json.loads(path.read_text())
program, *words = sys.argv[1:]
names = [word for word in words if not word.startswith("-") and "=" not in word]

if program == "dpkg-query":
    found = [package for package in system["installed"] if any(fnmatch(package, name) for name in names)]
    for package in found:
        print(package, "installed")
    sys.exit(0 if found else 1)

action, *packages = names
if action == "update":
    system["updated"] = True
elif action == "policy":
    print("  Candidate:", "1.0" if system.get("updated") and packages[0] not in system["absent"] else "(none)")
elif not system.get("updated") or set(packages) & set(system["absent"]):
    sys.exit("E: Unable to locate package")
elif set(packages) & set(system["conflicting"]):
    if "--no-remove" in words:
        sys.exit("E: Packages need to be removed but remove is disabled.")
    system["installed"] = packages
elif "--simulate" not in words:
    system["installed"] += packages
path.write_text(json.dumps(system))
