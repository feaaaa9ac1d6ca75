"""Reads a player's sentence as arguments from the library. It knows only a seat's view, and only proposes.

`reader` is the way in, and gives `readings`. The sentence goes through these in turn:

- `tokens` splits it into words, among which `names` and `mentions` find troops and places, and `amounts` numbers.
- `conditions` takes off any "if", and `clauses` words the rest without its names.
- `ranking` scores the events against that, with the `classifier` if there is a `sentence_model`.
- `aiming` decides which `troops` and `places` each event falls on, and `choosing` picks the best.
- `own_arguments` adds any that the scenario gives the side.

The box asks `smaller_readings` for another form of one that is too large to be rolled for.
"""
