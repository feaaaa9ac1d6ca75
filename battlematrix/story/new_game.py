"""Setting up a story: its players, its switches and its first matrix."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from itertools import count

from battlematrix.content.story import COLOURS, Barrier, Character, Role, Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.content.word_parsing import parse_name
from battlematrix.errors import Refused
from battlematrix.story.matrix import Fact, Figure, Matrix, Troop


def usual_players(story: Story, rules: StoryRules) -> int:
    return min(max(len(story.players), rules.fewest_players), rules.most_players)


def with_players(
    story: Story,
    players: int | Sequence[str] | None = None,
    switches: Collection[str] = (),
    oldest: int | None = None,
) -> Story:
    """The story with these players and switches. `players` is a number, or names from the youngest clockwise.

    `oldest` counts from 0 among them.
    """
    try:
        rules = story.rules.switched(switches)
        number = usual_players(story, rules) if players is None else players
        names = [] if isinstance(number, int) else [name.strip() and parse_name(name) for name in number]
    except ValueError as error:
        raise Refused(str(error)) from None
    number = number if isinstance(number, int) else len(names)
    if not rules.fewest_players <= number <= rules.most_players:
        span = " to ".join(dict.fromkeys(map(str, (rules.fewest_players, rules.most_players))))
        raise Refused(f"These rules are for {span} players, not {number}.")
    roles = roles_for(story, number)
    for place, name in enumerate(names):
        roles[place] = roles[place].model_copy(update={"name": name or roles[place].name})
    seats = [role.id for role in roles]
    eldest = story.oldest if oldest is None or not 0 <= oldest < number else seats[oldest]
    cast = [c if c.controller in seats else c.model_copy(update={"controller": ""}) for c in story.cast]
    eldest = eldest if eldest in seats else seats[-1]
    return story.model_copy(
        update={"rules": rules, "players": tuple(roles), "oldest": eldest, "cast": tuple(cast)}
    )


def roles_for(story: Story, number: int) -> list[Role]:
    """Players beyond the story's own have no character, and argue like anyone else."""
    roles = list(story.players[:number])
    while len(roles) < number:
        place = next(n for n in count(len(roles) + 1) if all(role.id != f"player-{n}" for role in roles))
        colour = next(each for each in COLOURS if all(role.colour != each for role in roles))
        roles.append(Role(id=f"player-{place}", name=f"Player {place}", colour=colour))
    return roles


def mental_barrier(figure: Figure) -> Barrier:
    return Barrier(name=f"The mind of {figure.name}", kind="mental", around=figure.id)


def first_matrix(story: Story) -> Matrix:
    """The public state before anything has happened."""
    cast = {character.id: _figure(character) for character in story.cast}
    barriers = [each for each in story.barriers if story.rules.has_barriers(each.kind)]
    if story.rules.mental_barriers:
        minded = {each.around for each in barriers if each.kind == "mental"}
        barriers += [mental_barrier(figure) for figure in cast.values() if figure.id not in minded]
    return Matrix(
        name=story.name,
        opener=story.opener,
        rules=story.rules,
        players=tuple(role.model_copy(update={"briefing": ""}) for role in story.players),
        oldest=story.oldest,
        areas=tuple(area.model_copy(update={"table": None}) for area in story.areas),
        battlefields=tuple(area.id for area in story.areas if area.table),
        map=story.map,
        river=story.river,
        picture=story.picture,
        questions=story.questions,
        plot=story.plot,
        turns=story.turns,
        conditions=tuple(story.conditions),
        cast=cast,
        barriers={f"b{number}": barrier for number, barrier in enumerate(barriers, 1)},
        weather=story.weather,
        facts=tuple(Fact(number, text) for number, text in enumerate(story.facts, 1)),
    )


def _figure(character: Character) -> Figure:
    shared = {
        each.name: getattr(character, each.name) for each in fields(Figure) if hasattr(character, each.name)
    }
    units = character.army.units if character.army else ()
    return Figure(**shared, troops=tuple(Troop(unit.name, unit.stands, unit.stands) for unit in units))
