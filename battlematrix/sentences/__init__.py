"""Reads a player's sentence as arguments from the library. It knows only a seat's view, and only proposes.

`reader` is the way in, and gives `readings`. `tokens` splits the sentence, in which `mentions` finds troops and
places, `amounts` numbers and times, and `conditions` an "if". `ranking` scores the events against what is left, with
the `sentence_model` if there is one, and `aiming` decides whom and where each falls on.
"""
