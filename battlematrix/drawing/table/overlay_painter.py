"""Paints a tool's overlay on a table."""

from collections.abc import Iterable

from battlematrix.drawing import theme
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.interaction import overlay as marks
from battlematrix.progress import may_pause


def paint_over(sketch: Sketch, over: Iterable[marks.Mark]) -> None:
    for mark in over:
        may_pause()
        match mark:
            case marks.Path():
                (sketch.dashes if mark.dashed else sketch.path)(mark.points, _colour(mark.ink), mark.width)
            case marks.Outline():
                sketch.outline(mark.bases, _colour(mark.ink), mark.width)
            case marks.Ghost():
                _shifted(sketch, mark).piece(mark.piece, 195 if mark.faint else 255)
            case marks.Caption(minor=True) if not isinstance(mark.beside, tuple):
                around, parts = sketch.around(mark.beside), sketch.parts(mark.beside)
                sketch.tags.insert(0, Tag(mark.text, around, theme.INK, _colour(mark.ink), parts=parts))
            case marks.Caption():
                sketch.tag(mark.text, mark.beside, _colour(mark.ink))
            case marks.NameTag():
                if sketch.around(mark.piece) in [tag.around for tag in sketch.settled.left_out]:
                    sketch.tag(mark.piece.name, mark.piece)
            case marks.Arrow():
                sketch.arrow(mark.start, mark.end, _colour(mark.ink))
            case marks.Tint():
                sketch.wash(mark.area, _colour(mark.ink), 50)
            case marks.Cross():
                sketch.cross(mark.at, _colour(mark.ink))
            case marks.Dot():
                sketch.knob(mark.at, _colour(mark.ink), mark.radius)
            case marks.Ring():
                sketch.ring(mark.at, mark.radius, _colour(mark.ink))


def _colour(ink: str) -> theme.Colour:
    return theme.INKS.get(ink, ink)


def _shifted(sketch: Sketch, ghost: marks.Ghost) -> Sketch:
    if ghost.shift == (0, 0):
        return sketch
    camera = sketch.camera
    shifted = Camera.fixed(camera.table, camera.frame, camera.scale, camera.pixel(ghost.shift))
    return Sketch(sketch.canvas, shifted, sketch.view)
