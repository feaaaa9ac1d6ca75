"""Reading a ruleset: checking all that the rules rely on."""

from collections.abc import Collection
from itertools import pairwise

from battlematrix.content import library
from battlematrix.content.files.effects import check_ready_made
from battlematrix.content.files.named import RulesReader
from battlematrix.content.markers import Vocabulary
from battlematrix.content.reader.draft import Draft
from battlematrix.content.reader.findings import Findings
from battlematrix.content.reader.sources import RULESET, Document
from battlematrix.content.reader.tree import Scalar
from battlematrix.content.ruleset import BANDS, BUILT_IN_TERRAIN
from battlematrix.content.words import nearest, quoted

_SECTIONS: dict[Vocabulary, str] = {"troop type": "troops", "weapon": "weapons", "kind of terrain": "terrain"}


def rules_of(owner: Draft, findings: Findings) -> Draft | None:
    """The ruleset that a scenario or an army gives as `rules`: a name, a file or a mapping of changes."""
    place, default = owner.where("rules"), str(library.bundled("rulesets")[library.DEFAULT_RULES])
    node = owner.get("rules") or Scalar(place.file, 1, "")
    return _checked(_reader(findings).given(node, place, default), findings)


def read_ruleset(document: Document, findings: Findings) -> Draft | None:
    return _checked(_reader(findings).in_file(document), findings)


def vocabularies(rules: Draft | None) -> dict[Vocabulary, Collection[str]]:
    """The words that a ruleset defines, as far as it could be read."""
    known: dict[Vocabulary, Collection[str]] = {"built-in kind of terrain": BUILT_IN_TERRAIN}
    for vocabulary, section in _SECTIONS.items():
        if rules and rules.get(section):
            known[vocabulary] = rules.get(section).values
    return known


def definition(rules: Draft | None, section: str, name: str | None) -> Draft | None:
    """One troop type, weapon or kind of terrain, if the ruleset has it."""
    definitions: Draft | None = rules.get(section) if rules else None
    found: Draft | None = definitions.get(name) if definitions and name else None
    return found


def _reader(findings: Findings) -> RulesReader:
    return RulesReader(RULESET, findings, library.DEFAULT_RULES, _check_sections)


def _check_sections(rules: Draft, changes: Draft, findings: Findings) -> None:
    for vocabulary, section in _SECTIONS.items():
        if rules.get(section) and changes.get(section):
            _check_additions(vocabulary, rules.get(section), changes.get(section), findings)


def _check_additions(vocabulary: Vocabulary, old: Draft, changes: Draft, findings: Findings) -> None:
    """A misspelt name would otherwise add something new, and leave what was meant unchanged."""
    for name, new in list(changes.values.items()):
        if new is None or name in old.values:
            continue
        lacks = new.missing() or (
            ["shape"] if vocabulary == "kind of terrain" and not new.get("shape") else []
        )
        if lacks and (meant := nearest(name, old.values, 0.75)):
            message = f"{quoted(name)} is not a {vocabulary} yet. Did you mean {quoted(meant)}?"
            findings.add(new.place, f"{message} To add a new one, give its {quoted(lacks[0])}.")
            del changes.values[name]


def _checked(rules: Draft | None, findings: Findings) -> Draft | None:
    if rules is None:
        return None
    if distances := rules.get("distances"):
        _check_bands(distances, findings)
    if terrain := rules.get("terrain"):
        for kind in filter(None, terrain.values.values()):
            _check_kind(kind, findings)
    if ready_made := rules.get("ready_made"):
        for argument in filter(None, ready_made.values.values()):
            check_ready_made(argument, findings)
    if rules.get("matrices") and (morale := rules.get("matrices").get("morale")):
        morale.required = ["0"]
        morale.values = dict(sorted(morale.values.items(), key=lambda row: int(row[0])))
    return rules


def _check_bands(distances: Draft, findings: Findings) -> None:
    for nearer, further in pairwise(BANDS):
        near, far = distances.get(nearer), distances.get(further)
        if near is not None and far is not None and near > far:
            message = f"distances: {nearer} range ({near:g}) cannot be longer than {further} range ({far:g})."
            findings.add(distances.where(nearer, further), message)


def _check_kind(kind: Draft, findings: Findings) -> None:
    if kind.get("shape") == "line" and kind.get("sight") in ("screen", "ground"):
        message = f"{kind.title} is a line, so its sight is clear or blocks, not {kind.get('sight')}."
        findings.add(kind.where("shape", "sight"), message)
    if kind.get("shape") == "area-or-line" and kind.get("width", 0) == 0:
        findings.add(
            kind.where("shape", "width"), f"{kind.title} may be drawn as a line, so it needs a width."
        )
