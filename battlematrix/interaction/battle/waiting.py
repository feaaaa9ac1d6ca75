"""Tools for when no order is being asked for: the curtain, someone else's go, and the end."""

from functools import partial

from battlematrix.battle.actions import Withdraw
from battlematrix.battle.previews.argument_descriptions import about_effects, about_score
from battlematrix.battle.words import listed
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap, side_of
from battlematrix.interaction.battle.argue_buttons import argue_buttons
from battlematrix.interaction.battle.effect_editor import draw_case
from battlematrix.interaction.battle.session import OWN_TURN, Session
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.interaction.battle.short_questions import hands_held
from battlematrix.interaction.battle.tool import Looking
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button
from battlematrix.remarks import Remark


class Curtain(Looking):
    """Only what everyone may know is on screen, so both players can study it before one looks away."""

    session: SharedSession

    def panel(self) -> Panel:
        session, view = self.session, self.session.view
        seat = session.awaited or TABLE
        people = [each for side in view.sides if side.id not in session.bots for each in side.seats]
        others = dict.fromkeys(
            view.name_of(each if side_of(each) == side_of(seat) else side_of(each))
            for each in people
            if not seats_overlap(seat, each)
        )
        who = listed(others) if len(others) <= 2 else "Everyone else"
        # Not on Enter, and not where the last button was: ending a turn twice must not lift the curtain.
        label = "Show every secret" if seat == UMPIRE else "Show my secrets"
        lift = Button(label, session.show_secrets, "Space", primary=True)
        items: list[Item] = [
            Remark(f"{who}: look away now." if others else "Ready when you are.", "warning", big=True),
            Remark("Everything on screen so far is public. Go on when nobody else can see it."),
            Row([lift]),
        ]
        if seat != session.acting:
            items.append(Row([Button("The players share this computer", session.hide_secrets, "H")]))
        elif session.floor:
            items.append(Row([back_button(session.step_down, "Cancel")]))
        elif session.prompt and session.prompt.task in OWN_TURN:
            items.append(Row([Button("Play on with them hidden", session.hide_secrets, "H")]))
            items.append(Row(argue_buttons(session, only_others=True)))
        return Panel(f"Over to {view.name_of(seat)}", [*items, *self.about()])


class BorrowedView(Looking):
    """The umpire is looking through the eyes of a seat that has nothing to do."""

    session: SharedSession

    def panel(self) -> Panel:
        session = self.session
        name = "the table" if session.eyes == TABLE else session.view.name_of(session.eyes)
        # Not on Enter: someone else may be watching, or have the keyboard.
        back = Button("Back to your own eyes", partial(session.look_through, UMPIRE), "Ctrl+U")
        return Panel(f"As seen by {name}", [Row([back]), *hands_held(session), *self.about()])


class Watching(Looking):
    def panel(self) -> Panel:
        session, view = self.session, self.session.view
        others = argue_buttons(session, self.looked_at or None)
        if view.case and session.acting and seats_overlap(session.acting, view.case.player):
            others.append(session.button("Withdraw", Withdraw()))
        names = listed(dict.fromkeys(view.name_of(prompt.player) for prompt in view.asked))
        return Panel(f"Waiting for {names}", self.about() or _about_the_wait(session), others=others)

    def draw(self, overlay: Overlay) -> None:
        super().draw(overlay)
        if case := self.session.view.case:
            draw_case(self.session.view, overlay, case)


def _about_the_wait(session: Session) -> list[Item]:
    view = session.view
    # The window has the log and the round on show already.
    items: list[Item] = [Remark(prompt.text) for prompt in view.asked if session.handheld]
    for prompt in view.asked if session.public else ():
        items += [Remark(f"{prompt.text}, on a private screen.", "plain")] * session.is_here(prompt.player)
    if case := view.case:
        return [
            *items,
            Remark(case.text and f"“{case.text}”", "plain"),
            *about_effects(view, case.effects, case.timing),
        ]
    if view.score:
        return [*items, *about_score(view)]
    latest = view.log[-3:] if session.handheld else ()
    return [*items, *(Remark(line.text, "secret" if line.secret else "faint") for line in latest)]


class Ending(Looking):
    def panel(self) -> Panel:
        view, verb = self.session.view, self.session.verb
        assert view.result, "this tool is used only once the battle is over"
        how = " The closing arguments decided it." * view.result.by_argument
        log = ", or a line of the log to see where" * (not self.session.public)
        return Panel(
            f"Victory to {view.side(view.result.winner).name}" if view.result.winner else "A draw",
            [Remark(f"{view.result.why}{how}"), *about_score(view), *self.about()],
            advice=f"Every counter is turned over. {verb} a piece to see what it was{log}.",
        )

    def draw(self, overlay: Overlay) -> None:
        super().draw(overlay)
        table = self.session.view.field.table
        overlay.look_at([(0, 0), (table.width, table.depth)], 0)
