"""Checks on a side's secret deployments. They must differ only in what the other sides cannot see."""

from collections import Counter as Tally

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.files import on_table_checks
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import listing, quoted, suggestion


def check_deployments(side: RawRecord, table: Table | None, problems: ProblemList) -> None:
    deployments = side.parts("deployments")
    if sum(len(each.parts("posts")) for each in deployments) > limits.STANDS:
        problems.add(
            side.where("deployments"), f"deployments: this is over the limit of {limits.STANDS:,} posts."
        )
        return
    units: dict[str, list[RawRecord]] = {}
    for unit in side.parts("units"):
        units.setdefault(unit.get("name"), []).append(unit)
    posted = [_check_posts(each, units, table, problems) for each in deployments]
    everyone = set[str]().union(*posted)
    for deployment, names in zip(deployments, posted, strict=True):
        if deployment.get("posts") is not None and (missing := sorted(everyone - names)):
            message = f"posts: this leaves out {listing(map(quoted, missing))}. Every deployment needs the same units."
            problems.add(deployment.where("posts"), message)


def _check_posts(
    deployment: RawRecord, units: dict[str, list[RawRecord]], table: Table | None, problems: ProblemList
) -> set[str]:
    """Returns the names of the units that it places."""
    names: set[str] = set()
    troops: Tally[Point] = Tally()
    for post in deployment.parts("posts"):
        name, at = post.get("unit"), post.get("at")
        if name is None:
            continue
        if cause := _why_not(name, units, names):
            problems.add(post.where("unit"), f"unit: {quoted(name)} {cause}")
            continue
        names.add(name)
        if table:
            on_table_checks.check_point(quoted(name), at, post.where("at"), table, problems)
        if at and not units[name][0].get("leader"):
            troops[at] += 1
            if troops[at] > 1:
                problems.add(
                    post.where("at"), "at: another unit is posted here. Only leaders may share a place."
                )
    return names


def _why_not(name: str, units: dict[str, list[RawRecord]], posted: set[str]) -> str:
    if name not in units:
        return f"is not one of this side's units. {suggestion(name, list(units)) if units else ''}".rstrip()
    unit, *namesakes = units[name]
    if namesakes:
        return "is the name of several units. Give each its own."
    if name in posted:
        return "is posted twice in this deployment."
    if unit.get("at"):
        return "has an 'at' of its own. Take that away, or leave it out of the deployments."
    return (
        "is never hidden, so it would show which deployment was drawn." if unit.get("hidden") is False else ""
    )
