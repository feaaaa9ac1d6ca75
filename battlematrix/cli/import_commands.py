"""`import map` and `import army`."""

import codecs
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from battlematrix.cli.shared_options import (
    AsJson,
    Force,
    Output,
    answer,
    check_output,
    one_of,
    parsing,
    writing,
)
from battlematrix.errors import BadFile, Problem

if TYPE_CHECKING:
    from battlematrix.importers.armies import ImportedArmy
    from battlematrix.importers.columns import Layout
    from battlematrix.importers.map_common import Choices

app = typer.Typer(
    help="Make a scenario from a map, or an army from a spreadsheet.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Value = TypeVar("Value")
_SHOWN = 20
_WORD_ADVICE = 'Say what a word means with --word, as in --word "Keshik=cavalry bow".'


@app.command("map")
def import_map(
    file: File,
    out: Output,
    table: Annotated[str | None, typer.Option(metavar="WxD", help="Such as 72x48 or 180x120cm.")] = None,
    inches_per_square: Annotated[str | None, typer.Option(metavar="N", help="For Universal VTT.")] = None,
    metres_per_inch: Annotated[
        str | None, typer.Option(metavar="N", help="An OpenStreetMap map's scale.")
    ] = None,
    scale: Annotated[
        tuple[str, str, str] | None,
        typer.Option(metavar="X,Y X,Y LENGTH", help="Two pixels of a picture, and how far apart they are."),
    ] = None,
    corners: Annotated[
        tuple[str, str, str, str] | None,
        typer.Option(metavar="X,Y X,Y X,Y X,Y", help="The table's corners in a photograph, top left first."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario from a picture, a Universal VTT file or OpenStreetMap (.osm, .osm.pbf, GeoJSON)."""
    from battlematrix.importers import maps
    from battlematrix.importers.file_kinds import reading, title_of

    choices = _choices(table, inches_per_square, metres_per_inch, scale, corners)
    check_output(out, force, file)
    source = maps.open_map(file)
    for name, value in vars(choices).items():
        if value is not None and name not in source.takes:
            raise typer.BadParameter(
                f"it is not for {source.noun}.", param_hint=f"--{name.replace('_', '-')}"
            )
    with reading(file):
        tabletop = source.lay_out(choices)
    written = [out, *([maps.picture_beside(out)] if tabletop.picture else [])]
    check_output(written[-1], force, file)
    with writing(out), reading(file):
        maps.save_map(tabletop, title_of(file), out, force)
    facts = {
        "files": list(map(str, written)),
        "table": dict(zip(("width", "depth"), tabletop.table, strict=True)),
        "terrain": maps.terrain_counts(tabletop),
        "left_out": tabletop.left_out,
        "metres_per_inch": tabletop.metres_per_inch,
        "notes": tabletop.notes,
    }
    answer(as_json, facts, "\n".join([*maps.summary(tabletop), f"Wrote {' and '.join(map(str, written))}."]))


@app.command("army")
def import_army(
    file: File,
    out: Output,
    men_per_stand: Annotated[int, typer.Option(metavar="N", min=1)] = 100,
    where: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE", help="Take only such rows.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=HEADER",
            help="The column for name, type, stands, men, weapon, leader, hidden or traits.",
        ),
    ] = None,
    word: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD=MEANING", help="What a word means, such as 'Keshik=cavalry bow'."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Of a workbook.")] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a CSV file, such as cp1250.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make an army from a CSV, XLSX, XLS or ODS file, with one unit a row."""
    from battlematrix.content.text_files import Unreadable
    from battlematrix.content.troop_words import Vocabulary
    from battlematrix.content.word_parsing import keyword, quoted, suggestion
    from battlematrix.content.yaml_writer import save_yaml
    from battlematrix.importers import armies
    from battlematrix.importers.columns import FIELDS, describe_missing, find_layout, other_sheets_with_units
    from battlematrix.importers.file_kinds import reading

    wanted = _pairs("--where", where, "side=France")
    given = {
        one_of("--column", "men" if keyword(field) == "strength" else field, FIELDS): header
        for field, header in _pairs("--column", column, "name=Formation")
    }
    meanings = dict(_pairs("--word", word, "Keshik=cavalry"))
    with parsing("--word"):
        Vocabulary(meanings)
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise typer.BadParameter(
            "it is not known. Try one such as cp1250.", param_hint="--encoding"
        ) from None
    check_output(out, force, file)
    sheets = armies.open_sheets(file, encoding)
    with reading(file):
        chosen = [each for each in sheets if sheet is None or keyword(each.name) == keyword(sheet)]
        if not chosen:
            names = [each.name for each in sheets if each.name]
            raise Unreadable(
                f"There is no sheet called {quoted(sheet or '')}. {suggestion(sheet or '', names)}".strip()
            )
        layout = find_layout(chosen, given)
        if layout.missing:
            raise Unreadable(
                f"{describe_missing(layout)} Say which with --column {layout.missing[0]}=HEADER."
            )
        result = armies.read_units(layout, wanted, men_per_stand, meanings)
    if not result.units:
        causes = [*result.remarks[:_SHOWN], f"No row could be read as a unit. {_WORD_ADVICE}"]
        raise BadFile(Problem(str(file), None, cause) for cause in causes)
    if others := other_sheets_with_units(chosen, layout, given):
        result.notes.append(
            f"Other sheets have units too: {', '.join(map(quoted, others))}. Choose with --sheet."
        )
    with writing(out):
        save_yaml(armies.army_of(result, file, wanted), out, force)
    for remark in result.remarks:
        print(remark, file=sys.stderr)
    if result.doubts:
        print(_WORD_ADVICE, file=sys.stderr)
    facts = {
        "files": [str(out)],
        "units": len(result.units),
        "stands": result.stands,
        "left_out": [{"row": number, "message": why} for number, why in result.left_out.items()],
        "notes": result.notes,
    }
    answer(as_json, facts, "\n".join([*_preview(layout, result), f"Wrote {out}."]))


def _choices(
    table: str | None,
    square: str | None,
    metres: str | None,
    scale: tuple[str, str, str] | None,
    corners: tuple[str, ...] | None,
) -> "Choices":
    from battlematrix.importers.map_common import (
        Choices,
        Measure,
        parse_ground_scale,
        parse_size,
        parse_table,
    )

    def read(option: str, parse: Callable[[str], Value], text: str) -> Value:
        with parsing(option):
            return parse(text)

    if scale and corners:
        raise typer.BadParameter(
            "give --scale or --corners, not both. The corners take their size from --table."
        )
    measure = None
    if scale:
        start, end = (read("--scale", _pixel, text) for text in scale[:2])
        measure = Measure(start, end, read("--scale", parse_size, scale[2]))
    return Choices(
        None if table is None else read("--table", parse_table, table),
        None if square is None else read("--inches-per-square", parse_size, square),
        None if metres is None else read("--metres-per-inch", parse_ground_scale, metres),
        measure,
        tuple(read("--corners", _pixel, text) for text in corners) if corners else None,
    )


def _pixel(text: str) -> tuple[float, float]:
    from battlematrix.content.number_parsing import parse_number

    if text.count(",") != 1:
        raise ValueError(f"write a pixel as X,Y, such as 120,85, not {text!r}.")
    x, y = text.split(",")
    return parse_number(x), parse_number(y)


def _pairs(option: str, texts: list[str] | None, example: str) -> list[tuple[str, str]]:
    parts = [text.partition("=") for text in texts or ()]
    if not all(key.strip() and equals for key, equals, _ in parts):
        raise typer.BadParameter(f"write it with an equals sign, as in {example}.", param_hint=option)
    return [(key.strip(), value.strip()) for key, _, value in parts]


def _preview(layout: "Layout", result: "ImportedArmy") -> list[str]:
    from battlematrix.battle.words import count
    from battlematrix.importers.armies import PREVIEW_HEADS, preview_rows

    rows = [PREVIEW_HEADS, *preview_rows(result)[:_SHOWN]]
    columns = sorted(layout.columns.items(), key=lambda each: each[1])
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return [
        f"Read as {layout.sheet.how}. The header is row {layout.header.number}.",
        f"Columns: {', '.join(f'{field} from {layout.header.cell(n)!r}' for field, n in columns)}.",
        *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows),
        *([f"  and {len(result.units) - _SHOWN:,} more"] if len(result.units) > _SHOWN else []),
        f"{count(len(result.units), 'unit')} and {count(result.stands, 'stand')}.",
    ]
