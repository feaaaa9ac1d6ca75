"""The most that a file may ask for. Each is far beyond any real game."""

FORMAT = 1
"""The newest `format` of YAML file that this version reads."""

FILE_BYTES = 5_000_000
NESTING = 50
VALUES = 500_000
ALL_VALUES = 1_000_000
ALL_LETTERS = 50_000_000
"""In a file together with all that it names, pictures included."""
TABLE_INCHES = 1_200
STANDS = 5_000
FEATURES = 5_000
POINTS = 200_000
IMPORTED_BYTES = 200_000_000
MEGAPIXELS = 150
PIXELS_A_SIDE = 100_000
JSON_VALUES = 5_000_000
OSM_ITEMS = 1_000_000
"""Nodes, ways, relations, tags and references in an OpenStreetMap file."""
PBF_BYTES = 15_000_000
"""In an `.osm.pbf` file, when it is unpacked."""
CROSSINGS = 2_000
"""Places where an imported map's roads meet its water or its walls."""
ROWS = 50_000
CELLS = 1_000_000
COLUMNS = 200
"""Of a spreadsheet. Further columns are not read."""
WORKBOOK_SECONDS = 20
WORKBOOK_MEMORY = 1_000_000_000

PICTURE_PIXELS = 4_096
PICTURE_BYTES = 4_000_000
"""A table's picture is reduced to these, since it travels in every saved game."""

FEWEST_SIDES = 2
MOST_SIDES = 4
PLAYERS = 6
STORY_PLAYERS = 8
CAST = 100
AREAS = 40
PACKS = 10
DUMMIES = 1_000
CONDITIONS = 50
TRIGGERS = 500
EFFECT_POINTS = 200
"""In one outline of an effect or a trigger."""
EFFECTS = 20
MATRIX_ROWS = 100
TRAITS = 20
"""On one unit, troop type or weapon, and asked for by one row."""
ALL_TRAITS = 200
BASE_INCHES = 36
"""Across a stand or a counter."""
DICE = 100
BASE_FILES = 50
ITEMS = 500
"""In any list or mapping of names that has no limit of its own."""
NAME_LETTERS = 200
INCHES = 100_000
"""For any length or coordinate, so that the geometry never overflows."""
NUMBER = 1_000_000
PROBLEMS = 1_000
