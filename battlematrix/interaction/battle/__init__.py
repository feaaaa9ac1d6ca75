"""The tools of a battle. A `Session` is who is at a screen, and a `Controller` picks the tool for them.

`SharedSession` has the curtain, `PhoneSession` is one seat's, and `TableSession` has only the table's view.
Whenever a shared screen changes its view, the drafts, drag, ruler and camera go with it. An umpire acts as the
side's own seat, and whatever the program chooses for a side, such as targets and places, is chosen from that side's
view.

Arguments and rulings begin in a `SentenceBox`, which reads `session.known` after a pause in typing.

The computer's pauses follow the public log, so their length tells no secret: it thinks during them, and its secret
steps take no time. If it thinks for longer, the pause grows by whole beats.
"""
