"""The report of a story."""

from collections import Counter
from functools import partial

from battlematrix.battle.view import View
from battlematrix.drawing.paper_pictures import BattleMaps, Framing, map_size, story_figures, story_ground
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.paper.battle.retelling import gist, stands_lost
from battlematrix.paper.story.retelling import Debate, Retelling
from battlematrix.paper.webpage import Gallery, render
from battlematrix.story.descriptions import particulars, whereabouts
from battlematrix.story.view import StoryView
from battlematrix.story.words import stage_of

_MAP_PIXELS = (1440, 900)


def story_report(retelling: Retelling) -> bytes:
    now, gallery = retelling.now, Gallery()
    debates = [part for each in retelling.chapters for part in each.parts if isinstance(part, Debate)]

    def figures(view: StoryView) -> str:
        return gallery.add(story_figures(view, _MAP_PIXELS))

    def field(battle: View) -> tuple[str, float]:
        """The table as the battle left it, and its shape."""
        size = map_size(battle, _MAP_PIXELS[0])
        maps = BattleMaps(battle)
        ground = maps.ground(size).convert("RGBA")
        ground.alpha_composite(maps.pieces(battle, Framing(size, size[0] * 0.0125)))
        return gallery.add(ground.convert("RGB")), round(size[0] / size[1], 4)

    return render(
        "story.html",
        now.name,
        gallery,
        view=now,
        start=retelling.start,
        chapters=retelling.chapters,
        headline=stage_of(now) if now.over else f"The story so far: {stage_of(now).lower()}",
        reader=_reader(now),
        shape=round(_MAP_PIXELS[0] / _MAP_PIXELS[1], 4),
        ground=gallery.add(story_ground(now, _MAP_PIXELS)) if now.areas else "",
        figures=figures,
        field=field,
        gist=gist,
        stands_lost=stands_lost,
        argued=Counter((speech.by, speech.verdict) for debate in debates for speech in debate.speeches),
        whereabouts=partial(whereabouts, now),
        particulars=partial(particulars, now),
    )


def _reader(view: StoryView) -> str:
    if view.over:
        return ""
    if view.seat == UMPIRE:
        return "For the referee only. The story is not over, and this holds everyone's secrets."
    if view.seat == TABLE:
        return "This holds only what everyone at the table knows."
    return f"This holds the secrets of {view.name_of(view.seat)}. Keep it from the other players."
