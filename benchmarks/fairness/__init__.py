"""What `argument_exploits.py` and `argument_targets.py` are made of.

It runs against 0.1.0 as well as this checkout, so it keeps to the public API, except in `internals.py`.
"""
