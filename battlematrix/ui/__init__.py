"""The window: its screens, dialogs and input.

Its layers are listed in `pyproject.toml`. A screen opens another through `app.navigator`. Widgets are drawn afresh
in each frame, and whatever a frame draws is what answers to clicks and keys. A frame is drawn only after input or
during an animation.

A loop that is long in a big game goes through `progress.in_progress`, which draws a bar over the last frame. That
cannot be done in the middle of a frame, so a screen does its slow sums in `prepare`. The bar names no work that is
done for a phone.

Whatever can wait, such as slices of ground, asks the `FrameBudget` first. Still pictures and tests have no time
limit, so their pixels do not depend on the machine.
"""

import os

# Before pygame is imported, or its greeting would spoil a command's JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
