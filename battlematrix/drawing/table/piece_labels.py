"""Names and statuses beside the pieces, kept clear of each other."""

from dataclasses import replace

import pygame

from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.piece_descriptions import effects_on, label_of, statuses
from battlematrix.drawing import theme
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.drawing.theme import INKS


def tag_piece(sketch: Sketch, piece: Piece, crowded: bool = False) -> Tag | None:
    """A piece's label. On a crowded table, plain names and "dummy" show only under the pointer."""
    if (label := label_of(sketch.view, piece)) is None:
        return None
    if label.tone == "warning":
        return Tag(label.text, sketch.around(piece), theme.INK, theme.WARNING, side=piece.side)
    remarkable = label.tone == "secret" or statuses(sketch.view, piece) or effects_on(sketch.view, piece)
    quiet = crowded and not remarkable
    return Tag(label.text, sketch.around(piece), INKS[label.tone], side=piece.side, quiet=quiet)


def lay_out(sketch: Sketch) -> tuple[list[tuple[Tag, pygame.Rect]], list[Tag]]:
    """Places the sketch's labels. Returns those that found room, and those that did not."""
    taken, placed, left_out = [*sketch.taken, *sketch.settled.taken], [], []
    for tag in sorted(sketch.tags, key=lambda tag: not tag.urgent):
        if not sketch.camera.frame.colliderect(tag.around):
            continue
        if not tag.quiet and (place := _place(sketch, tag, taken)):
            placed.append((tag, place))
            taken.append(place)
            continue
        left_out.append(tag)
        if tag.short:
            short = replace(tag, text=tag.short)
            placed.append((short, place := _place(sketch, short, taken) or _choices(sketch, short)[0]))
            taken.append(place)
    return placed, left_out


def draw_tags(sketch: Sketch) -> None:
    """Draws the labels. Those of a cached layer move aside for anything drawn since."""
    settled, (placed, left_out) = sketch.settled, lay_out(sketch)
    newer = [*sketch.taken, *(place for _, place in placed)]
    taken = [*newer, *settled.taken, *(place for _, place in settled.labels)]
    for tag, usual in settled.labels:
        if usual.collidelist(newer) < 0:
            placed.append((tag, usual))
        elif place := _place(sketch, tag, taken):
            placed.append((tag, place))
            taken.append(place)
    pointed = [tag for tag in (*left_out, *settled.left_out) if tag.around.collidepoint(sketch.canvas.mouse)]
    for tag in pointed[:1]:
        placed.insert(0, (tag, _place(sketch, tag, newer) or _choices(sketch, tag)[0]))
    reach = sketch.canvas.px(12)
    for tag, place in reversed(placed):
        if not place.colliderect(tag.around.inflate(reach, reach)):
            # A label that had to stand off is tied to its piece.
            sketch.tie(tag.around.midbottom if place.y > tag.around.y else tag.around.midtop, place.center)
        sketch.label(tag, place)


def _place(sketch: Sketch, tag: Tag, taken: list[pygame.Rect]) -> pygame.Rect | None:
    places = _choices(sketch, tag)
    near = places[0].unionall(places).collideobjectsall(taken)
    return next((place for place in places if place.collidelist(near) < 0), places[0] if tag.urgent else None)


def _choices(sketch: Sketch, tag: Tag) -> list[pygame.Rect]:
    places = _places(tag.around, sketch.label_size(tag), sketch.canvas.px(2))
    return [place.clamp(sketch.camera.frame) for place in places]


def _places(around: pygame.Rect, size: tuple[int, int], gap: int) -> list[pygame.Rect]:
    """Places to try for a label: below, above and to either side; then the corners; then a line further off."""
    near, far = around.inflate(2 * gap, 2 * gap), around.inflate(2 * gap, 4 * gap + 2 * size[1])
    anchors = (
        ("midtop", near.midbottom),
        ("midbottom", near.midtop),
        ("midleft", near.midright),
        ("midright", near.midleft),
        ("topleft", near.bottomleft),
        ("topright", near.bottomright),
        ("bottomleft", near.topleft),
        ("bottomright", near.topright),
        ("midtop", far.midbottom),
        ("midbottom", far.midtop),
    )
    return [pygame.Rect((0, 0), size).move_to(**{anchor: point}) for anchor, point in anchors]
