"""Starting or resuming a campaign's battle from the story screen, and bringing its result back."""

from functools import partial
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.disk.file_names import dated_path
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.errors import BattleMatrixError, DamagedGame, SaveFailed
from battlematrix.interaction.panels import Button, Row
from battlematrix.story.actions import CallOff
from battlematrix.story.game import last_played
from battlematrix.ui.dialogs.common import confirm
from battlematrix.ui.dialogs.options import level_chosen
from battlematrix.ui.settings import games_folder
from battlematrix.ui.story.phone_hosting import StoryPhoneHosting
from battlematrix.ui.story.window_session import WindowSession
from battlematrix.ui.widgets.panel_layout import Item, Text


def battle_rows(session: WindowSession, phones: StoryPhoneHosting) -> list[Item]:
    """The ways to fight the battle that the story is waiting for, or to call it off."""
    app, path = session.app, session.game.battle_path
    items: list[Item] = []
    fight = partial(_go_to_the_table, session, phones)
    if path and path.exists():
        items.append(Row([Button("Back to the table", partial(fight, {}), "Enter", True)]))
    else:
        sides, level = session.game.battle_scenario().sides, level_chosen(app)
        items.append(Row([Button("Fight it out", partial(fight, {}), "Enter", True)]))
        for number, side in enumerate(sides, 1):
            others = {each.id: level for each in sides if each is not side}
            label = f"Command {side.name} against the computer"
            items.append(Row([Button(label, partial(fight, others), str(number))]))
        everyone = {side.id: level for side in sides}
        items.append(Row([Button("Leave it to the computer", partial(fight, everyone), "L")]))
    text = "The armies stay as they were before it. Once it has begun, both sides must call it off."
    ask = partial(confirm, app, "Call the battle off?", text, "Call it off", partial(_call_off, session))
    return [*items, Row([Button("Call it off", ask, "C")]), Text(session.complaint, theme.WARNING)]


def _call_off(session: WindowSession) -> None:
    if session.act(CallOff()) and session.view.stage.calling_off:
        session.complaint = (
            "Both sides must call it off. Click the other side's player above, and do it again."
        )


def collect_the_result(session: WindowSession) -> None:
    """Does nothing unless the story is waiting for a battle that has ended."""
    try:
        path = session.game.battle_path if session.view.stage.step == "battle" else None
        path = _last_played(session, path) if path and path.exists() else None
        if path and (battle := Game.open(path, read_only=True)).view(TABLE).over:
            session.game.bring_back(battle)
            session.refresh()
    except BattleMatrixError as error:
        session.complaint = str(error)


def _go_to_the_table(session: WindowSession, phones: StoryPhoneHosting, bots: dict[str, str]) -> None:
    app, path = session.app, session.game.battle_path
    latest = _last_played(session, path) if path and path.exists() else path

    def play_on_in_a_copy(path: Path) -> None:
        try:
            battle = Game.recover(path)
            battle.save_as(dated_path(games_folder(), battle.view(TABLE).name))
        except BattleMatrixError as error:
            session.complaint = str(error)
        else:
            _show(session, phones, battle)

    try:
        if latest and latest != path:
            battle = Game.open(latest)
        else:
            battle = session.game.battle(bots, dice=app.settings.dice, lenient=app.settings.lenient)
    except BattleMatrixError as error:
        session.complaint = str(error)
        if isinstance(error, DamagedGame | SaveFailed) and latest and latest.exists():
            copy = partial(play_on_in_a_copy, latest)
            confirm(app, "The battle needs a new file", str(error), "Play on in a new file", copy)
    else:
        _show(session, phones, battle)


def _last_played(session: WindowSession, battle: Path) -> Path:
    return last_played(battle, (path for path, _ in session.app.settings.saved_games()))


def _show(session: WindowSession, phones: StoryPhoneHosting, battle: Game) -> None:
    session.app.navigator.play_campaign_battle(battle, session.game.path)
    phones.follow(battle)
