"""Photographs of whatever is on a game's table: rendered, or as the reader would give them."""

from random import Random

from battlematrix.photo.heights import Reading
from benchmarks.photos.renderer import Scene, Shot, corner_markers, render, tag
from tests.photo.pictures import reading_of


def tags_on(view, chance: Random):
    """By number, a place and a facing. Some pieces have moved, some tags are missing, and some are strays."""
    table = view.field.table
    places = [piece.bases[0].centre for piece in view.pieces]
    places += [
        (chance.uniform(0, table.width), chance.uniform(0, table.depth)) for _ in range(chance.randrange(4))
    ]
    shifts = (0, 0, 0, 0.1, 2, -3, 9)
    return {
        4 + number: (x + chance.choice(shifts), y + chance.choice(shifts), chance.uniform(0, 360))
        for number, (x, y) in enumerate(places[:200])
        if chance.random() < 0.9
    }


def photograph(size, tags):
    """A JPEG of a table with its corner markers."""
    prints = [tag(number, at[:2], *at[2:]) for number, at in tags.items()]
    return render(Scene(size, [*corner_markers(size), *prints]), Shot(size=(960, 720)))[0]


def random_reading(view, chance: Random):
    tags = tags_on(view, chance)
    found, table = reading_of(tags, [number for number in tags if chance.random() < 0.1]), view.field.table
    return Reading((table.width, table.depth), found.below_camera, found.flat_tags)
