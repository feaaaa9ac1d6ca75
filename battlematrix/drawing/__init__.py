"""Pictures of tables, pieces and cards. It uses pygame, but needs no display."""

import os

# Before pygame is imported, or its greeting would spoil a command's JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
