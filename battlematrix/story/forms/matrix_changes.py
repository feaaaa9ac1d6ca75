"""The changes that an argument can make to the matrix, and the barriers that can stand in their way."""

from collections.abc import Iterable
from typing import get_args

from battlematrix.content import limits
from battlematrix.content.story_rules import BarrierKind
from battlematrix.content.word_parsing import keyword
from battlematrix.errors import Refused
from battlematrix.story.actions import Change, ChangeKind
from battlematrix.story.area_map import barrier_in_the_way, neighbours, reachable_areas
from battlematrix.story.forms.form import Field, FieldChoice, Form, choice_field, match_form, usable_forms
from battlematrix.story.matrix import Figure
from battlematrix.story.view import StoryView
from battlematrix.story.words import name_for, titled

_STANDS = (-1, -2, -3, -5, 1, 2, 3, 5)


def figure_choices(view: StoryView, figures: Iterable[Figure]) -> list[FieldChoice]:
    """The figures as choices, with the seat's own first."""
    own_first = sorted(figures, key=lambda figure: figure.controller != view.seat)
    return [FieldChoice(each.id, each.name) for each in own_first]


def change_forms(view: StoryView) -> list[Form]:
    """A form for each kind of change that an argument can make now."""
    living = figure_choices(view, view.living)
    who, other = choice_field("who", "Who", living), choice_field("other", "Whom", living)
    areas = [FieldChoice(area.id, area.name) for area in view.areas]
    standing = (FieldChoice(key, each.name) for key, each in view.barriers.items() if each.layers)
    barrier = choice_field("other", "Barrier", standing)
    holders = [f for f in view.living if f.treasures or f.problems or f.advantages]
    held = [
        FieldChoice(text, text, f.id) for f in holders for text in (*f.problems, *f.treasures, *f.advantages)
    ]
    holder = choice_field("who", "Who", figure_choices(view, holders))
    stands = choice_field("amount", "Stands", (FieldChoice(n, f"{n:+}") for n in _STANDS))
    players = [FieldChoice(each.id, each.name) for each in view.players]
    forces = choice_field("who", "Force", figure_choices(view, (f for f in view.living if f.troops)))
    told = f"These tell in a battle: {', '.join(map(titled, view.conditions))}." * bool(view.conditions)

    def text(label: str) -> Field:
        return Field("text", label, least=1)

    def form(kind: ChangeKind, label: str, *fields: Field, hint: str = "") -> Form:
        return Form(label, Change(kind), fields, hint=hint)

    forms = [
        form("problem", "A problem", who, text("Problem"), hint=told),
        form("advantage", "An advantage", who, text("Advantage"), hint=told),
        form("treasure", "A treasure", who, text("Treasure"), hint="Whoever has it now loses it."),
        form("loss", "Take one away", holder, choice_field("text", "What", held, "who")),
        form("relationship", "A relationship", who, other, text("How")),
        form("position", "A position", who, choice_field("other", "Where", areas)),
        form("description", "A description", who, text("Description")),
        form("controller", "A controller", who, choice_field("other", "Player", players)),
        form("death", "A death", who),
        form("barrier", "Add a layer", barrier),
        form("lift", "Remove a layer", barrier),
        form("leave", "Leave to pass", who, barrier),
        form("barrier", "A new barrier", *_new_barrier(view)),
        form("weather", "The weather", text("Weather"), hint=told),
        form("strength", "Stands", forces, stands),
    ]
    if len(view.cast) < limits.CAST:
        where = choice_field("other", "Where", areas, needed=False)
        forms.append(form("character", "A new character", text("Name"), where))
    if view.rules.anonymity_barriers:
        forms.append(form("follow", "Follow someone", who, other))
    return usable_forms(forms)


def _new_barrier(view: StoryView) -> tuple[Field, Field]:
    kinds = [kind for kind in get_args(BarrierKind) if view.rules.has_barriers(kind)]
    cast = [figure.id for figure in view.living]
    places = [keyword(name) for area in view.areas for name in area.places]
    things = [keyword(name) for figure in view.living for name in figure.treasures]
    sites = {
        "movement": [f"{a.id} {b}" for a in view.areas for b in neighbours(view, a.id) if a.id < b],
        "defence": [*(area.id for area in view.areas), *places, *things, *cast],
    }
    choices = [
        FieldChoice(site, name_for(view, site), kind) for kind in kinds for site in sites.get(kind, cast)
    ]
    offered = [FieldChoice(kind, titled(kind)) for kind in kinds if sites.get(kind, cast)]
    where = choice_field("other", "Where", dict.fromkeys(choices), "text")
    return choice_field("text", "Kind", offered), where


def check_changes(view: StoryView, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """The changes as they are to be made, or `Refused` if one is not allowed."""
    forms = change_forms(view) if changes else []
    refusal = "That change cannot be made in this story."
    fitting = tuple(match_form(forms, change, refusal)[1] for change in changes)
    for change in fitting:
        _check(view, change)
    return fitting


def _check(view: StoryView, change: Change) -> None:
    if change.kind in ("relationship", "follow") and change.who == change.other:
        raise Refused("That takes two different characters.")
    if change.kind not in ("position", "follow", "treasure", "controller", "death"):
        return
    figure = view.cast[change.who]
    own = [each for each in view.living if each.controller == view.seat]
    barrier = None
    if change.kind == "position" and change.other not in (figure.area, *reachable_areas(view, figure)):
        raise Refused(f"{figure.name} cannot get there without crossing a barrier.")
    if change.kind == "follow":
        barrier = barrier_in_the_way(view, figure, "anonymity", change.other)
    elif change.kind == "treasure":
        barrier = barrier_in_the_way(view, figure, "defence", keyword(change.text))
    elif (
        change.kind in ("controller", "death") and view.seat in view.seats and figure.controller != view.seat
    ):
        kind: BarrierKind = "mental" if change.kind == "controller" else "defence"
        found = [barrier_in_the_way(view, each, kind, figure.id) for each in own or [Figure("", "")]]
        barrier = found[0] if all(found) else None
    if barrier:
        raise Refused(f"A barrier must be crossed first: {barrier.name}.")
