"""The picture that `simulate` draws: the table, and where stands fell on it. It needs no display."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np
import pygame

from battlematrix.battle.game import Game
from battlematrix.battle.words import count
from battlematrix.bots.simulation_results import Tally, interval
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.snapshot import as_png
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.engine.seats import TABLE

_WIDTH, _DEEPEST, _SCALE = 1600, 1200, 1.3
_HEADER, _FOOTER, _MARGIN = 168, 76, 28
_REACH = 72
"""Pixels. Losses this near to a worse spot are counted with it."""
_GLOW, _GLOW_CELL = 50, 8


@dataclass
class _Spot:
    at: Pixel
    losses: Counter[str] = field(default_factory=Counter)


def png_of_losses(tally: Tally) -> bytes:
    view = Game.new(tally.scenario, seed=0).view(TABLE)
    view = replace(view, objectives=tally.scenario.objectives)
    table = view.field.table
    depth = min(_DEEPEST, max(200, round(_WIDTH * (table.depth + 1) / (table.width + 1))))
    canvas = Canvas(pygame.Surface((_WIDTH, _HEADER + depth + _FOOTER)), scale=_SCALE)
    canvas.surface.fill(theme.BACKDROP)
    camera = Camera(table, pygame.Rect(0, _HEADER, _WIDTH, depth))
    GroundCache(view.field).draw(canvas, camera)
    _mute(canvas, camera.table_rect)
    sketch, colours = Sketch(canvas, camera, view), {side.id: side.colour for side in view.sides}
    for side in view.sides:
        zone = [camera.on_table(point) for point in side.zone]
        sketch.dashes([*zone, zone[0]], side.colour, 2)
    _draw_glow(canvas, camera, tally, colours)
    spots = _spots(camera, tally)
    worst = max((spot.losses.total() for spot in spots), default=0)
    for spot in spots:
        box = _draw_disc(canvas, spot.at, _radius(spot.losses.total(), worst), spot.losses, colours)
        if box.width > canvas.px(32):
            _draw_figure(sketch, spot, tally.games)
            sketch.taken.append(box)
    _draw_objectives(sketch, tally)
    draw_tags(sketch)
    _draw_header(canvas, tally)
    _draw_key(canvas, worst)
    return as_png(canvas.surface)


def _mute(canvas: Canvas, rect: pygame.Rect) -> None:
    """Dims the ground, so that the sides' colours are the only strong ones."""
    # Without the copy, pygame shears a subsurface of some widths.
    grey = pygame.transform.grayscale(canvas.surface.subsurface(rect).copy())
    grey.set_alpha(130)
    canvas.surface.blit(grey, rect)
    canvas.veil(rect, 70)


def _draw_glow(canvas: Canvas, camera: Camera, tally: Tally, colours: dict[str, str]) -> None:
    rect = camera.table_rect
    xs, ys = (
        start + (np.arange(cells := max(1, length // _GLOW_CELL)) + 0.5) * length / cells
        for start, length in ((rect.left, rect.width), (rect.top, rect.height))
    )
    heat = np.zeros((len(xs), len(ys), len(colours)))
    for index, side in enumerate(colours):
        falls = [(*camera.pixel(at), n) for (whose, at), n in tally.fallen.items() if whose == side]
        x, y, stands = np.array(falls).reshape(-1, 3).T
        across, down = (np.exp(-(((line[:, None] - at) / _GLOW) ** 2)) for line, at in ((xs, x), (ys, y)))
        heat[:, :, index] = (across * stands) @ down.T
    total = heat.sum(axis=2)
    if not total.any():
        return
    inks = np.array([pygame.Color(colour)[:3] for colour in colours.values()])
    shares = heat**2 + 1e-12
    glow = pygame.Surface(total.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(glow)[:] = shares @ inks / shares.sum(axis=2, keepdims=True)
    pygame.surfarray.pixels_alpha(glow)[:] = 190 * (total / total.max()) ** 0.6
    canvas.surface.blit(pygame.transform.smoothscale(glow, rect.size), rect)


def _spots(camera: Camera, tally: Tally) -> list[_Spot]:
    """Clusters of losses, the worst first. Each takes the losses within reach that no worse one has taken."""
    if not tally.fallen:
        return []
    falls: list[tuple[tuple[str, Point], int]] = sorted(tally.fallen.items())
    places = np.array([camera.pixel(at) for (_, at), _ in falls])
    left = np.array([stands for _, stands in falls], dtype=float)

    def near(place: np.ndarray, reach: float) -> np.ndarray:
        return np.flatnonzero((np.hypot(*(places - place).T) <= reach) & (left > 0))

    crowding = np.array([left[near(place, _REACH / 2)].sum() for place in places])
    spots = []
    while left.any():
        taken = near(places[np.argmax(np.where(left > 0, crowding, -1))], _REACH)
        x, y = np.average(places[taken], axis=0, weights=left[taken])
        spots.append(spot := _Spot((float(x), float(y))))
        for index in taken:
            spot.losses[falls[index][0][0]] += falls[index][1]
        left[taken] = 0
    return sorted(spots, key=lambda spot: -spot.losses.total())


def _radius(stands: float, worst: int) -> float:
    return max(2.5, 0.62 * _REACH * math.sqrt(stands / worst))


def _draw_disc(
    canvas: Canvas, at: Pixel, radius: float, losses: Counter[str], colours: dict[str, str]
) -> pygame.Rect:
    """Draws a pie chart with a slice for each side, large and then shrunk for smooth edges."""
    half = 4 * math.ceil(radius + 3)
    large, centre = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA), pygame.Vector2(half, half)
    pygame.draw.circle(large, theme.INK, centre, 4 * (radius + 2))
    start = 0.0
    for side, colour in colours.items():
        if sweep := 360 * losses[side] / losses.total():
            rim = [centre + pygame.Vector2(0, -4 * radius).rotate(start + sweep * n / 48) for n in range(49)]
            pygame.draw.polygon(large, colour, [centre, *rim])
            start += sweep
    disc = pygame.transform.smoothscale(large, (half // 2, half // 2))
    return canvas.surface.blit(disc, disc.get_rect(center=at))


def _draw_objectives(sketch: Sketch, tally: Tally) -> None:
    for objective, held in zip(sketch.view.objectives, tally.held, strict=True):
        side = max(sketch.view.sides, key=lambda side: held[side.id])
        size, share = sketch.canvas.px(26), held[side.id] / tally.games
        sketch.flag(objective.at, size, side.colour if share >= 0.5 else None)
        around = sketch.box([objective.at]).inflate(size / 2, size).move(0, -size / 2)
        # Its name goes clear of any disc that it stands on.
        around = around.unionall(around.collideobjectsall(sketch.taken))
        sketch.taken.append(around)
        holder = f"{side.name} {share:.0%}" if share else "never held"
        sketch.tags.append(Tag(f"{objective.name} · {holder}", around, theme.GOLD, size=11, urgent=True))


def _draw_header(canvas: Canvas, tally: Tally) -> None:
    scenario, games, width = tally.scenario, tally.games, _WIDTH - 2 * _MARGIN
    facts = f"{count(games, 'game')} · seed {tally.seed} · {round(tally.mean_length, 1):g} rounds a game"
    note = canvas.text(facts, (_WIDTH - _MARGIN, 34), 14, theme.DIM, anchor="topright")
    title = f"{scenario.name}: where stands fell"
    canvas.text(title, (_MARGIN, 20), 26, bold=True, within=note.left - 2 * _MARGIN)
    shares: list[tuple[int, theme.Colour]] = [(tally.wins[side.id], side.colour) for side in scenario.sides]
    shares.insert(1 if len(shares) == 2 else len(shares), (tally.wins[None], theme.FAINT))
    x = float(_MARGIN)
    for won, colour in shares:
        if won:
            canvas.panel(pygame.Rect(x, 76, max(2, width * won / games - 3), 16), colour, 4)
        x += width * won / games
    room = width / len(scenario.sides)
    for index, side in enumerate(scenario.sides):
        low, high = interval(tally.wins[side.id], games)
        wins = f"Wins {tally.wins[side.id] / games:.0%} ({100 * low:.0f}–{high:.0%})"
        lost = f"loses {tally.losses[side.id] / games:.1f} of {count(tally.stands_of(side.id), 'stand')}"
        last = index == len(scenario.sides) - 1
        x, anchor = (_WIDTH - _MARGIN, "topright") if last else (_MARGIN + index * room, "topleft")
        name = f"{side.name} ({tally.levels[side.id]})"
        canvas.text(name, (x, 104), 16, side.colour, bold=True, anchor=anchor, within=room - _MARGIN)
        canvas.text(f"{wins}, {lost}", (x, 132), 13 if room > 400 else 11, anchor=anchor, within=room - 8)


def _draw_key(canvas: Canvas, worst: int) -> None:
    words = (
        "A disc's area and figure give the stands lost there in an average game, in the colour of the side that "
        "lost them. Dashes mark the deployment zones. Each flag names the side that most often held it at the end."
    )
    lines = canvas.wrap(words if worst else "No stand was lost in any game.", _WIDTH - 2 * _MARGIN, 13)
    canvas.lines(lines, (_MARGIN, canvas.surface.height - _FOOTER + 10), 13, theme.DIM)


def _draw_figure(sketch: Sketch, spot: _Spot, games: int) -> None:
    """Writes a spot's number in its disc, or just below a flag that would cover it."""
    canvas, (x, y), stands = sketch.canvas, spot.at, spot.losses.total() / games
    for foot_x, foot_y in (sketch.camera.pixel(each.at) for each in sketch.view.objectives):
        if abs(x - foot_x) < canvas.px(26) and -canvas.px(32) < y - foot_y < canvas.px(11):
            y = foot_y + canvas.px(11)
    sketch.taken.append(canvas.pill(f"{stands:.1f}" if stands >= 0.1 else f"{stands:.1g}", (x, y), 9))
