"""Checks that a piece of terrain has a shape that suits its kind."""

from battlematrix.content import outline_checks
from battlematrix.content.files.on_table_checks import off_the_table
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Table

_TIDY = {"area": outline_checks.tidy_area, "line": outline_checks.tidy_line}
_NEEDS = {"area": "an 'area'", "line": "a 'line'", "area-or-line": "an 'area' or a 'line'"}


def check_feature(
    feature: RawRecord, kind: RawRecord | None, table: Table | None, problems: ProblemList
) -> None:
    """`kind` and `table` are None when they could not be read, and what depends on them is passed over."""
    title = kind.title if kind else "This piece of terrain"
    shape = (kind.get("shape", "area") if kind else None) or "area-or-line"
    drawn = [key for key in _TIDY if key in feature.entries]
    if len(drawn) > 1:
        problems.add(feature.where(*drawn), f"{title} has both an 'area' and a 'line'. Give one.")
    elif not drawn:
        if not _TIDY.keys() & feature.values.keys():  # Not if it is there but misspelt.
            problems.add(feature.place, f"{title} needs {_NEEDS[shape]}.")
    elif shape not in (drawn[0], "area-or-line"):
        problems.add(feature.where(*drawn), f"{title} needs {_NEEDS[shape]}, not {_NEEDS[drawn[0]]}.")
    else:
        if feature.get("width") and (drawn == ["area"] or shape == "line"):
            message = "width: only terrain that may be an area has one, when drawn as a line, such as a road."
            problems.add(feature.where("width"), message)
        width = feature.get("width") or (kind and kind.get("width")) or 0
        _check_outline(feature, drawn[0], width, title, table, problems)
    if kind and feature.get("level") and kind.get("sight", "clear") not in ("ground", None):
        message = f"level: only high ground has one, and {title} is not. Did you mean 'height'?"
        problems.add(feature.where("level"), message)


def _check_outline(
    feature: RawRecord, key: str, width: float, title: str, table: Table | None, problems: ProblemList
) -> None:
    if feature.get(key) is None:
        return
    try:
        points = feature.values[key] = _TIDY[key](feature.get(key))
    except outline_checks.BadOutline as error:
        problems.add(feature.where(key), f"{key}: {error}", error.kind, error.at)
        return
    is_area = key == "area"
    if table and not outline_checks.reaches_table(
        points, table, is_area=is_area, width=0 if is_area else width
    ):
        problems.add(feature.where(key), f"{title} is wholly {off_the_table(table)}.", "off-table")
