"""The table window: the public view, at true scale under real figures.

It is a second window in the same loop. All it has of a battle is a `Feed`: the table's view, its number, and
`TableTouches`, which runs a `Controller` on a `TableSession`. That reports no refusal, measures as if there were no
secret effects, and holds back any action that cannot be undone until it is asked for twice. A move on a private
screen keeps a second draft, worked out from the table's view (`mirrored_moves.py`), and the table draws only that,
so a counter's drag never shows. A story has no scale, so it gives a `Poster` instead.

A `Homography` maps inches to pixels. The console's drawing code runs on a flat plan, and a `WarpedCanvas` sends the
result through it: lines are mapped, and the ground, pieces and labels are warped once and kept.
"""
