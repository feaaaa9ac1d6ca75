"""The tools of a battle. A `Session` is who is at a screen, and a `Controller` picks the tool for them."""
