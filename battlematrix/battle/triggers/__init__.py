"""Triggers as data, and pure functions of them. `rules/triggering.py` fires them."""
