"""The paper kit: playsheet, map, cards, counters, and each side's own pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PIL import Image as Pictures
from reportlab.platypus import Flowable

from battlematrix.arguments.cards import JOKER, whole_pack
from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.game import Game
from battlematrix.battle.matrix_tables import weapon_notes
from battlematrix.battle.moving.pace import rate
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.previews.aims_and_reserves import describe_due, objective_title, uses_left
from battlematrix.battle.previews.argument_descriptions import outcome_of
from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import names_in
from battlematrix.battle.previews.place_descriptions import SQUARE, square_of
from battlematrix.battle.triggers.words import armed_list
from battlematrix.battle.view import View
from battlematrix.battle.words import count, spaced, stage
from battlematrix.content.scenario import Objective
from battlematrix.content.setting_titles import capital
from battlematrix.drawing.paper_pictures import BattleMaps, MapOptions, map_size
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.paper.battle.counter_sheets import add_counters, sheet_heading
from battlematrix.paper.battle.rules_summary import far, rate_words, summary
from battlematrix.paper.battle.tag_sheets import add_tags
from battlematrix.paper.card_sheets import add_cards
from battlematrix.paper.pdf_booklet import Booklet, FittedPicture, Paper
from battlematrix.paper.pdf_text import (
    Grid,
    Note,
    Section,
    banner,
    prose,
    set_grid,
    set_section,
    set_sections,
    words,
)
from battlematrix.paper.playsheet import add_playsheet

_MAP_PIXELS = 2200
_MOST_BOXES = 12
_TRIGGERS_ON_PLAYSHEET = 6


@dataclass(frozen=True)
class KitViews:
    """All that a kit is made from."""

    table: View
    sides: tuple[View, ...]
    """Of the sides whose pages are printed."""
    truth: View | None = None

    @classmethod
    def of(cls, game: Game, seat: str | None = None) -> "KitViews":
        """With no seat, every side's pages. The umpire's has a map of everything as well."""
        table, own = game.view(TABLE), game.view(seat or UMPIRE)
        sides = (game.view(side.id) for side in table.sides if side_of(own.seat) in (UMPIRE, side.id))
        return cls(table, tuple(sides), own if seat == UMPIRE else None)


def paper_kit(views: KitViews, paper: Paper = "a4", centimetres: bool = False) -> bytes:
    names = [name for view in (views.table, *views.sides) for name in (view.name, *names_in(view))]
    return _Kit(views.table, paper, in_centimetres(names) if centimetres else str).made(views)


class _Kit:
    def __init__(self, table: View, paper: Paper, say: Callable[[str], str]) -> None:
        self._table, self._maps, self._say = table, BattleMaps(table), say
        self._booklet = Booklet(table.name, paper)
        self._ground = self._maps.ground(map_size(table, _MAP_PIXELS))

    def made(self, views: KitViews) -> bytes:
        booklet, table, rules = self._booklet, self._table, self._table.rules
        triggers = _triggers(table, "Timetable and triggers", secret=False)
        # The playsheet is one page, so a long list is only beside the map.
        is_short = 0 < len(triggers.parts) <= _TRIGGERS_ON_PLAYSHEET
        sheet = [*summary(table), *[triggers] * is_short]
        add_playsheet(booklet, f"PLAYSHEET  ·  {rules.name}", [self._said(each) for each in sheet])
        booklet.bookmark("Map")
        self._map_page(
            table,
            "THE TABLE",
            [
                Section("The situation", prose(table.briefing)),
                _objectives(table, "Objectives", table.objectives),
                self._said(triggers),
            ],
        )
        if rules.uses_cards:
            pack = [(key, rules.cards[key].name, rules.cards[key].points) for key in whole_pack(rules)]
            add_cards(booklet, pack + [(JOKER, "Joker", 0)] * rules.joker)
        own = {view.seat: view for view in views.sides}
        for side in table.sides if table.has_spotting else ():
            add_counters(booklet, own.get(side.id, table), side, self._say)
        add_tags(booklet, len(table.pieces), partial(sheet_heading, booklet))
        for view in views.sides:
            self._side_pages(view)
        if views.truth:
            booklet.part("The umpire's map")
            self._map_page(
                views.truth, "FOR THE UMPIRE ONLY", [self._said(_triggers(views.truth, "Secret triggers"))]
            )
        return booklet.finish()

    def _map_page(self, view: View, kicker: str, sections: list[Section]) -> None:
        table, width = view.field.table, self._booklet.room[0]
        facts = f"{far(table.width)} × {far(table.depth)}  ·  squares of {far(SQUARE)}"
        when = stage(view) if view.round else count(view.rounds, "round")
        story = banner(view.name, self._say(f"{kicker}  ·  {facts}  ·  {when}"), width)
        self._booklet.flow([*story, *self._map(view), *self._set(sections)], "Map")

    def _side_pages(self, view: View) -> None:
        side, booklet = view.side(view.seat), self._booklet
        booklet.part(f"Orders: {side.name}")
        story = banner(side.name, f"FOR THIS SIDE ONLY  ·  {view.name}", booklet.room[0], side.colour)
        story += self._set([Section("Your briefing", prose(view.briefings[side.id]))])
        story += set_section(Section("Your troops", ()), booklet.room[0], 9.5)
        story.append(set_grid(self._said_grid(_roster(view)), booklet.room[0], 8.5, padding=0.42))
        secret = [each for each in view.objectives if each.secret and each.side == side.id]
        story += self._set([Section("Dummies", _dummies(view)), *map(self._said, _still_to_come(view))])
        story += self._set(
            [
                _objectives(view, "Your secret objectives", secret),
                self._said(_triggers(view, "Triggers that only you know of")),
            ]
        )
        booklet.flow([*story, *self._map(view)], f"For {side.name} only")

    def _map(self, view: View) -> list[Flowable]:
        size, (width, height) = self._ground.size, self._booklet.room
        scale = min(width / size[0], height * 0.7 / size[1])
        pieces = self._maps.pieces(view, MapOptions(size, 6 / scale, grid=True))
        picture = Pictures.alpha_composite(self._ground.convert("RGBA"), pieces)
        image = FittedPicture(picture, width, height * 0.7, least_height=height * 0.25)
        image.spaceBefore = 6
        credit = view.field.table.credit
        return [words(f"Map: {credit}", 7, spaceBefore=4), image] if credit else [image]

    def _set(self, sections: list[Section]) -> list[Flowable]:
        return set_sections(sections, self._booklet.room[0], 9.5)

    def _said(self, section: Section) -> Section:
        say = self._say
        parts = [
            self._said_grid(part) if isinstance(part, Grid) else Note(say(part.lead), say(part.text))
            for part in section.parts
        ]
        return Section(section.title, parts)

    def _said_grid(self, grid: Grid) -> Grid:
        return replace(
            grid, head=[*map(self._say, grid.head)], rows=[[*map(self._say, row)] for row in grid.rows]
        )


def _triggers(view: View, title: str, secret: bool = True) -> Section:
    lines = (each for each in armed_list(view) if each.secret == secret)
    return Section(title, [Note(f"{each.heading}.", each.words) for each in lines])


def _still_to_come(view: View) -> list[Section]:
    due = [Note("", f"{describe_due(view, each)}.") for each in view.due if each.side == view.seat]
    own = [
        Note(f"{uses_left(each)}.", f"{outcome_of(each)}.") for each in view.own_arguments[view.seat].values()
    ]
    return [Section("Reserves", due), Section("Your own arguments", own)]


def _objectives(view: View, title: str, objectives: Sequence[Objective]) -> Section:
    rows = [[objective_title(view, each), square_of(view, each.at), str(each.points)] for each in objectives]
    return Section(title, [Grid(["", "Square", "Points"], rows, (0.7, 0.15, 0.15))] if rows else [])


def _roster(view: View) -> Grid:
    rules, several = view.rules, len(view.side(view.seat).players) > 1
    troops: list[tuple[Unit, Piece | None, str]] = [
        (unit, piece, _place(view, piece)) for piece in view.friends(view.seat) for unit in troops_of(piece)
    ]
    troops += [(unit, None, "") for unit in view.reserve(view.seat).units]
    troops += [(each.unit, None, "Reserve") for each in view.due if each.unit and each.side == view.seat]
    rows = []
    for unit, piece, place in sorted(troops, key=lambda each: (each[0].player, not each[0].leader)):
        weapon, left = rules.weapons[unit.weapon], len(unit.stands)
        boxes = "☐" * left + "☒" * (unit.strength - left)
        row = [
            unit.name + f" ({view.name_of(unit.player)})" * several,
            ", ".join(
                [
                    capital(spaced(unit.type)),
                    *["leader"] * unit.leader,
                    *map(spaced, traits_of(view, unit, piece)),
                ]
            ),
            ", ".join([capital(spaced(unit.weapon)), *weapon_notes(weapon, False)])
            if weapon.dice
            else "Unarmed",
            place,
            rate_words(rate(rules, unit.type, unit.leader)),
            far(weapon.range) if weapon.dice else "–",
            str(weapon.dice or "–"),
            boxes if len(boxes) <= _MOST_BOXES else str(left),
        ]
        rows.append(row)
    head = ["Unit", "Troops", "Weapon", "Where", "Move", "Range", "Dice", "Stands"]
    return Grid(head, rows, (22, 16, 16, 15, 8, 8, 5.5, 12), words=4)


def _place(view: View, piece: Piece) -> str:
    square = square_of(view, piece.centre)
    if not isinstance(piece, Counter):
        return square
    return f"{square}, counter {piece.label}" if piece.label else f"{square}, hidden"


def _dummies(view: View) -> list[Note]:
    placed = [each for each in view.counters if each.side == view.seat and not each.units]
    places = [f"{each.label} in " * bool(each.label) + square_of(view, each.centre) for each in placed]
    spare = view.reserve(view.seat).dummies
    notes = [Note(f"{len(placed)} on the table:", ", ".join(places))] if placed else []
    return [*notes, Note(f"{spare} to deploy.", "")] if spare else notes
