"""The story's map of areas: who can go where, which barriers are in the way, and where armies meet."""

from battlematrix.content.story import Barrier
from battlematrix.content.story_rules import BarrierKind
from battlematrix.content.word_parsing import keyword
from battlematrix.story.matrix import Figure, Matrix


def neighbours(matrix: Matrix, area_id: str) -> list[str]:
    listed = matrix.area(area_id).next_to if area_id else ()
    return [a.id for a in matrix.areas if a.id != area_id and (a.id in listed or area_id in a.next_to)]


def layers_left(matrix: Matrix, figure: Figure, barrier_id: str) -> int:
    """How many layers of a barrier the figure has yet to cross. With leave to pass, none."""
    barrier = matrix.barriers[barrier_id]
    if barrier.around == figure.id or figure.id in barrier.passes:
        return 0
    if barrier.passes and keyword(figure.office) in barrier.passes:
        return 0
    return max(barrier.layers - figure.crossed.count(barrier_id), 0)


def barrier_in_the_way(matrix: Matrix, figure: Figure, kind: BarrierKind, *where: str) -> Barrier | None:
    """A barrier that the figure has yet to cross: between two areas, or around one thing."""
    for barrier_id, barrier in matrix.barriers.items():
        stands_there = barrier.kind == kind and set(barrier.between or (barrier.around,)) == set(where)
        if stands_there and layers_left(matrix, figure, barrier_id):
            return barrier
    return None


def reachable_areas(matrix: Matrix, figure: Figure, stopped_by_enemies: bool = False) -> list[str]:
    """The other areas that the figure can get to without crossing a barrier."""
    rules = matrix.rules
    if not figure.area or not (rules.movement_barriers or rules.defence_barriers or stopped_by_enemies):
        return [area.id for area in matrix.areas if area.id != figure.area]
    held = {each.area for each in matrix.living if stopped_by_enemies and are_enemies(figure, each)}
    found = [figure.area]
    for here in found:
        for there in neighbours(matrix, here) if here == figure.area or here not in held else ():
            if there not in found and not (
                barrier_in_the_way(matrix, figure, "movement", here, there)
                or barrier_in_the_way(matrix, figure, "defence", there)
            ):
                found.append(there)
    return found[1:]


def are_enemies(one: Figure, other: Figure) -> bool:
    return bool(one.party and other.party) and keyword(one.party) != keyword(other.party)


def site_of(matrix: Matrix, barrier: Barrier) -> str:
    """The area of what a barrier stands around, if that is on the map."""
    for area in matrix.areas:
        if barrier.around == area.id or barrier.around in map(keyword, area.places):
            return area.id
    for figure in matrix.cast.values():
        if barrier.around == figure.id or barrier.around in map(keyword, figure.treasures):
            return figure.area
    return ""


def crossable(matrix: Matrix) -> dict[str, list[str]]:
    """For each figure, the barriers that it stands at and has yet to cross."""
    found: dict[str, list[str]] = {figure.id: [] for figure in matrix.living}
    for barrier_id, barrier in matrix.barriers.items():
        site = "" if barrier.between else site_of(matrix, barrier)
        beside = barrier.between or (neighbours(matrix, site) if site == barrier.around else (site,))
        for figure in matrix.living:
            if figure.area in beside and layers_left(matrix, figure, barrier_id):
                found[figure.id].append(barrier_id)
    return found


def armies_in(matrix: Matrix, area_id: str) -> dict[str, list[Figure]]:
    """The forces in an area by party, the party that came first being first."""
    armies: dict[str, list[Figure]] = {}
    for force in sorted(matrix.living, key=lambda figure: figure.arrived):
        if force.area == area_id and force.stands:
            party = force.party or (matrix.name_of(force.controller) if force.controller else force.name)
            armies.setdefault(party, []).append(force)
    return armies


def commanders(matrix: Matrix) -> list[set[str]]:
    """The players who have forces on each of the two sides of the battle that the story is waiting for."""
    armies = list(armies_in(matrix, matrix.stage.battlefield).values())[:2]
    return [{force.controller for force in army} - {""} for army in armies]


def meetings(matrix: Matrix) -> list[str]:
    """The areas where a battle could be fought now."""
    fields = [each for each in matrix.battlefields if each not in matrix.stage.fought]
    return [each for each in fields if len(armies_in(matrix, each)) > 1] if matrix.rules.battles else []
