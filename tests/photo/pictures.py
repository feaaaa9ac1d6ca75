"""Pictures that are already read, for tests of what the game makes of them."""

from concurrent.futures import Future

import pytest

from battlematrix.interaction.battle.photos import requests
from battlematrix.photo.heights import FlatTag, Reading
from tests.phones.thumb import Thumb


def reading_of(tags, unclear=()):
    """`tags` is by number: a place, and perhaps a facing."""
    flat_tags = (
        FlatTag(tag, tag not in unclear, at[:2], (*at, 0)[2], 0, 0.001, 0.01) for tag, at in tags.items()
    )
    return Reading((0, 0), (0, 0), tuple(flat_tags))


@pytest.fixture(autouse=True)
def _read_here(monkeypatch):
    """In this process. A `Reading` may stand in for a picture."""

    def read(photo, table):
        future = Future()
        try:
            found = photo if isinstance(photo, Reading) else requests.jobs.read(photo, table)
            future.set_result(Reading(table, found.below_camera, found.flat_tags))
        except Exception as error:
            future.set_exception(error)
        return future

    monkeypatch.setattr(requests, "read_in_worker", read)


class Photographer(Thumb):
    def photograph(self, tags, unclear=()):
        self.handset.receive_photo(self.handset.send_photo(reading_of(tags, unclear)))

    @property
    def captions(self):
        return self.handset.frame().parts["marks"]
