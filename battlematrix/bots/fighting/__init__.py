"""How the bots deploy, move and shoot.

Beyond what `regular` does, `veteran`:

- Reads counters. A hidden volley, standing on an objective and outrunning the usual troops each change their odds.
- Allows for the move that each enemy can make before firing.
- Weighs a counter's chance of being spotted, files into column to fit cover, and goes prone when it keeps still.
- Moves for a better spotting roll, and spots first when it has a fair chance already.
- Fires from hiding only when the volley is worth more than the risk of being found.
- Prefers targets that are hurt, dangerous, on an objective or likely to fail their morale.
- Gives up what it cannot reach in time, and is on its objectives for the last turn.
- Has each dummy play one of its units, with that unit's pace, goal and caution, lying up where it would open fire.
"""
