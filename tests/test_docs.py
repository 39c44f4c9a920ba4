"""The manual's links lead somewhere, and the files and tools that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def links(page):
    """The file and the anchor of each link within the project."""
    for target in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@each_page
def test_every_link_leads_somewhere(page):
    assert [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ] == []


@each_page
def test_every_file_and_tool_that_is_named_exists(page):
    text = page.read_text("utf-8")
    paths = re.findall(
        r"\b(?<![/.])(?:app|benchmarks|docs|resources|tests|tools)/[\w./<>*-]+", text
    )
    paths += [
        module.replace(".", "/") + "*"
        for module in re.findall(r"\b(?:benchmarks|tools)(?:\.\w+)+", text)
    ]
    # A name in capitals or angle brackets stands for any.
    patterns = {re.sub(r"<\w+>|\b[A-Z]{4}\b", "*", path).rstrip("./") for path in paths}
    assert [pattern for pattern in sorted(patterns) if not any(ROOT.glob(pattern))] == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {path for path, _ in links(README)} == {README}
