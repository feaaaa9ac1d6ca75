"""The window: its screens, dialogs and input."""

import os

# Before pygame is imported, or its greeting would spoil a command's JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
