"""The versions of the files that the program writes for itself, and the way up from older ones."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from battlematrix.disk.atomic_write import patiently, write_whole

Record = dict[str, Any]
Kind = Literal["game", "links", "settings", "draft", "unsent"]


def _game_to_2(record: Record) -> Record:
    """Format 2 adds actions, events and fields. A battle's log lines gain facts that were only in their words."""
    earlier: Record = {}
    # Whatever is damaged here is left for the reader of the step to report.
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        for event in record.get("events", ()):
            if "audience" in (told := event.get("Told", {})):
                told["line"] |= _kind_in_format_1(told["line"]) | _loss_in_format_1(told["line"], earlier)
                earlier = {}
            else:
                earlier |= event
    return record


_KINDS_IN_FORMAT_1 = {
    "dummy": ("reveal", r".* was a dummy\."),
    "disordered": ("morale", r".* became Disordered: .*"),
    "move-stopped": ("note", r"Something has held up that move\. .*"),
    "volley-stopped": ("note", r"Something has stopped .* from firing at that\."),
    "umpires-note": ("note", r"The umpire, to .*: “.*”"),
}
_LOSS_IN_FORMAT_1 = re.compile(
    r"That was the end of (?P<ended>.*)\.|(?P<destroyed>.*) was destroyed\.|(?P<back>.*) came back\."
    r"|(?P<unit>.*?) (?P<verb>lost|took|gained) (?P<number>\d+) (?P<thing>stand|hit marker)s?(?:[.,]|(?P<cause> \()).*"
)


def _kind_in_format_1(line: Record) -> Record:
    for kind, (topic, words) in _KINDS_IN_FORMAT_1.items():
        if line.get("topic", "note") == topic and re.fullmatch(words, line["text"]):
            return {"kind": kind}
    return {}


def _loss_in_format_1(line: Record, earlier: Record) -> Record:
    """`earlier` has the events since the last log line, by name."""
    topic, found = line.get("topic", "note"), _LOSS_IN_FORMAT_1.fullmatch(line["text"])
    name = found["ended"] or found["destroyed"] or found["back"] or found["unit"] if found else ""
    if topic == "loss":
        return {"unit": name, "lost": len(earlier.get("StandsFell", line).get("places", ()))}
    if not found or topic != "note" or line.get("side") == "umpire":
        return {}
    if "StandsRose" in earlier:
        return {"unit": name, "lost": -earlier["StandsRose"]["count"]}
    if found["cause"] and (found["verb"] == "lost") == (found["thing"] == "stand"):
        return {}  # An effect harmed only stands that were already marked, or the topic would be "loss".
    if found["thing"] == "stand":
        return {"unit": name, "lost": int(found["number"]) * (-1 if found["verb"] == "gained" else 1)}
    units = [earlier[each]["unit"] for each in ("UnitAppeared", "UnitChanged") if each in earlier]
    units += earlier.get("CounterChanged", {}).get("counter", {}).get("secret", {}).get("units", [])
    hits = [stand.get("hits", 0) for unit in units if unit["name"] == name for stand in unit["stands"]]
    if found["back"]:
        return {"unit": name, "lost": -hits.count(0)}
    # The step does not say which stands the markers came off or went on. Most often a stand has just one.
    if found["verb"] == "lost":
        return {"unit": name, "lost": -min(int(found["number"]), hits.count(0))}
    return {"unit": name, "lost": min(int(found["number"]), hits.count(1))}


UPGRADES: dict[Kind, list[Callable[[Record], Record]]] = {
    "game": [_game_to_2],
    "links": [],
    "settings": [],
    "draft": [],
    "unsent": [],
}
"""To change a format, add here what turns a record of the last one into a record of the new. That raises its number.

A game's records are its header and each of its steps.
"""


class NewerFormat(Exception):
    """A later version of the program wrote the file, and this one must leave it as it is."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record


def format_of(kind: Kind) -> int:
    return 1 + len(UPGRADES[kind])


def upgraded(kind: Kind, version: object, record: Record) -> Record:
    """Raises NewerFormat, or ValueError if the version is not one."""
    if type(version) is not int or version < 1:
        raise ValueError("not a format")
    if version > format_of(kind):
        raise NewerFormat(record)
    for upgrade in UPGRADES[kind][version - 1 :]:
        record = upgrade(record)
    return record


def read_record(kind: Kind, path: Path) -> Record:
    """A small JSON file, in today's format. Raises NewerFormat, OSError, or ValueError if it is damaged."""
    try:
        record = json.loads(patiently(path.read_bytes))
    except RecursionError:
        record = None
    if not isinstance(record, dict):
        raise ValueError("not a record")
    return upgraded(kind, record.pop("format", 1), record)


def salvage_record(kind: Kind, path: Path, keys: Iterable[str]) -> Record:
    """Those of the keys whose own values are whole, from a damaged file. Raises NewerFormat or OSError."""
    data, record = patiently(path.read_bytes), {}
    text = data.decode(json.detect_encoding(data), errors="replace")
    for key in ("format", *keys):
        if found := re.search(rf'"{re.escape(key)}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                record[key] = json.JSONDecoder().raw_decode(text, found.end())[0]
    with suppress(ValueError):
        return upgraded(kind, record.pop("format", 1), record)
    return record


def write_record(kind: Kind, path: Path, record: Record, private: bool = False, synced: bool = True) -> None:
    """Raises OSError."""
    text = json.dumps({"format": format_of(kind), **record}, indent=2, default=str)
    write_whole(path, f"{text}\n".encode(), overwrite=True, private=private, synced=synced)
