"""Triggers as data, and pure functions of them. `rules/triggering.py` fires them.

A trigger is an `Armed`, whoever set it. `rules/setting_off.py` halts a move or a push, and whatever is due fires
after every action, so nothing else that moves troops need know of triggers. A kind's `aimed` fills in what its
effect left unsaid.
"""
