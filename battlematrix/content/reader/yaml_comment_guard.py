"""Keeps the `#` of `Battery #1` in the name, where YAML would start a comment.

Each such sign is swapped for a placeholder before parsing, and swapped back in the parsed values.
"""

import re

TEXT_KEYS = frozenset(
    {
        *("name", "unit", "players", "credit", "value", "briefing", "text", "says", "summary", "id", "side"),
        *("first", "oldest", "opener", "facts", "questions", "plot", "weather", "description", "secret"),
        *("area", "places", "place", "next-to", "to", "how", "controller", "party", "office", "treasures"),
        *("problems", "advantages", "jobs", "between", "around", "passes"),
    }
)
"""The keys that hold names, references to names or prose. After any other, `#` always starts a comment."""

_PLACEHOLDER = "\ufdd0"  # Unicode reserves this for a program's own use.
_TOKEN = re.compile(
    r"""(?P<quoted>(?<![^\s\[{,])(?:"(?:[^"\\\n]|\\.)*+"(?!\w)|'(?:[^'\n]|'')*+'(?!\w)))"""
    r"|(?P<colon>:(?=\s))|(?P<sign>(?<![^\s\[,])#)|(?P<open>[\[{])|(?P<close>[\]}])|(?P<comma>,)|(?P<end>\n)"
)
_ENDS_AS_KEY = re.compile(r"[^:#,\n]{0,200}:\s")


def protect(text: str) -> str:
    """`text` with a placeholder for each `#` that is inside a name and before a digit."""
    if not re.search(r"#\d", text):
        return text
    letters = list(text)
    key, outer_keys = "", list[str]()
    start, position = 0, 0  # `start` is where the value or key that is being scanned began.
    after_key = False
    while token := _TOKEN.search(text, position):
        kind, position = token.lastgroup, token.end()
        before = text[max(start, token.start() - 400) : token.start()].strip().lstrip("- ")
        if kind == "sign":
            is_key = not after_key and bool(before) and bool(_ENDS_AS_KEY.match(text, position))
            if text[position : position + 1].isdecimal() and (is_key or _is_text(key, before, after_key)):
                letters[token.start()] = _PLACEHOLDER
            else:
                position = text.find("\n", position) % (len(text) + 1)
            continue
        if kind == "colon":
            key = re.sub(r"[\s_]+", "-", before.strip("\"'").lower())
        elif kind == "open" and (outer_keys or not before or re.fullmatch(r"&\S+", before)):
            outer_keys.append(key)
        elif kind == "close" and outer_keys:
            key = outer_keys.pop()
        elif kind == "quoted" and before:
            position = token.start() + 1  # A quotation mark inside plain text quotes nothing.
            continue
        elif kind != "end" and not (kind == "comma" and outer_keys):
            continue
        start, after_key = position, kind == "colon"
    return "".join(letters)


def restore(value: str) -> str:
    return value.replace(_PLACEHOLDER, "#")


def _is_text(key: str, before: str, after_key: bool) -> bool:
    """Whether `before`, the part of a value that precedes a `#`, is unquoted text."""
    if key not in TEXT_KEYS or before.startswith(("'", '"', "|", ">", "*")):
        return False
    return any(map(str.isalpha, before)) or (after_key and key in ("name", "unit"))
