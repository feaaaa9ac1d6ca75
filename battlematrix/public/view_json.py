"""A view as `show --json` and a seat's link give it."""

from typing import Any

from battlematrix.battle import view as battle
from battlematrix.public.battle_view import View
from battlematrix.public.story_view import StoryView
from battlematrix.story import view as story


def json_of(view: battle.View | story.StoryView) -> dict[str, Any]:
    return (View(view) if isinstance(view, battle.View) else StoryView(view)).as_json()
