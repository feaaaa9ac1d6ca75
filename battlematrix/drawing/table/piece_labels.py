"""Names and statuses beside the pieces, kept clear of each other."""

from dataclasses import replace

from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.piece_descriptions import effects_on, label_of, statuses
from battlematrix.drawing import theme
from battlematrix.drawing.table.label_places import LabelSpace, Place
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.drawing.theme import INKS
from battlematrix.progress import may_pause

_MANY = 60
"""Labels, beyond which none stands far off."""


def tag_piece(sketch: Sketch, piece: Piece, crowded: bool = False) -> Tag | None:
    """A piece's label. On a crowded table, plain names and "dummy" show only under the pointer."""
    if (label := label_of(sketch.view, piece)) is None:
        return None
    around, parts = sketch.around(piece), sketch.parts(piece)
    if label.tone == "warning":
        return Tag(label.text, around, theme.INK, theme.WARNING, side=piece.side, parts=parts)
    remarkable = label.tone == "secret" or statuses(sketch.view, piece) or effects_on(sketch.view, piece)
    quiet = crowded and not remarkable
    return Tag(label.text, around, INKS[label.tone], side=piece.side, quiet=quiet, parts=parts)


def lay_out(sketch: Sketch) -> tuple[list[tuple[Tag, Place]], list[Tag]]:
    """Places the sketch's labels. Returns those that found room, and those that did not."""
    return _lay_out(sketch, _space(sketch))


def draw_tags(sketch: Sketch) -> None:
    """Draws the labels. Those of a cached layer move aside for anything drawn since."""
    settled, space = sketch.settled, _space(sketch)
    placed, left_out = _lay_out(sketch, space)
    newer = [*sketch.taken, *(place.rect for _, place in placed)]
    covered = [tag for tag, place in settled.labels if place.rect.collidelist(newer) >= 0]
    staying = [(tag, place) for tag, place in settled.labels if place.rect.collidelist(newer) < 0]
    pointed = [tag for tag in (*left_out, *settled.left_out) if tag.around.collidepoint(sketch.canvas.mouse)]
    for _, place in staying if covered or pointed else ():
        space.add(place)
    for tag in covered:
        if moved := space.find(sketch.label_size(tag), tag.around, tag.parts):
            placed.append((tag, moved))
            space.add(moved)
    placed += staying
    for tag in pointed[:1]:
        place = space.force(sketch.label_size(tag), tag.around, tag.parts)
        placed = [(tag, place), *(each for each in placed if not each[1].rect.colliderect(place.rect))]
    for _, place in placed:
        if place.tie:
            sketch.tie(*place.tie)
    for tag, place in reversed(placed):
        sketch.label(tag, place.rect)


def _space(sketch: Sketch) -> LabelSpace:
    things, crowded = [*sketch.taken, *sketch.settled.taken], len(sketch.tags) > _MANY
    return LabelSpace(sketch.camera.frame, things, sketch.canvas.px(2), crowded)


def _lay_out(sketch: Sketch, space: LabelSpace) -> tuple[list[tuple[Tag, Place]], list[Tag]]:
    placed, left_out = [], []
    for tag in sorted(sketch.tags, key=lambda tag: not tag.urgent):
        if not sketch.camera.frame.colliderect(tag.around):
            continue
        may_pause()
        find = space.force if tag.urgent else space.find
        place = None if tag.quiet else find(sketch.label_size(tag), tag.around, tag.parts)
        if place is None:
            left_out.append(tag)
            if tag.short:
                tag = replace(tag, text=tag.short)
                place = space.force(sketch.label_size(tag), tag.around, tag.parts)
        if place:
            placed.append((tag, place))
            space.add(place)
    return placed, left_out
