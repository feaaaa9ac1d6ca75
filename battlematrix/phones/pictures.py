"""The pictures that a page asks for."""

import hashlib
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass

from battlematrix.bots.workers import Workers
from battlematrix.content.picture_encoding import encode
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.story.matrix import Matrix

_GROUNDS_KEPT = 6
_CARD = (250, 320)


@dataclass(frozen=True)
class Ground:
    table: Table
    features: tuple[Feature, ...]
    kinds: dict[str, TerrainKind]
    pixels: int
    """Along the longer side."""


@dataclass(frozen=True)
class CardFace:
    key: str
    name: str
    points: int


@dataclass(frozen=True)
class StoryGround:
    matrix: Matrix
    size: tuple[int, int]


Subject = Ground | StoryGround | CardFace


def paint(subject: Subject) -> bytes:
    """The picture as a JPEG."""
    # Only the process that paints needs pygame.
    from battlematrix.drawing import paper_pictures, snapshot, story_background, theme
    from battlematrix.drawing.terrain.ground_painter import GroundPainter

    if isinstance(subject, Ground):
        ground, _ = GroundPainter(subject.table, subject.features, subject.kinds).paint_whole(subject.pixels)
        picture = snapshot.as_picture(ground)
    elif isinstance(subject, StoryGround):
        picture = snapshot.as_picture(story_background.paint(subject.matrix, subject.size))
    else:
        picture = paper_pictures.card_face(subject.key, subject.name, subject.points, _CARD, theme.PANEL)
    return encode(picture.convert("RGB"), "JPEG", quality=82)


def name_of(subject: Subject) -> str:
    return f"{hashlib.sha256(repr(subject).encode()).hexdigest()[:20]}.jpg"


class PicturePainter:
    """Paints in another process, since the ground takes seconds."""

    def __init__(self) -> None:
        self._workers: Workers | None = None
        self._grounds: dict[str, Future[bytes]] = {}

    def paint(self, name: str, subject: Subject) -> Future[bytes]:
        kept = self._grounds.get(name)
        if kept and not (kept.done() and (kept.cancelled() or kept.exception())):
            return kept
        try:
            picture = self._submit(subject)
        except BrokenExecutor:
            self.close()
            picture = self._submit(subject)
        # Cards are not cached: one that arrived at once would show that another hand holds it.
        if not isinstance(subject, CardFace):
            self._grounds = dict([*self._grounds.items(), (name, picture)][-_GROUNDS_KEPT:])
        return picture

    def close(self) -> None:
        if self._workers:
            self._workers.stop()
            self._workers = None

    def _submit(self, subject: Subject) -> Future[bytes]:
        self._workers = self._workers or Workers(1)
        return self._workers.submit(paint, subject)
