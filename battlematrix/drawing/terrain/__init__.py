"""Painting the table's ground and terrain. Nothing here knows a game's state."""
