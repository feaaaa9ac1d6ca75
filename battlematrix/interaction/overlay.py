"""An overlay: what a tool draws on the table, in inches. An ink is a remark's tone or a side's colour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from battlematrix.battle.pieces import Piece
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base


@dataclass(frozen=True)
class Path:
    points: Sequence[Point]
    ink: str = "gold"
    width: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Arrow:
    start: Point
    end: Point
    ink: str = "gold"


@dataclass(frozen=True)
class Tint:
    area: Sequence[Point]
    ink: str = "gold"


@dataclass(frozen=True)
class Outline:
    bases: Sequence[Base]
    ink: str = "gold"
    width: float = 1.5


@dataclass(frozen=True)
class Ghost:
    """A piece where it would be."""

    piece: Piece
    faint: bool = False
    shift: Point = (0, 0)
    """It is drawn this far from where the piece says."""


@dataclass(frozen=True)
class Cross:
    at: Point
    ink: str = "warning"


@dataclass(frozen=True)
class Dot:
    at: Point
    ink: str = "gold"
    radius: float = 3
    """In pixels."""


@dataclass(frozen=True)
class Ring:
    at: Point
    radius: float
    ink: str = "gold"


@dataclass(frozen=True)
class Caption:
    text: str
    beside: Piece | Point
    ink: str = "gold"
    minor: bool = False
    """It is left out where there is no room."""


@dataclass(frozen=True)
class NameTag:
    """A piece's name, which a crowded table might otherwise leave out."""

    piece: Piece


@dataclass(frozen=True)
class DeploymentZone:
    side: str
    alone: bool = False
    """The rest of the table is dimmed."""
    area: Sequence[Point] = ()
    """In place of the side's zone."""


@dataclass(frozen=True)
class DeadGround:
    """Shading on whatever a piece cannot see."""

    piece: Piece
    in_motion: bool = False


@dataclass(frozen=True)
class RangeRings:
    piece: Piece


Mark = Path | Arrow | Tint | Outline | Ghost | Cross | Dot | Ring | Caption | NameTag
GroundMark = DeploymentZone | DeadGround | RangeRings


@dataclass
class Overlay:
    under: list[GroundMark] = field(default_factory=list)
    over: list[Mark] = field(default_factory=list)
    """Under the pieces, and over them."""
    lifted: set[str] = field(default_factory=set)
    """Pieces that are being moved, and are left faint where they were."""
    animated: bool = False
    """It will change soon with no further input."""
    handles: Sequence[Base] = ()
    """On a small screen, a drag that starts on one of these is the tool's. Any other pans the map."""
    takes_drags: bool = False
    """Every drag is the tool's."""
    names_are_pieces: bool = False
    """A tap on a piece's name is a tap on the piece, since bare ground means nothing just now."""
    focus: tuple[float, float, float, float] | None = None
    """A box that a small screen brings into view whenever it changes."""

    def add(self, *marks: Mark) -> None:
        self.over += marks

    def lift(self, piece: Piece) -> None:
        """Shows a piece at its new place."""
        self.lifted.add(piece.id)
        self.add(Ghost(piece))

    def look_at(self, points: Iterable[Point], margin: float) -> None:
        if places := list(points):
            xs, ys = zip(*places, strict=True)
            self.focus = (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
