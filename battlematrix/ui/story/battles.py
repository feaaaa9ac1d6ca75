"""From the campaign map to the table, and back."""

from functools import partial
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.disk.file_names import dated_path
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.errors import BattleMatrixError, DamagedGame, SaveFailed
from battlematrix.interaction.panels import Button, Row
from battlematrix.story.actions import CallOff
from battlematrix.story.area_map import armies_in
from battlematrix.story.game import last_played
from battlematrix.story.words import asking
from battlematrix.ui.dialogs.common import confirm
from battlematrix.ui.dialogs.options import level_chosen
from battlematrix.ui.settings import games_folder
from battlematrix.ui.story.asking import briefings
from battlematrix.ui.story.phones import StoryPhones
from battlematrix.ui.story.sitting import Sitting
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Text


def battle_card(sitting: Sitting, phones: StoryPhones) -> Card:
    view, app, path = sitting.view, sitting.app, sitting.game.battle_path
    items: list[Item] = [
        Text(f"The weather: {view.weather}" * bool(view.weather), theme.GOLD),
        *briefings(sitting),
    ]
    for force in (force for army in armies_in(view, view.stage.battlefield).values() for force in army):
        items.append(Fact(", ".join((force.name, *force.problems)), f"{force.stands} stands"))
    fight = partial(_go_to_the_table, sitting, phones)
    if path and path.exists():
        items.append(Row([Button("Back to the table", partial(fight, {}), "Enter", True)]))
    else:
        sides, level = sitting.game.battle_scenario().sides, level_chosen(app)
        items.append(Row([Button("Fight it out", partial(fight, {}), "Enter", True)]))
        for number, side in enumerate(sides, 1):
            others = {each.id: level for each in sides if each is not side}
            items.append(
                Row(
                    [Button(f"Command {side.name} against the computer", partial(fight, others), str(number))]
                )
            )
        items.append(
            Row([Button("Leave it to the computer", partial(fight, {s.id: level for s in sides}), "L")])
        )
    call_off = partial(sitting.attempt, partial(_call_off, sitting))
    ask = partial(
        confirm,
        app,
        "Call the battle off?",
        "The armies stay as they were before it. Once it has begun, both sides must call it off.",
        "Call it off",
        call_off,
    )
    return Card(
        asking(view), [*items, Row([Button("Call it off", ask, "C")]), Text(sitting.trouble, theme.WARNING)]
    )


def _call_off(sitting: Sitting) -> None:
    sitting.act(sitting.seat, CallOff())
    if sitting.view.stage.calling_off:
        sitting.trouble = "Both sides must call it off. Click the other side's player above, and do it again."


def collect_the_result(sitting: Sitting) -> None:
    """If the story is waiting for a battle that has ended."""
    try:
        path = sitting.game.battle_path if sitting.view.stage.step == "battle" else None
        path = _last_played(sitting, path) if path and path.exists() else None
        if path and (battle := Game.open(path, read_only=True)).view(TABLE).over:
            sitting.game.bring_back(battle)
            sitting.refresh()
    except BattleMatrixError as error:
        sitting.trouble = str(error)


def _go_to_the_table(sitting: Sitting, phones: StoryPhones, bots: dict[str, str]) -> None:
    app, path = sitting.app, sitting.game.battle_path
    latest = _last_played(sitting, path) if path and path.exists() else path

    def play_on_in_a_copy(path: Path) -> None:
        try:
            battle = Game.recover(path)
            battle.save_as(dated_path(games_folder(), battle.view(TABLE).name))
        except BattleMatrixError as error:
            sitting.trouble = str(error)
        else:
            _show(sitting, phones, battle)

    try:
        if latest and latest != path:
            battle = Game.open(latest)
        else:
            battle = sitting.game.battle(bots, dice=app.settings.dice, lenient=app.settings.lenient)
    except BattleMatrixError as error:
        sitting.trouble = str(error)
        if isinstance(error, DamagedGame | SaveFailed) and latest and latest.exists():
            copy = partial(play_on_in_a_copy, latest)
            confirm(app, "The battle needs a new file", str(error), "Play on in a new file", copy)
    else:
        _show(sitting, phones, battle)


def _last_played(sitting: Sitting, battle: Path) -> Path:
    return last_played(battle, (path for path, _ in sitting.app.settings.saved_games()))


def _show(sitting: Sitting, phones: StoryPhones, battle: Game) -> None:
    sitting.app.navigator.play_campaign_battle(battle, sitting.game.path)
    phones.follow(battle)
