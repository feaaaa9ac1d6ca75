"""Seeded changes to a file: to its bytes, to any of its values, or to a value within what its form allows."""

import copy
import re
from random import Random

from battlematrix.battle.effects import all_kinds
from battlematrix.content.reader.value_readers import Either, Fixed, Many, Named, Record, Single, Unread
from battlematrix.content.ruleset import BUILT_IN_TERRAIN

_SCRAPS = [
    *(mark.encode() for mark in "[]{}\"':,#&*!|>-?%@`\\\t\n\r\0;=<é\u2028\ufeff"),
    *(
        b"\xff",
        b"\xff\xfe",
        b"\xed\xa0\x80",
        b"\\ud800",
        b"\\0",
        b"&a ",
        b"*a",
        b"<<: ",
        b"!!binary ",
        b"---\n",
    ),
    *(b"1e999", b"NaN", b"-", b"9" * 30, b"9" * 5000, b"null", b"[" * 3000, b"\xff" * 4, b"\0" * 4),
]
_ODD = [
    *(None, True, False, [], {}, [[]], [None], {"a": "b"}, [1, 2], [[0, 0], [0, 0], [0, 0]]),
    *(0, 1, -1, 2, 7, 0.5, 1e-9, 1e-320, 1000, 10**6, 10**9, 2**63, 10**400, 1e308, -1e308, float("nan")),
    *("", " ", "none", "red", "table", "umpire", "red.1", "..", ".", "a\nb", "\0", "\ud800", "x" * 300, "²"),
]
_WORDS = [
    *("No", "007", "1:30", "null", "none", "~", "{0}", "%s", "<b>&", "a.b", "-", "#", "table", "W" * 200),
    *("É ß 兵 🎲", "a: b #c", "one\n  two \n\n", "a\x85b\u2028c", "\xa0a\u200b", "\ufffe", "```"),
]
_KNOWN = {
    "troop type": ["infantry", "cavalry", "artillery", "civilians", "vehicle", "aircraft"],
    "weapon": ["none", "hand-to-hand", "bow", "rifle", "machine-gun", "rifled-artillery"],
    "kind of terrain": BUILT_IN_TERRAIN,
    "built-in kind of terrain": BUILT_IN_TERRAIN,
    "side": ["red", "blue"],
    "trait given": ["elite", "armoured", "piercing"],
    "trait asked for": ["elite", "not armoured", "vehicle"],
    "unit": ["Shermans", "Marines"],
    "feature": ["The barn", "The tomb"],
    "known objective": ["The farm", "The bridge"],
}
_TYPED = ["0", "1", "50", "100", "359.9", "0.001", "1d6-6", "100d6", "4d6+2", "100000", "#102030", "none"]
_WHATS = [what for kind in all_kinds() for what in kind.whats] + [
    "hits",
    "hand",
    "dummy",
    "smoke",
    "infantry",
]
_SLOW = ("stands", "dummies")
"""The limits of these are probed once, by `benchmarks/faults.py limits`. Here they would take all the time."""


def with_bytes_changed(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 1, 1, 4, 40))
        other = chance.randrange(len(data) + 1)
        middles = (chance.choice(_SCRAPS), chance.randbytes(end - start), data[other : other + 60], b"")
        data = data[:start] + (chance.choice(middles) + data[end:] if chance.random() < 0.93 else b"")
    return data


def with_words_changed(data: bytes, chance: Random) -> bytes:
    """For XML and CSV, whose structure this leaves alone."""
    words = re.split(rb'([<>";,=\r\n]+)', data)
    for _ in range(chance.choice((1, 1, 2, 4))):
        odd = str(chance.choice([*_ODD, *_WORDS, "A1048576", "XFD1", "A1:XFD1048576"])).encode(
            errors="replace"
        )
        words[chance.randrange(0, len(words), 2)] = chance.choice((odd, chance.choice(words[::2])))
    return b"".join(words)


def with_values_changed(root, chance: Random):
    """Of dicts and lists, with no regard for what they mean."""
    root = copy.deepcopy(root)
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        if not (places := list(_places(root))):
            break
        # By key first, or most changes would fall on coordinates.
        title = chance.choice(sorted({title for title, _, _ in places}))
        _, holder, key = chance.choice([place for place in places if place[0] == title])
        old, way = holder[key], chance.randrange(7)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(old))
        elif way == 1:
            holder[chance.choice([*_WORDS, *(title for title, _, _ in places)])] = holder.pop(key)
        elif way == 2 and type(old) in (int, float) and abs(old) < 1e300:
            holder[key] = chance.choice((old + 1, old - 1, -old, old * 1000, old / 1000))
        elif way <= 4:
            holder[key] = copy.deepcopy(
                chance.choice([at[k] for _, at, k in places if type(at[k]) is type(old)])
            )
        else:
            holder[key] = copy.deepcopy(chance.choice(_ODD))
    return root


def _places(holder, title=""):
    for key in holder if isinstance(holder, dict) else range(len(holder)) if isinstance(holder, list) else ():
        inner = key if isinstance(key, str) else f"{title}[]"
        yield inner, holder, key
        yield from _places(holder[key], inner)


def with_odd_but_legal_values(root: dict, form: Record, chance: Random) -> dict:
    """Each suits its own form, so the file is often accepted, and the game has to cope with it."""
    root = copy.deepcopy(root)
    words = sorted({at[key] for _, at, key in _places(root) if isinstance(at[key], str)})
    for _ in range(chance.choice((1, 2, 3, 5))):
        holder, key, inner = chance.choice(list(_slots(root, form, chance)))
        holder[key] = _invented(inner, str(key), words, chance)
    return root


def _slots(value, form, chance):
    """Every place for a value, filled or not, but of a list's items only one."""
    if isinstance(form, Record) and isinstance(value, dict):
        keys = [(key, inner) for key, inner in form.fields.items() if not isinstance(inner, Unread)]
    elif isinstance(form, Named | Many) and isinstance(value, dict | list) and value:
        keys = [(chance.choice(list(value) if isinstance(value, dict) else range(len(value))), form.item)]
    else:
        keys = []
    for key, inner in keys:
        yield value, key, inner
        if isinstance(value, list) or key in value:
            yield from _slots(value[key], inner, chance)


def _invented(form, key, words, chance):
    def another(inner, name=key):
        return _invented(inner, name, words, chance)

    if isinstance(form, Either):
        return another(chance.choice(form.forms))
    if isinstance(form, Fixed):
        return [another(part) for part in form.parts]
    if isinstance(form, Many):
        return [another(form.item) for _ in range(chance.choice((0, 1, 2, 3, 4)))]
    if isinstance(form, Named):
        return {another(form.name): another(form.item) for _ in range(chance.randrange(3))}
    if isinstance(form, Record):
        wanted = (name for name in form.fields if name in form.required or chance.random() < 0.2)
        return {name: another(form.fields[name], name) for name in wanted}
    return _single(form, key, words, chance) if isinstance(form, Single) else ""


def _single(form, key, words, chance):
    if form.choices or form.vocabulary:
        return chance.choice(form.choices or _KNOWN[form.vocabulary])
    if form.within:
        least, most = form.within.least, 40 if key in _SLOW else form.within.most
        usual = (
            min(max(number, least), most)
            for number in (0, 1, 2, chance.randint(1, 24), chance.randint(1, 24))
        )
        return chance.choice([least, most, *usual])
    for _ in range(30):
        text = chance.choice(_WHATS if key == "what" else chance.choice((_WORDS, _TYPED, words)))
        try:
            form.parse(text)
        except ValueError:
            continue
        break
    return text
