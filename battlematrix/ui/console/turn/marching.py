"""A move being made up, as the window shows it."""

from battlematrix.battle.previews.moves import MoveDraft
from battlematrix.battle.previews.whereabouts import whereabouts
from battlematrix.drawing import theme
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.widgets.card_layout import Item
from battlematrix.ui.widgets.remark_rows import items_of


class Draft(MoveDraft):
    def facts(self) -> list[Item]:
        return items_of(self.remarks())

    def draw(self, sketch: Sketch, with_place: bool = False) -> None:
        reach, self.centimetres = self.shown, sketch.canvas.say is not str
        moving = {course.before.id for course in reach.courses}
        for piece in self.pieces:
            if piece.id not in moving:
                sketch.piece(piece)
        if reach.short_because and self.to != self.start:
            sketch.dashes(reach.way or (self.start, self.to), theme.WARNING)
        if not reach.courses:
            sketch.tag(reach.short_because, self.to, theme.WARNING)
            return
        for course in reach.courses:
            for path in course.paths:
                sketch.path(path, theme.GOLD, 2 if len(course.paths) == 1 else 1)
        for point in self.via:
            sketch.knob(point, radius=3)
        for course in reach.courses:
            sketch.piece(course.after)
            sketch.outline(course.ends, theme.WARNING if course.met or course.excess else theme.GOLD)
            for enemy in course.met:
                sketch.outline(sketch.view.piece(enemy).bases, theme.WARNING, 2)
        after = reach.courses[0].after
        sketch.tag(
            f"{self.caption} · {whereabouts(sketch.view, after.centre)}" if with_place else self.caption,
            after,
        )
