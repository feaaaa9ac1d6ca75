"""The parts of a story's page that are not panels: the heading, the map and the chronicle with its dice."""

import math
from dataclasses import MISSING, fields

from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE
from battlematrix.phones.messages import spot
from battlematrix.phones.panel_json import Json
from battlematrix.story.area_map import meetings, site_of
from battlematrix.story.descriptions import purse_of, tag_of, verdict
from battlematrix.story.matrix import ChronicleLine, Contest, Matrix
from battlematrix.story.view import StoryView
from battlematrix.story.words import stage_of

WIDTH, DEPTH = 48, 34
"""A map has no scale, but the page's camera counts in inches."""

_NEAR = 6
_TOPICS = {"heading": "turn", "said": "move", "dice": "move", "note": "move"}


def heading(view: StoryView) -> Json:
    player, purse = view.player(view.seat), purse_of(view, view.seat)
    return {
        "game": view.name,
        "seat": "The table" if view.seat == TABLE else player.name,
        "watching": view.seat == TABLE,
        "colour": "" if view.seat == TABLE else player.colour,
        "stage": stage_of(view),
        "turn": purse and {"name": purse, "colour": "var(--gold)"},
        "step": "",
    }


def fixed_parts(view: StoryView) -> Matrix:
    """Only what never changes, so that the map's picture keeps its name."""
    lasting = [f.name for f in fields(Matrix) if f.default is MISSING and f.default_factory is MISSING]
    blank: Json = {"cast": {}, "barriers": {}, "weather": "", "facts": ()}
    return Matrix(**{name: getattr(view, name) for name in lasting} | blank)


def chart(view: StoryView) -> Json:
    centres, fights = {area.id: _inches(area.at) for area in view.areas}, meetings(view)
    standing = [barrier for barrier in view.barriers.values() if barrier.layers]
    barriers = [
        {"ends": [spot(centres[end]) for end in each.between], "name": each.name, "layers": each.layers}
        for each in standing
        if each.between
    ]
    areas = [
        {
            "at": spot(centres[area.id]),
            "name": area.name,
            "fight": area.id in fights,
            "guards": sum(b.layers for b in standing if b.kind == "defence" and site_of(view, b) == area.id),
            "figures": [
                {"name": tag_of(f), "colour": view.player(f.controller).colour, "army": bool(f.troops)}
                for f in view.living
                if f.area == area.id
            ],
        }
        for area in view.areas
    ]
    # Painted maps have roads and corridors of their own.
    links = [[spot(centres[a.id]), spot(centres[b])] for a in view.areas for b in a.next_to if view.picture]
    return {"areas": areas, "barriers": barriers, "links": links}


def area_at(view: StoryView, point: Point) -> str:
    apart = {area.id: math.dist(point, _inches(area.at)) for area in view.areas}
    return min((each for each in apart if apart[each] < _NEAR), key=apart.__getitem__, default="")


def log_line(view: StoryView, line: ChronicleLine) -> Json:
    told = {
        "text": line.text,
        "topic": _TOPICS.get(line.kind, line.kind),
        "colour": line.by and view.player(line.by).colour,
        "headline": line.text if line.kind in ("change", "note") and line.by != view.seat else "",
        "contest": line.contest and _contest(view, line.contest),
    }
    return {key: value for key, value in told.items() if value}


def _contest(view: StoryView, contest: Contest) -> Json:
    entrants = [
        {
            "name": view.name_of(each.by),
            "colour": view.player(each.by).colour,
            "needs": f"wins on {each.needs} · {each.odds}",
            "words": each.words,
        }
        for each in contest.entrants
    ]
    throws = [vars(each) for each in contest.throws]
    return {
        "entrants": entrants,
        "throws": throws,
        "winner": contest.winner,
        "verdict": verdict(view, contest),
    }


def _inches(at: Point) -> Point:
    return (WIDTH * at[0] / 100, DEPTH * at[1] / 100)
