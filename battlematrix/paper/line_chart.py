"""The geometry of a line chart. `parts.html` draws it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 560, 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 504, 14, 298
_LABEL = 16
_MOST_TICKS = 15


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    values: Sequence[float]
    """From step 0."""


@dataclass(frozen=True)
class ChartLine:
    name: str
    colour: str
    points: list[tuple[float, float, str]]
    """With each value in words."""
    label_y: float


@dataclass(frozen=True)
class Chart:
    lines: list[ChartLine]
    levels: list[tuple[float, str]]
    steps: list[tuple[float, str]]
    zero: float
    frame: tuple[int, ...] = (WIDTH, HEIGHT, _LEFT, _RIGHT, _BOTTOM)


def line_chart(series: Sequence[Series], signed: bool = False) -> Chart:
    """A `signed` chart has zero in the middle, and tenths."""
    furthest = max(1, *(abs(value) for each in series for value in each.values))
    rough = furthest / (3 if signed else 5)
    power: int = 10 ** max(0, math.floor(math.log10(rough)))
    gap = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    high = math.ceil(furthest / gap) * gap
    low, last = -high if signed else 0, max(len(series[0].values) - 1, 1)

    def x(step: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * step / last, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    labels, above = {}, -math.inf
    for place in sorted(range(len(series)), key=lambda place: -series[place].values[-1]):
        labels[place] = above = max(y(series[place].values[-1]), above + _LABEL)
    lines = [
        ChartLine(
            each.name,
            each.colour,
            [(x(n), y(v), figure(v, signed)) for n, v in enumerate(each.values)],
            labels[place],
        )
        for place, each in enumerate(series)
    ]
    levels = [(y(value), figure(value, signed).removesuffix(".0")) for value in range(low, high + 1, gap)]
    steps = [(x(step), str(step)) for step in range(1, last + 1, math.ceil(last / _MOST_TICKS))]
    return Chart(lines, levels, steps, y(0))


def figure(value: float, signed: bool = True) -> str:
    return f"{value:+.1f}".replace("-", "−") if signed and round(value, 1) else f"{round(value)}"
