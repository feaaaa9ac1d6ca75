"""Photographs that are dropped on the console or chosen from it, and the table window's light for any photograph."""

from collections.abc import Hashable, Iterable
from concurrent.futures import Future
from pathlib import Path

from battlematrix.errors import BadPhoto
from battlematrix.interaction.battle.photos.requests import photo_button, receive_photo, send_photo, stage_of
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.panels import Row
from battlematrix.photo.heights import Reading
from battlematrix.photo.jobs import ENDINGS
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.projector.photo_light import PhotoLight

_ALSO_PICTURES = (".heic", ".heif", ".gif", ".bmp", ".tif", ".tiff")
"""They cannot be read, and the reader says what can."""


class PhotoInput:
    def __init__(self, session: WindowSession) -> None:
        self._session, self.light = session, PhotoLight()
        self._reading: Future[Reading] | None = None
        session.photo.choose = lambda: FileBrowser(
            session.app, "The picture of the table", self.take, ENDINGS
        ).open()

    def items(self) -> list[Row]:
        """For the foot of the side panel's card."""
        buttons = photo_button(self._session)
        return [Row(buttons)] if buttons else []

    def take(self, path: Path) -> bool:
        """False if it is no picture. A later one takes the place of any that is still being read."""
        if not path.name.lower().endswith(ENDINGS + _ALSO_PICTURES):
            return False
        try:
            self._reading = send_photo(self._session, path)
        except BadPhoto as refusal:
            self._session.complaint = str(refusal)
        return True

    def attend(self, on_phones: Iterable[Session]) -> bool:
        """True if a picture has just been read."""
        taking = (each for each in (self._session, *on_phones) if stage_of(each) == "taking")
        requests: set[Hashable] = {(each.owner, each.photo.times_asked) for each in taking}
        self.light.follow(requests, self._session.app.now)
        if (reading := self._reading) is None or not reading.done():
            return False
        self._reading = None
        receive_photo(self._session, reading)
        return True
