"""The manual's examples run, and its links lead somewhere."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from compilers import SAMPLES, shell, write

PAGES = [SAMPLES.parent / "README.md", SAMPLES / "README.md", *sorted((SAMPLES.parent / "docs").glob("*.md"))]
BLOCK = re.compile(r"(<!-- slow -->\n)?```(sh|python)\n(.*?)```", re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name)
@pytest.mark.timeout(600)
def test_the_examples_run(page):
    shutil.copytree(SAMPLES, "samples", ignore=shutil.ignore_patterns("*.reduced.*"))
    for slow, language, text in BLOCK.findall(page.read_text()):
        if named := re.match(r"# (\w+\.py)\n", text):
            write(named[1], text)
        elif not slow:
            done = shell(f"set -e\n{text}" if language == "sh" else f"{sys.executable} {write('example.py', text)}")
            assert done.returncode == 0, f"{text}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / Path(path) if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_stands_in_a_block_that_nothing_runs(page):
    for text in re.findall(r"```text\n(.*?)```", page.read_text(), re.S):
        assert not re.search(r"^(?:irreduce|git|make|python|#!)", text, re.M), text
