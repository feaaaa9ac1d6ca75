"""The page keeps to what a television with Chromium 69 has."""

import re
from pathlib import Path

from battlematrix import phones

PAGE = Path(phones.__file__).with_name("page")
NEWER_SCRIPT = (
    r"\?\.\D|\?\?|\|\|=|&&=|\b(globalThis|structuredClone|queueMicrotask)\b"
    r"|\.(replaceChildren|replaceAll|at|fromEntries|findLast|matchAll|allSettled|hasOwn|toSorted|roundRect)\("
)


def test_the_scripts_use_nothing_newer():
    texts = {path.name: path.read_text(encoding="utf-8") for path in PAGE.glob("*.js")}
    assert "main.js" in texts
    assert [name for name, text in texts.items() if re.search(NEWER_SCRIPT, text)] == []


def test_a_newer_style_follows_a_plain_one():
    styles = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.css"))
    styles = re.sub(r"/\*[\s\S]*?\*/|@supports.*|.*\.cramped.*", "", styles)
    assert not re.search(r"\b(inset|margin-inline|padding-inline):", styles)
    newer = list(re.finditer(r"([\w-]+):[^;{}]*\b(min|max|clamp)\(", styles))
    assert newer
    for each in newer:
        assert re.search(rf"{each[1]}:[^;{{}}]*;\s*$", styles[: each.start()][-200:]), each[0]
