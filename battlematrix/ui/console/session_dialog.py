"""Shows whatever dialog the session has open as the window's dialog."""

from battlematrix.interaction.battle.session import PanelDialog
from battlematrix.ui.base_screens import Modal
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.widgets.card_layout import Card
from battlematrix.ui.widgets.panel_painter import PanelPainter


class SessionDialog:
    def __init__(self, session: WindowSession) -> None:
        self._session = session
        self._shown: tuple[PanelDialog, Modal | None] | None = None

    def follow(self) -> None:
        session, app = self._session, self._session.app
        if self._shown:
            dialog, overlay = self._shown
            if session.dialog is dialog and app.dialog is overlay:
                return
            # One of them has closed it, or put another in its place.
            self._shown = None
            if session.dialog is dialog:
                session.dismiss()
            elif app.dialog is overlay:
                app.lay_over(None)
        if wanted := session.dialog:
            painter = PanelPainter(dialog=True)

            def card() -> Card:
                card = painter.card(wanted.panel())
                card.keys["Esc"] = session.dismiss
                return card

            app.ask(card, wanted.width)
            self._shown = (wanted, app.dialog)
