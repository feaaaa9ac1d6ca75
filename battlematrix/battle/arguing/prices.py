"""The numbers by which arguments are sized. All are in stands, unless they say otherwise.

A ruleset scales them all at once with `adviser.average_size`. docs/arguments.md and the playsheet print them.
"""

COUNTER = 3
"""The stands that a counter is taken to hold, whatever it does hold."""

# For each stand and each turn. In its own shooting, a stand counts once for each of its dice.
PIP = 0.1
"""A point on the die to hit or to duck."""
MINOR_PIP = 0.05
"""A point for morale or spotting."""
VOLLEY = 0.25
"""Also all sight lost. A limit to sight costs a quarter as much for each short range that is still seen."""
INCH = 0.025
"""Of movement or range."""
GROUND = 0.05
"""Changed ground under or beside it, or a changed rule."""
AWAY = 0.5
"""Taken off the table for a while, up to its whole worth."""

# Once.
DISORDER = 0.25
"""For each stand that is Disordered, rallied or hidden."""
REVEALED = 0.5
"""For each counter that is turned over or made. A search for a kind of troops costs two."""
SQUARE_INCH = 0.01
"""Of new ground, for each turn."""
GROUND_TURNS = 4
"""Not in stands: the most turns that new ground counts for, since a battle moves on from it."""
RULE = 3
"""The least for a change of rule, since no sum can foresee what one does."""
SWITCH = 4.0
"""Not in stands: the points that a change of rule counts as, if it is not from one number to another."""

STEADY_UNIT = 2
"""Not in stands: how many times over a whole piece is paid for, if it is not Disordered."""

# In steps of the ladder.
MOST_FOR_SMALLNESS = 2
MOST_FOR_CIRCUMSTANCES = 1
"""A citation included. A ruleset that gives more for any one of them raises this to match."""
