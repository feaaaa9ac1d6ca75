"""Rendered photographs of a table, and how well the program reads them.

python -m benchmarks.photos.accuracy      the figures in docs/real-table.md
python -m benchmarks.photos.saved_game    a photograph of a saved game's table, with pieces moved
"""
