"""Reading units, from an army file or a side, and giving them their defaults."""

from collections.abc import Iterable

from battlematrix.content import limits
from battlematrix.content.files.ruleset_file import definition, rules_of, vocabularies
from battlematrix.content.files.trait_checks import check_traits
from battlematrix.content.reader.file_lookup import ARMY, Document, open_document
from battlematrix.content.reader.problem_list import Location
from battlematrix.content.reader.raw_record import RawRecord


def read_army(document: Document) -> RawRecord:
    """Reads an army file, under the rules that it names or else the default ones."""
    army = document.draft
    rules = rules_of(army)
    army.values.pop("rules", None)
    if rules:
        rules.check_complete()
    army.fill("name", document.name)
    units = _units_of(army)
    _complete(units, rules)
    check_stands(units)
    army.problems.check_mentions(vocabularies(rules))
    check_traits(army.problems, rules)
    return army


def fill_unit_defaults(side: RawRecord, rules: RawRecord | None) -> None:
    """Put a side's army before its own units. The scenario's rules hold for both."""
    units = []
    if source := side.values.pop("army", None):
        document = open_document(source, (ARMY,), side.problems, side.where("army"))
        if document and "units" not in document.draft.values:
            side.problems.add(Location(str(document.path), None), "'units' is missing from the army.")
        elif document:
            document.draft.fill("base", side.get("base"))
            units = _units_of(document.draft)
    side.values["units"] = units + _units_of(side)
    _complete(side.get("units"), rules)


def check_stands(units: Iterable[RawRecord]) -> None:
    stands = 0
    for unit in units:
        stands += unit.get("stands") or 1
        if stands > limits.STANDS:
            unit.report(f"This unit takes the total over the limit of {limits.STANDS:,} stands.")
            return


def _units_of(owner: RawRecord) -> list[RawRecord]:
    base = owner.values.pop("base", None)
    units = owner.parts("units")
    for unit in units:
        unit.fill("base", base)
    return units


def _complete(units: list[RawRecord], rules: RawRecord | None) -> None:
    for unit in units:
        troop_type = definition(rules, "troops", unit.get("type"))
        unit.fill("weapon", troop_type.get("weapon") if troop_type else None)
        unit.fill("base", rules.get("stand_base") if rules else None)
        if unit.get("leader") and (unit.get("stands") or 1) > 1:
            unit.report(f"A leader has one stand, not {unit.get('stands')}.", "stands")
    _name_the_nameless(units)


def _name_the_nameless(units: list[RawRecord]) -> None:
    """Names units Infantry, Infantry 2 and so on, skipping names in use."""
    taken = {unit.get("name") for unit in units}
    counts: dict[str, int] = {}
    # Reserves come last, or a gap in the numbers would give them away.
    for unit in sorted(units, key=lambda unit: bool(unit.get("arrives"))):
        stem = (unit.get("type") or "unit").replace("-", " ").capitalize()
        stem += " leader" if unit.get("leader") else ""
        while unit.get("name") is None:
            counts[stem] = counts.get(stem, 0) + 1
            name = stem if counts[stem] == 1 else f"{stem} {counts[stem]}"
            if name not in taken:
                unit.values["name"] = name
