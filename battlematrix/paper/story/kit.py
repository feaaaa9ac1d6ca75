"""A story's paper kit: playsheet, opener, cast, map, things to cut out, and each player's own page."""

from dataclasses import dataclass, replace

from PIL.Image import Image as Picture
from reportlab.platypus import Flowable

from battlematrix.drawing.paper_pictures import story_figures, story_ground
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.paper.card_sheets import add_cards
from battlematrix.paper.pdf_booklet import Booklet, FittedPicture, Paper
from battlematrix.paper.pdf_text import Grid, Note, Section, banner, prose, set_grid, set_sections
from battlematrix.paper.playsheet import add_playsheet
from battlematrix.paper.story.rules_summary import summary
from battlematrix.paper.story.token_sheets import add_tokens, tokens_for
from battlematrix.story.area_map import neighbours
from battlematrix.story.descriptions import barriers_of, particulars, whereabouts
from battlematrix.story.game import StoryGame
from battlematrix.story.matrix import Figure
from battlematrix.story.view import StoryView
from battlematrix.story.words import stage_of, titled

_MAP_PIXELS = (2000, 1300)
_BORROWED = {
    "ambush": "terrain",
    "anger": "hate-love",
    "battle-cry": "coward-hero",
    "fatigued": "fatigue",
    "forced-march": "move",
    "large-formation": "organisation",
    "love": "hate-love",
    "morale-increase/decrease": "morale",
    "motivation": "staff-officer",
    "normal-march": "march",
    "open-battle": "melee",
    "recruit/desert": "training",
    "retreat": "retreat-rout",
    "rout": "retreat-rout",
    "skirmish": "firepower",
    "small-formation": "organisation",
    "supply-lines": "supplies",
    "terrain-effect": "terrain",
    "weather-effect": "weather",
}
"""The battle card whose picture a campaign card has."""


_BLANK_FACTS = 22


@dataclass(frozen=True)
class StoryKitViews:
    """All that a kit is made from."""

    table: StoryView
    readers: tuple[StoryView, ...]
    """Of the seats whose own pages are printed."""

    @classmethod
    def of(cls, game: StoryGame, seat: str | None = None) -> "StoryKitViews":
        """With no seat, every player's page. The umpire's has one of all the secrets as well."""
        table = game.view(TABLE)
        seats = [each for each in table.seats if seat in (None, UMPIRE, each)] + [UMPIRE] * (seat == UMPIRE)
        return cls(table, tuple(map(game.view, seats)))


def story_kit(views: StoryKitViews, paper: Paper = "a4") -> bytes:
    """The kit, as a PDF."""
    table, rules = views.table, views.table.rules
    booklet = Booklet(table.name, paper)
    width, height = booklet.room

    def page(head: list[Flowable], sections: list[Section], note: str, size: float = 11.5) -> None:
        booklet.flow([*head, *set_sections(sections, width, size)], note)

    def chart(view: StoryView) -> Picture:
        ground = story_ground(table, _MAP_PIXELS).convert("RGBA")
        ground.alpha_composite(story_figures(view, _MAP_PIXELS))
        return ground

    add_playsheet(booklet, f"PLAYSHEET  ·  {titled(rules.name)} rules", summary(table), (13, 12, 11, 10.3))
    booklet.bookmark("The opener")
    head = banner(table.name, f"READ THIS OUT  ·  {stage_of(table)}", width)
    head += [FittedPicture(chart(table), width, height * 0.48)] if table.areas else []
    page(head, [Section("The opener", prose(table.opener)), _topics(table)], "The opener")
    booklet.part("The cast")
    cast = Section("The cast", [_cast(table, list(table.cast.values()))])
    barriers = Section("Barriers", [Note(f"{name}.", words) for name, words in barriers_of(table)])
    page(banner(table.name, "FOR EVERYONE", width), [cast, _areas(table), barriers], "The cast", 9.5)
    booklet.bookmark("The matrix")
    head = banner("The matrix", "WRITE DOWN EVERY ARGUMENT THAT SUCCEEDS", width)
    booklet.flow([*head, set_grid(_record(table), width, 9, padding=0.75)], "The matrix")
    if table.areas:
        booklet.part("The map to play on")
        empty = replace(table, cast={key: replace(each, dead=True) for key, each in table.cast.items()})
        booklet.flow(
            [FittedPicture(chart(empty).rotate(90, expand=True), width, height - 1)], "The map to play on"
        )
    add_tokens(booklet, tokens_for(table))
    add_cards(
        booklet, [(_BORROWED.get(card, card), titled(card), None) for card in rules.pack if rules.use_cards]
    )
    for view in views.readers:
        player = view.player(view.seat)
        booklet.part(f"Secrets: {player.name}")
        head = banner(player.name, f"FOR YOUR EYES ONLY  ·  {view.name}", width, player.colour)
        page(head, _own_page(view), f"For {player.name} only")
    return booklet.finish()


def _topics(view: StoryView) -> Section:
    """The questions or the plot, ticked where an argument has succeeded."""
    plot, done = view.rules.topics == "plot", {fact.topic for fact in view.facts}
    topics = view.plot if plot else view.questions
    last = " The climax:" if plot else " The final question:"
    notes = [
        Note(("☒" if topic in done else "☐") + last * (place == len(topics)), topic)
        for place, topic in enumerate(topics, 1)
    ]
    return Section("The plot track" if plot else "The questions", notes)


def _cast(view: StoryView, figures: list[Figure]) -> Grid:
    rows = [
        [
            each.name,
            view.name_of(each.controller),
            whereabouts(view, each),
            "\n".join(filter(None, (each.description, particulars(view, each)))),
        ]
        for each in figures
    ]
    return Grid(["Who", "Played by", "Where", ""], rows, (18, 15, 17, 50), words=4)


def _areas(view: StoryView) -> Section:
    notes = []
    for area in view.areas:
        near = [view.area(each).name for each in neighbours(view, area.id)]
        parts = [area.description, f"Next to: {', '.join(near)}." * bool(near)]
        parts.append(f"Inside: {', '.join(area.places)}." * bool(area.places))
        notes.append(Note(f"{area.name}.", " ".join(filter(None, parts))))
    return Section("Areas", notes)


def _record(view: StoryView) -> Grid:
    rows = [[str(f.number), view.name_of(f.by) if f.by else "", f.text] for f in view.facts]
    rows += [[str(len(rows) + n), "", ""] for n in range(1, max(_BLANK_FACTS - len(rows), 8) + 1)]
    return Grid(["", "Argued by", "What is true"], rows, (6, 17, 77), words=3)


def _own_page(view: StoryView) -> list[Section]:
    """One player's briefing and secrets. It has only their own, even when the story is over."""
    everyone = view.seat == UMPIRE
    figures = [each for each in view.cast.values() if everyone or each.controller == view.seat]
    briefings = [Note(f"{view.name_of(seat)}.", text) for seat, text in view.briefings.items()]
    secrets = [Note(f"{each.name}.", view.secrets[each.id]) for each in figures if each.id in view.secrets]
    secrets += [
        Note(f"Behind fact {fact.number}.", truth)
        for fact in view.facts
        if (everyone or fact.by == view.seat) and (truth := view.truth_behind(fact))
    ]
    if everyone:
        return [Section("The briefings", briefings), Section("The secrets", secrets)]
    none = Note("", "You have none of your own, and may argue about anyone.")
    purse = [Note("Coins:", str(view.coins[view.seat]))] if view.seat in view.coins else []
    purse += [Note("Story coins:", str(view.story_coins[view.seat]))] if view.seat in view.story_coins else []
    return [
        Section("Your briefing", prose(view.briefings.get(view.seat, ""))),
        Section("Your characters", [_cast(view, figures) if figures else none]),
        Section("What only you know", secrets),
        Section("Your purse", purse),
    ]
