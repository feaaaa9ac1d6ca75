"""The story games. A ruleset picks from the parts in `rules`, and `forms` says what each seat may do.

The *matrix* is all that is public: the cast, the map and the facts so far. The *floor* holds the arguments that
have been made and not yet rolled for. The *chronicle* is the log. A *figure* is one of the cast.

A story runs on the same `Match`, `BaseGame` and journal as a battle. Its forms are made from one seat's view, and
the rules take only an action that fits one, so legality is written once and cannot depend on another's secret. No
story rule halts: the `Stage` says who is waited for, often several seats. The one rule that needs a clock, the
first option, is run by `StoryGame.keep_time`.

A campaign's battle is an ordinary saved game beside the story's, with a seed that follows from the story's. Its
result comes back as one step, which only a story that is waiting for it will take.
"""
