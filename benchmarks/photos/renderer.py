"""Renders a photograph of a table with tags on it. It shares no code with the program's reader.

A pinhole camera with Brown's lens distortion looks at a cloth, flat-topped hills, tags and upright figures.
Light is added up linearly, and then blurred, made noisy, gamma-encoded and saved as a JPEG.
"""

import io
import math
from dataclasses import dataclass, field

import cv2
import numpy as np
from PIL import Image

_CODES = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_1000)
_FINE = 3
"""Rays along each side of a pixel, where there is print."""
_WHITE, _BLACK = 0.8, 0.04


@dataclass
class Print:
    """A flat picture, with its top towards `facing`. `ink` is from 0 for black to 1 for white."""

    ink: np.ndarray
    width: float
    at: tuple[float, float]
    facing: float = 0
    height: float = 0
    tag: int | None = None
    disc: float = 0
    """The width of the coloured counter under it."""


@dataclass
class Scene:
    table: tuple[float, float]
    prints: list[Print] = field(default_factory=list)
    hills: list[tuple[list, float]] = field(default_factory=list)
    """Each is an outline and a height."""
    figures: list[tuple[float, float, float]] = field(default_factory=list)
    """Where their feet are."""
    projected: np.ndarray | None = None
    """A projector's light on the whole table, from 0 to 1."""


@dataclass
class Shot:
    tilt: float = 20
    """Degrees from overhead."""
    side: float = 0
    """Degrees round the table. 0 is from the bottom edge."""
    roll: float = 0
    lens: float = 0.75
    """The focal length, in widths of the picture."""
    distortion: tuple[float, float] = (0, 0)
    blur: float = 0.7
    noise: float = 2
    shade: float = 0.3
    """How much darker the darkest part is lit."""
    exposure: float = 1
    quality: int = 88
    size: tuple[int, int] = (4000, 3000)
    part: tuple[float, float, float, float] | None = None
    """The box of the table to take in, if not all of it."""
    seed: int = 0


def tag(number, at, facing=0, height=0, size=0.8, disc=0):
    """A tag with a white margin of one cell."""
    ink = np.pad(cv2.aruco.generateImageMarker(_CODES, number, 7) / 255, 1, constant_values=1)
    return Print(ink, size * 9 / 7, at, facing, height, number, disc)


def corner_markers(table):
    width, depth = table
    places = [(2, 2), (width - 2, 2), (width - 2, depth - 2), (2, depth - 2)]
    return [tag(number, at, size=2) for number, at in enumerate(places)]


class Camera:
    """It stands back until all that is wanted is in the picture. Heights are along -z."""

    def __init__(self, shot, table):
        left, top, right, bottom = shot.part or (0, 0, *table)
        self.focal = shot.lens * max(shot.size)
        self.middle = (np.array(shot.size) - 1) / 2
        self.k1, self.k2 = shot.distortion
        turns = [(0, 0, shot.roll), (-shot.tilt, 0, 0), (0, 0, shot.side)]
        self.turn = np.linalg.multi_dot([cv2.Rodrigues(np.radians(each))[0] for each in turns])
        box = np.array([(left, top, 0), (right, top, 0), (right, bottom, 0), (left, bottom, 0)], float)
        away = 3.0 * max(right - left, bottom - top)
        self.place = box.mean(axis=0) - self.turn[2] * away
        for _ in range(200):
            seen = self.pixels(box) - self.middle
            shift = (seen.max(axis=0) + seen.min(axis=0)) / 2 / self.focal
            fill = (np.ptp(seen, axis=0) / shot.size).max()
            self.place += 0.1 * away * (shift @ self.turn[:2] + (0.95 - fill) * self.turn[2])

    def _stretch(self, flat):
        square = (flat**2).sum(axis=-1, keepdims=True)
        return 1 + self.k1 * square + self.k2 * square**2

    def pixels(self, points):
        seen = (np.asarray(points, float) - self.place) @ self.turn.T
        flat = seen[..., :2] / seen[..., 2:]
        return flat * self._stretch(flat) * self.focal + self.middle

    def ground(self, xs, ys, height):
        """Where the rays through a grid of pixels meet a level plane."""
        flat = bent = (np.stack(np.meshgrid(xs, ys), axis=-1) - self.middle) / self.focal
        for _ in range(6):
            flat = bent / self._stretch(flat)
        rays = flat @ self.turn[:2] + self.turn[2]
        return self.place[:2] + rays[..., :2] * (-height - self.place[2]) / np.maximum(rays[..., 2:], 0.02)


def render(scene, shot):
    """The JPEG, and the tags that are in plain view."""
    chance, camera = np.random.default_rng(shot.seed), Camera(shot, scene.table)
    width, height = shot.size
    coarse = camera.ground(np.arange(3.5, width, 8), np.arange(3.5, height, 8), 0)
    places = cv2.resize(coarse.astype(np.float32), shot.size)
    picture = _laid_on_table(_cloth(scene.table, chance), scene.table, places, (0.2, 0.13, 0.08))
    owner = np.full((height, width), -1, np.int16)
    areas = {}
    for level in sorted({0, *(each.height for each in scene.prints), *(top for _, top in scene.hills)}):
        for outline in (outline for outline, top in scene.hills if top == level):
            _draw_hill(picture, owner, camera, outline, level, scene.hills)
        for index, each in enumerate(scene.prints):
            if each.height == level:
                areas[index] = _draw_print(picture, owner, camera, each, index, chance)
    for feet in scene.figures:
        _draw_figure(picture, owner, camera, feet, chance)
    if scene.projected is not None:
        picture *= (
            0.25
            + 0.75 * _laid_on_table(scene.projected.astype(np.float32), scene.table, places, 0)[..., None]
        )
    left = np.bincount(owner[owner >= 0], minlength=len(scene.prints))
    plain = {scene.prints[index].tag for index, area in areas.items() if area and left[index] == area}
    return _developed(picture, shot, chance), plain


def _laid_on_table(texture, table, places, beyond):
    scale = np.float32(texture.shape[1] / table[0])
    return cv2.remap(texture, places * scale - 0.5, None, cv2.INTER_LINEAR, borderValue=beyond)


def _cloth(table, chance):
    """Mottled green, with roads, hedges and dark square roofs."""
    size = (round(table[0] * 16), round(table[1] * 16))
    mottle = sum(
        cv2.resize(chance.normal(0, 0.1, (size[1] // grain, size[0] // grain)), size) for grain in (1, 6, 60)
    )
    cloth = ((1 + mottle)[..., None] * (0.1, 0.2, 0.06)).astype(np.float32)
    for _ in range(12):
        one, other = (chance.uniform(0, size).astype(int) for _ in range(2))
        cv2.line(cloth, one, other, (0.4, 0.33, 0.2) if chance.random() < 0.4 else (0.02, 0.06, 0.02), 14)
        cv2.rectangle(cloth, one, one + chance.integers(10, 50), (0.06, 0.04, 0.04), -1)
    return cloth


def _fill(picture, owner, pixels, colour):
    outline = [np.round(pixels).astype(np.int32)]
    cv2.fillPoly(picture, outline, colour)
    if owner is not None:
        cv2.fillPoly(owner, outline, -1)


def _draw_hill(picture, owner, camera, outline, top, hills):
    shape = np.array(outline, np.float32)
    under = (
        z for other, z in hills if z < top and cv2.pointPolygonTest(np.float32(other), outline[0], False) > 0
    )
    foot, crest = (camera.pixels([(x, y, -z) for x, y in shape]) for z in (max(under, default=0), top))
    for n in range(len(outline)):
        _fill(picture, owner, np.array([foot[n - 1], foot[n], crest[n], crest[n - 1]]), (0.12, 0.1, 0.05))
    _fill(picture, owner, crest, (0.15, 0.24, 0.08))


def _draw_print(picture, owner, camera, flat, index, chance):
    """Gives the number of pixels that it covers, or 0 if it is not wholly in the picture."""
    (x, y), turn = flat.at, math.radians(flat.facing)
    if flat.disc:
        rim = np.linspace(0, math.tau, 40)
        disc = [(x + flat.disc / 2 * math.cos(a), y + flat.disc / 2 * math.sin(a), -flat.height) for a in rim]
        _fill(picture, owner, camera.pixels(disc), ((0.7, 0.12, 0.05), (0.05, 0.3, 0.7))[chance.integers(2)])
    axes = np.array([(math.cos(turn), math.sin(turn)), (-math.sin(turn), math.cos(turn))])
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * flat.width / 2 @ axes + flat.at
    pixels = camera.pixels(np.c_[corners, [-flat.height] * 4])
    (left, top), (right, bottom) = pixels.min(axis=0).astype(int) - 1, pixels.max(axis=0).astype(int) + 3
    if min(left, top) < 0 or right > picture.shape[1] or bottom > picture.shape[0]:
        return 0
    xs, ys = (
        (np.arange(a * _FINE, b * _FINE) + 0.5) / _FINE - 0.5 for a, b in ((left, right), (top, bottom))
    )
    cells = len(flat.ink)
    where = np.floor(((camera.ground(xs, ys, flat.height) - flat.at) @ axes.T / flat.width + 0.5) * cells)
    inside = ((where >= 0) & (where < cells)).all(axis=-1)
    column, row = np.moveaxis(where.clip(0, cells - 1).astype(int), -1, 0)
    light = (_BLACK + (_WHITE - _BLACK) * flat.ink[row, column]) * inside
    cover, light = (
        each.reshape(bottom - top, _FINE, right - left, _FINE).mean(axis=(1, 3)) for each in (inside, light)
    )
    patch = picture[top:bottom, left:right]
    patch[:] = patch * (1 - cover[..., None]) + light[..., None]
    owner[top:bottom, left:right][cover == 1] = index
    return int((cover == 1).sum())


def _draw_figure(picture, owner, camera, feet, chance):
    """A body and a head, 1.1″ tall."""
    x, y, z = feet
    rim = np.linspace(0, math.tau, 10)
    for radius, low, high in ((0.17, 0, 0.85), (0.1, 0.85, 1.1)):
        body = [
            (x + radius * math.cos(a), y + radius * math.sin(a), -z - up) for a in rim for up in (low, high)
        ]
        hull = cv2.convexHull(camera.pixels(body).astype(np.float32))[:, 0]
        _fill(picture, owner, hull, tuple(chance.uniform(0.02, 0.4, 3)))


def _developed(picture, shot, chance):
    lamps = chance.random((3, 4))
    light = 1 - shot.shade * (lamps - lamps.min()) / np.ptp(lamps)
    picture *= cv2.resize(np.float32(light * shot.exposure), shot.size, interpolation=cv2.INTER_CUBIC)[
        ..., None
    ]
    picture = cv2.GaussianBlur(picture, (0, 0), shot.blur)
    picture = cv2.pow(cv2.max(picture, (1e-6,) * 4), 1 / 2.2) * 255
    picture += chance.standard_normal((*picture.shape[:2], 1), np.float32) * shot.noise
    file = io.BytesIO()
    Image.fromarray(picture.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=shot.quality)
    return file.getvalue()
