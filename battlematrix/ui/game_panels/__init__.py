"""Panels that a game's own screen shares with its replay."""
