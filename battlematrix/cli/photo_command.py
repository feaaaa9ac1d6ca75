"""`read-photo`: the tags in a photograph of the table."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from battlematrix.cli.shared_options import AsJson, answer, bad_file, parsing
from battlematrix.errors import BadPhoto


def read_photo(
    photo: Annotated[
        Path, typer.Argument(metavar="PHOTO", readable=False, help="A JPEG, PNG or WebP picture.")
    ],
    table: Annotated[str, typer.Option(metavar="WxD", help="The table's size, such as 72x48 or 180x120cm.")],
    as_json: AsJson = False,
) -> None:
    """Finds the tags in a photograph of the table, with their places and facings."""
    from battlematrix.importers.map_common import parse_table
    from battlematrix.photo import heights, jobs

    with parsing("--table"):
        size = parse_table(table)
    jobs.check_installed()
    try:
        found = heights.place_tags(jobs.read(photo, size))
    except BadPhoto as error:
        raise bad_file(photo, str(error)) from None
    lines = [
        f"Tag {each.tag}: {each.at[0]:.2f}, {each.at[1]:.2f}, facing {round(each.facing) % 360}°"
        + (f" (doubtful: {heights.DOUBTS[each.doubt]})" if each.doubt else "")
        for each in found
    ]
    tags = [asdict(each) | {"doubt": each.doubt or None} for each in found]
    answer(as_json, {"tags": tags}, "\n".join(lines) or "The table was found, and no tags on it.")
