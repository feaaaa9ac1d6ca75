"""A hint for a solo player: what the best bot would do, from that player's own view."""

from concurrent.futures import BrokenExecutor
from functools import partial

from battlematrix.bots.bot_process import BotProcess, Decision, Request
from battlematrix.bots.levels import LEVELS
from battlematrix.interaction.battle.fire_all import volley_queue
from battlematrix.interaction.battle.suggested_moves import Suggestion, suggestion_of
from battlematrix.interaction.battle.tool import Looking
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button
from battlematrix.remarks import Remark
from battlematrix.ui.console.window_session import WindowSession


class HintBot:
    """The bot that gives hints. While each is followed, it remembers what it planned."""

    def __init__(self, session: WindowSession, process: BotProcess) -> None:
        self._session, self.process = session, process
        self._memory: tuple[int, bytes] | None = None
        self.wanted = False
        """A hint is on screen, or has been asked for."""

    @property
    def can_help(self) -> bool:
        session = self._session
        deciding = session.prompt is not None and session.prompt.task != "roll" and session.floor is None
        return deciding and session.solo and session.shown is not None and not volley_queue(session)

    def ask(self) -> Request:
        view = self._session.view
        memory = self._memory[1] if self._memory and self._memory[0] == view.number else None
        return self.process.ask(list(LEVELS)[-1], view, memory)

    def follow(self, decision: Decision, again: bool) -> None:
        self.wanted = self._session.act(decision.action) and again
        self._memory = None if self._session.complaint else (self._session.view.number, decision.memory)


class HintTool(Looking):
    shows_matrix = False

    def __init__(self, session: WindowSession, bot: HintBot) -> None:
        super().__init__(session)
        self._bot = bot
        self.view_changed()

    def view_changed(self) -> None:
        self._request, self._failed = self._bot.ask(), False
        self._answer: tuple[Decision, Suggestion] | None = None
        self.tick()

    def tick(self) -> bool:
        if self._answer or self._failed:
            return False
        try:
            if decision := self._bot.process.answer(self._request):
                self._answer = (decision, suggestion_of(self._request.view, decision.action))
        except BrokenExecutor:
            self._request = self._bot.ask()
        except Exception:
            self._failed = True
        return bool(self._answer or self._failed)

    def cancel(self) -> bool:
        self._bot.wanted = False
        return True

    def panel(self) -> Panel:
        close = [back_button(self.cancel, "Close")]
        advice = "This is what the computer would do in your place. It sees only what you see."
        if self._answer is None:
            words = "The computer has no idea this time." if self._failed else "Thinking…"
            return Panel("Hint", [Remark(words, "plain")], others=close, advice=advice)
        decision, hint = self._answer
        again = Button("Do it, and hint again", partial(self._bot.follow, decision, True), "H")
        items: list[Item] = [Remark(hint.words, "gold", big=True), *hint.remarks, Row([again])]
        follow = Button("Do it", partial(self._bot.follow, decision, False))
        return Panel("Hint", items, follow, close, advice=advice)

    def draw(self, overlay: Overlay) -> None:
        super().draw(overlay)
        if self._answer:
            overlay.add(*self._answer[1].marks)
