"""Checking a club's rows: that each gives something, and that it could ever be used."""

from collections.abc import Iterator
from itertools import pairwise

from pydantic import ValidationError

from battlematrix.content.bundled_files import is_bundled
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.rows import BANDS, SUPPORTS, Row, columns_of
from battlematrix.content.word_parsing import NOT, listing, quoted

MATRIX_SWITCHES = {"morale": "morale", "spot": "counters"}
"""The switches without which a matrix is never used."""


def check_rows(rules: RawRecord) -> None:
    """Bundled rows are left alone, since a club may change what they rely on."""
    earlier: list[tuple[str, Row]] = []
    for raw in rules.parts("rows"):
        if is_bundled(raw.place.file) or (row := _readable(raw)) is None:
            continue
        same_file = [each for file, each in earlier if file == raw.place.file]
        for key, cause in _faults(row, same_file, rules):
            raw.report(f"The row {quoted(row.name)} {cause}", key)
            break
        else:
            earlier.append((raw.place.file, row))


def check_matrices_in_use(base: RawRecord, changes: RawRecord) -> None:
    """A file that turns a matrix off knows that it has. One whose base did may not."""
    for row in changes.parts("rows"):
        switch = MATRIX_SWITCHES.get(row.get("matrix"))
        if switch and base.get(switch) is False and switch not in changes.values:
            row.reject("matrix", f"this row can never fit, as the base has '{switch}: false'. Turn that on.")


def _readable(raw: RawRecord) -> Row | None:
    try:
        return Row.model_validate(raw.plain())
    except ValidationError:
        return None


def _faults(row: Row, earlier: list[Row], rules: RawRecord) -> Iterator[tuple[str, str]]:
    """Each with the key that is to blame."""
    columns = columns_of(row.matrix)
    given = [column for column in (*BANDS, *SUPPORTS) if getattr(row, column)]
    for column in given:
        if column not in columns:
            yield column, f"has {quoted(column)}, but the {row.matrix} matrix has {listing(columns)}."
    if not given and not row.by:
        yield "by", f"changes nothing. Give it 'by', or needs for {listing(columns, 'or')}."
    if given and row.by:
        yield "by", "has both needs and 'by'. Make it two rows."
    for party, asked in (("firer", row.firer), ("target", row.target)):
        for cause in _contradictions(asked, party == "firer", rules):
            yield party, f"can never fit: {cause}."
    if row.matrix != "spot":
        yield from (("firer", f"can never fit: {cause}.") for cause in _out_of_reach(row, given, rules))
    wanted = [column for column in columns if row.need(column)]
    before = [each for each in earlier if each.matrix == row.matrix and _fits_whoever(each, row)]
    winners = [next((each.name for each in before if each.need(column)), "") for column in wanted]
    if winners and all(winners):
        names = listing(map(quoted, dict.fromkeys(winners)))
        yield "name", f"can never be used: the first row with needs wins, and that is always {names}."


def _fits_whoever(wider: Row, row: Row) -> bool:
    return set(wider.firer) <= set(row.firer) and set(wider.target) <= set(row.target)


def _defined(rules: RawRecord, section: str, words: tuple[str, ...]) -> dict[str, RawRecord]:
    """The troop types, or the weapons, among some words."""
    kinds = rules.get(section)
    return {word: kinds.get(word) for word in words if kinds and kinds.get(word)}


def _contradictions(asked: tuple[str, ...], firing: bool, rules: RawRecord) -> Iterator[str]:
    yield from (f"nobody is both {quoted(word)} and not" for word in asked if NOT + word in asked)
    types, weapons = _defined(rules, "troops", asked), _defined(rules, "weapons", asked)
    for noun, kinds in (("troop type", types.keys() - weapons), ("weapon", weapons.keys() - types)):
        if len(kinds) > 1:
            both = listing(map(quoted, sorted(kinds)))
            yield f"all of a list must hold, and a unit has one {noun}. Give {both} a row each"
    for name, kind in (types | weapons if firing else types).items():
        for trait in kind.get("traits") or ():
            if NOT + trait in asked:
                yield f"{quoted(name)} is always {quoted(trait)}"


def _out_of_reach(row: Row, given: list[str], rules: RawRecord) -> Iterator[str]:
    distances = rules.get("distances")
    starts = {far: distances.get(near) for near, far in pairwise(BANDS[1:])} if distances else {}
    for name, weapon in _defined(rules, "weapons", row.firer).items():
        reach = weapon.get("range")
        if weapon.get("dice") == 0:
            yield f"{quoted(name)} has no dice to fire"
        elif given and reach is not None and all(0 < reach <= (starts.get(band) or 0) for band in given):
            yield f"{quoted(name)} does not reach {given[0]} range"
