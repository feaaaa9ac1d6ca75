"""The battle game: its state, its rules, and what each seat may see of it.

Reserves wait in `Battle.due`, and come on through deployment's own `Layout` and prompt. When troops are revealed or
hidden their ids change, and a `TroopsRenamed` event takes their effects along.
"""
