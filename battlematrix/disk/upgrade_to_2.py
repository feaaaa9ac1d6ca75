"""Turns the records of a saved game of format 1 into those of format 2."""

import re
from contextlib import suppress
from typing import Any

Record = dict[str, Any]

RETIRED_ADVISER_KEYS = (
    "several_units",
    "army",
    "drastic",
    "drastic_effects",
    "drastic_modifier",
    "drastic_turns",
)
"""Settings that the size of an argument replaced. Old files may hold them, and they are ignored."""


def game_to_2(record: Record) -> Record:
    """Format 2 adds actions, events and fields, and has no place for some of the adviser's keys."""
    return {key: _without_retired_keys(value, key) for key, value in _with_log_facts(record).items()}


def _without_retired_keys(value: Any, key: str = "") -> Any:
    """Drops the retired keys at any depth. An effect that changed one of them becomes a note."""
    if isinstance(value, list):
        return [_without_retired_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    if key == "adviser" and "cited" in value:
        return {name: each for name, each in value.items() if name not in RETIRED_ADVISER_KEYS}
    if "kind" in value and value.get("what") in [f"adviser.{each}" for each in RETIRED_ADVISER_KEYS]:
        return value | {"kind": "note", "what": "", "value": f"{value['what']} becomes {value.get('value')}"}
    return {name: _without_retired_keys(each, name) for name, each in value.items()}


def _with_log_facts(record: Record) -> Record:
    """A battle's log lines gain facts that were only in their words."""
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
