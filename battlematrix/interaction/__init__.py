"""A seat's tools and drafts. Inputs go in, and panels and overlays come out, for any front end to paint.

A draft is a dataclass with defaults, from `session.draft(Kind, question)`, which `engine/drafts.py` writes beside
the game within a quarter of a second. It belongs to a seat and a question, so an undo, which returns to a question,
finds it again. One made with secrets on screen is never given to a screen that hides them.

Buttons carry their commands, and a key for screens that have keys. A tool that needs another layout asks
`session.handheld`, `touch` (no keys) or `public` (the projected table).
"""
