"""Printed kits (PDF) and reports (HTML). Outside `battle` and `story` it suits any game."""
