"""The links between the docs, and from the sources to the docs."""

import re
import unittest

from clients import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    maxDiff = None

    def test_every_link_leads_somewhere(self):
        broken = []
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]*))?\)", prose(page)):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])

    def test_every_page_is_listed_in_the_readme(self):
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme], [])

    def test_the_sources_name_only_pages_that_exist(self):
        folders = ("apps", "include", "libs", "python", "scripts", "web/src")
        sources = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
        named = {page for path in sources for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(errors="replace"))}
        self.assertEqual([page for page in named if not (ROOT / page).exists()], [])
