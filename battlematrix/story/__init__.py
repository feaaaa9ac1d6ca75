"""The story games. A ruleset picks from the parts in `rules`, and `forms` says what each seat may do.

The *matrix* is all that is public: the cast, the map and the facts so far. The *floor* holds the arguments that
have been made and not yet rolled for. The *chronicle* is the log. A *figure* is one of the cast.
"""
