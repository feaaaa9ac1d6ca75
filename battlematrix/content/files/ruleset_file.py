"""Reading a ruleset: checking all that the rules rely on."""

from collections.abc import Collection
from itertools import pairwise
from pathlib import Path

from battlematrix.content import bundled_files, limits
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.files.file_effect_checks import check_ready_made
from battlematrix.content.files.included_files import RulesReader
from battlematrix.content.files.row_checks import check_matrices_in_use, check_rows
from battlematrix.content.mentions import SECTIONS, users_of
from battlematrix.content.reader.file_lookup import RULESET, Document
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.schema import record_of
from battlematrix.content.rows import BANDS
from battlematrix.content.ruleset import BUILT_IN_TERRAIN, Ruleset
from battlematrix.content.word_parsing import listing, nearest, quoted, suggestion


def rules_of(owner: RawRecord) -> RawRecord | None:
    """The ruleset that a scenario or an army gives as `rules`: a name, a file or a mapping of changes."""
    default = bundled_files.bundled("rulesets")[bundled_files.DEFAULT_RULES]
    return _checked(_READER.given(owner, str(default)))


def read_ruleset(document: Document) -> RawRecord | None:
    return _checked(_READER.in_file(document))


def vocabularies(rules: RawRecord | None) -> dict[Vocabulary, Collection[str]]:
    """The words that a ruleset defines, as far as it could be read."""
    known: dict[Vocabulary, Collection[str]] = {"built-in kind of terrain": BUILT_IN_TERRAIN}
    for vocabulary, section in SECTIONS.items():
        if rules and rules.get(section):
            known[vocabulary] = rules.get(section).values
    return known


def definition(rules: RawRecord | None, section: str, name: str | None) -> RawRecord | None:
    """One troop type, weapon or kind of terrain, if the ruleset has it."""
    definitions: RawRecord | None = rules.get(section) if rules else None
    found: RawRecord | None = definitions.get(name) if definitions and name else None
    return found


def _check_additions(rules: RawRecord, changes: RawRecord) -> None:
    """A misspelt name would otherwise add something new, and leave what was meant unchanged."""
    for vocabulary, section in SECTIONS.items():
        old, given = rules.get(section), changes.get(section)
        for name, new in list(given.values.items()) if old and given else ():
            if new is None or name in old.values:
                continue
            lacks = new.missing()
            if section == "terrain" and not new.get("shape"):
                lacks.append("shape")
            if lacks and (meant := nearest(name, old.values, 0.75)):
                message = f"{quoted(name)} is not a {vocabulary} yet. Did you mean {quoted(meant)}?"
                new.report(f"{message} To add a new one, give its {quoted(lacks[0])}.")
                del given.values[name]


def _add_rows(rules: RawRecord, changes: RawRecord) -> None:
    """A file's rows go before those of its base, and replace any with the same matrix and name."""
    own = changes.parts("rows")
    replaced = {(row.get("matrix"), row.get("name")) for row in own}
    kept = [row for row in rules.parts("rows") if (row.get("matrix"), row.get("name")) not in replaced]
    changes.values["rows"] = own + kept
    if len(own + kept) > limits.MATRIX_ROWS:
        limit = f"the limit of {limits.MATRIX_ROWS} rows"
        changes.problems.stop(changes.where("rows"), f"rows: with those of the base, this is over {limit}.")


def _take_out(rules: RawRecord, without: RawRecord) -> None:
    """Removes from the base what a file lists under `without`."""
    for section, names in without.values.items():
        listed = rules.get(section)
        had = listed.values if isinstance(listed, RawRecord) else [row.get("name") for row in listed or ()]
        for name in names or ():
            if name not in had:
                without.reject(section, f"the base has no {quoted(name)}. {suggestion(name, had)}")
            elif isinstance(listed, RawRecord):
                del listed.values[name]
            else:
                rules.values[section] = [row for row in rules.parts(section) if row.get("name") != name]


def _check_taken_out(rules: RawRecord, without: RawRecord) -> None:
    """What a preset used may have gone too, so its uses are looked for in the finished rules."""
    for vocabulary, section in SECTIONS.items():
        for name in set(without.get(section) or ()) - set(vocabularies(rules).get(vocabulary, ())):
            rules.problems.forget(vocabulary, name, lambda file: bundled_files.DATA in Path(file).parents)
            if users := users_of(record_of(Ruleset), rules.plain(), section, name):
                without.reject(section, f"{quoted(name)} is still used by {listing(users)}.")


def _prepare_changes(rules: RawRecord, changes: RawRecord) -> None:
    if without := changes.get("without"):
        if earlier := rules.values.pop("without", None):
            _check_taken_out(rules, earlier)
        _take_out(rules, without)
    _check_additions(rules, changes)
    check_matrices_in_use(rules, changes)
    _add_rows(rules, changes)


_READER = RulesReader(RULESET, bundled_files.DEFAULT_RULES, _prepare_changes)


def _checked(rules: RawRecord | None) -> RawRecord | None:
    if rules is None:
        return None
    if without := rules.values.pop("without", None):
        _check_taken_out(rules, without)
    if distances := rules.get("distances"):
        _check_bands(distances)
    check_rows(rules)
    for kind in rules.parts("terrain"):
        _check_kind(kind)
    for argument in rules.parts("ready_made"):
        check_ready_made(argument)
    if rules.get("matrices") and (morale := rules.get("matrices").get("morale")):
        morale.required = ["0"]
        morale.values = dict(sorted(morale.values.items(), key=lambda row: int(row[0])))
    return rules


def _check_bands(distances: RawRecord) -> None:
    for nearer, further in pairwise(BANDS):
        near, far = distances.get(nearer), distances.get(further)
        if near is not None and far is not None and near > far:
            message = f"distances: {nearer} range ({near:g}) cannot be longer than {further} range ({far:g})."
            distances.report(message, nearer, further)


def _check_kind(kind: RawRecord) -> None:
    if kind.get("shape") == "line" and kind.get("sight") in ("screen", "ground"):
        message = f"{kind.title} is a line, so its sight is clear or blocks, not {kind.get('sight')}."
        kind.report(message, "shape", "sight")
    if kind.get("shape") == "area-or-line" and kind.get("width", 0) == 0:
        kind.report(f"{kind.title} may be drawn as a line, so it needs a width.", "shape", "width")
