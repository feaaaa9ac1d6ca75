"""Night is dark, fog is pale, a fire burns, and a lorry is no tank."""

import pygame
import pytest

from battlematrix.battle.actions import Decree
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.drawing.snapshot import picture_of
from tests.battle.kit import HOME, RESERVE, Table, area, unit

SIZE = (180, 240)
DIM = {"kind": "limit", "what": "sight", "by": 12}


def colour_at(table, point):
    picture = picture_of(table.view("table"), SIZE)
    return pygame.transform.average_color(picture, (point[0] * 3 - 9, point[1] * 3 - 9, 18, 18))[:3]


def table_with(ruling=None, **keys):
    table = Table([unit("Guards", HOME)], [RESERVE], umpired=True, **keys)
    if ruling:
        table.act("umpire", Decree(effects=[Effect(**ruling)]))
    return table


@pytest.mark.parametrize(
    ("keys", "dark"),
    [
        ({"ruling": DIM}, True),
        ({"ruling": DIM | {"lasts": 1}}, False),
        ({"ruling": DIM | {"lasts": 1, "value": "night"}}, True),
        ({"ruling": DIM | {"value": "fog"}}, False),
        ({"conditions": [{"name": "Night", "effects": [DIM]}]}, False),
        ({"conditions": [{"name": "Fog", "effects": [DIM | {"value": "night"}]}]}, True),
    ],
)
def test_night_is_dark_and_fog_is_pale_whatever_they_are_called(keys, dark):
    share = sum(colour_at(table_with(**keys), (30, 40))) / sum(colour_at(table_with(), (30, 40)))
    assert share < 0.6 if dark else share > 1.15


def test_a_burning_barn_is_red_even_at_night():
    barn = [area(kind, 24, 34, 36, 46) for kind in ("building", "fire")]
    day, night = (colour_at(table_with(ruling, terrain=barn), (30, 40)) for ruling in (None, DIM))
    assert day == night and day[0] > 1.4 * day[1] > 2 * day[2]


def test_an_unarmed_vehicle_is_drawn_otherwise():
    tank, lorry = (
        picture_of(Table([unit("A", HOME, "vehicle", base=(6, 9), weapon=weapon)], [RESERVE]).view(), SIZE)
        for weapon in ("rifle", "none")
    )
    assert pygame.image.tobytes(tank, "RGB") != pygame.image.tobytes(lorry, "RGB")
