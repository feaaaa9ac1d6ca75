"""The panels that are there to be read: the cast, the matrix and the briefing."""

from collections.abc import Iterator

from battlematrix.interaction.panels import Heading, Item, Panel, Search
from battlematrix.remarks import Remark, fact
from battlematrix.story.area_map import site_of
from battlematrix.story.descriptions import about_figure, facts_of, setting_of, whereabouts
from battlematrix.story.matrix import Figure
from battlematrix.story.view import StoryView


def cast_panel(view: StoryView) -> Panel:
    figures = sorted(view.cast.values(), key=lambda each: (each.dead, each.controller != view.seat))
    return Panel("The cast", [item for each in figures for item in _figure_items(view, each)], tall=True)


def matrix_panel(view: StoryView) -> Panel:
    return Panel("The matrix", [Search(), *facts_of(view), *setting_of(view)], tall=True)


def briefing_panel(view: StoryView) -> Panel:
    items: list[Item] = []
    for who, text in view.briefings.items():
        items += [Heading(view.name_of(who), view.player(who).colour), Remark(text, "secret")]
    items += [Remark(view.opener, "plain"), Remark(view.rules.summary, "gold")]
    items += [fact("The weather", view.weather)] * bool(view.weather)
    items += [fact("Coins spent", f"{view.spent} of {view.issued}")] * bool(view.issued)
    return Panel(view.name, items, tall=True)


def area_items(view: StoryView, area_id: str) -> Iterator[Item]:
    if not area_id:
        return
    area = view.area(area_id)
    yield Remark(area.name, "gold", big=True)
    yield Remark(" ".join(filter(None, (area.description, ", ".join(area.places)))), "plain")
    for barrier in view.barriers.values():
        here = area_id in barrier.between if barrier.between else site_of(view, barrier) == area_id
        if here and barrier.layers and barrier.around not in view.cast:
            yield Remark(f"{'✕' * barrier.layers} {barrier.name}", "warning")
    for figure in view.living:
        yield from _figure_items(view, figure) if figure.area == area_id else ()


def _figure_items(view: StoryView, figure: Figure) -> list[Item]:
    player = view.player(figure.controller)
    note = " · ".join(filter(None, (whereabouts(view, figure), figure.controller and player.name)))
    return [Heading(figure.name, player.colour, note), *about_figure(view, figure)]
