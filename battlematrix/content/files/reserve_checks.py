"""Checks on when and where a scenario's reserves arrive."""

from functools import cache

from battlematrix.content import outline_checks
from battlematrix.content.files.placement_checks import check_at, check_corners
from battlematrix.content.files.ruleset_file import definition
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Scenario, Table
from battlematrix.content.word_parsing import quoted


def check_reserves(scenario: RawRecord, table: Table | None) -> None:
    """Call it once the terrain has been checked."""
    last = scenario.get("rounds", Scenario.model_fields["rounds"].default)
    closed_to = cache(lambda troop_type: _closed_ground(scenario, troop_type))
    for side in scenario.parts("sides"):
        arrivals = [("The dummy", None, each) for each in side.parts("dummies_arrive")]
        for unit in side.parts("units"):
            if arrival := unit.get("arrives"):
                arrivals.append((quoted(unit.get("name")), unit.get("type"), arrival))
                if unit.get("at"):
                    unit.reject("at", "a unit that arrives later has its place inside 'arrives'.")
        for name, troop_type, arrival in arrivals:
            if last and (arrival.get("round") or 0) > last:
                arrival.reject("round", f"{name} would never arrive, since the last round is {last}.")
            if not (key := _place_key(name, arrival, table)):
                continue
            place = (arrival.get("at"),) if key == "at" else arrival.get("area")
            for kind, ground in closed_to(troop_type).items():
                if outline_checks.covers(ground, place):
                    arrival.reject(key, f"{name} cannot arrive on the {kind}, which is closed ground.")


def _place_key(name: str, arrival: RawRecord, table: Table | None) -> str | None:
    """Checks the place, and gives the key under which there is a sound one."""
    if arrival.get("at") and arrival.get("area"):
        arrival.report(f"{name} has both an 'at' and an 'area' to arrive in. Give one.", "at", "area")
    elif arrival.get("at"):
        check_at(name, arrival, table)
        return "at"
    elif arrival.get("area"):
        try:
            arrival.values["area"] = outline_checks.tidy_area(arrival.get("area"))
        except outline_checks.BadOutline as error:
            arrival.reject("area", str(error), error.kind, error.at)
        else:
            if table:
                check_corners(arrival, "area", table)
            return "area"
    return None


def _closed_ground(scenario: RawRecord, troop_type: str | None) -> dict[str, object]:
    """By kind of terrain, less the fords and bridges over it. With no troop type, what is closed to everyone."""
    rules = scenario.get("rules")
    if (troops := definition(rules, "troops", troop_type)) and troops.get("flies"):
        return {}
    closed: dict[str, list[outline_checks.Patch]] = {}
    opened: dict[str, list[outline_checks.Patch]] = {}
    for feature in scenario.parts("terrain"):
        if kind := definition(rules, "terrain", feature.get("kind")):
            width = feature.get("width") or kind.get("width") or 0
            patch = (feature.get("area") or (), feature.get("line") or (), width)
            impassable = feature.get("impassable")
            impassable = kind.get("impassable") if impassable is None else impassable
            if impassable is True or troop_type in (impassable or ()):
                closed.setdefault(feature.get("kind"), []).append(patch)
            for other in kind.get("opens") or ():
                opened.setdefault(other, []).append(patch)
    return {kind: outline_checks.ground_of(each, opened.get(kind, [])) for kind, each in closed.items()}
