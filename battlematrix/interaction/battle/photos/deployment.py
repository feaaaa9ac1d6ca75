"""The tool that proposes the deployment in a photograph, and asks what stands under each new tag."""

import math
from functools import partial
from random import Random

from battlematrix.battle.actions import DUMMY, Deploy
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.photo_deployment import Placing, drawn_by_lot, placings, still_to_place
from battlematrix.battle.previews.place_descriptions import whereabouts
from battlematrix.battle.printed_counters import tag_name
from battlematrix.battle.words import contents, count
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.photos.moves import PhotoTool
from battlematrix.interaction.battle.photos.requests import deployed_tags
from battlematrix.interaction.battle.tool import switch
from battlematrix.interaction.overlay import Caption, Cross, DeploymentZone, Overlay, Ring
from battlematrix.interaction.panels import Button, Item, Panel, Row, digit_key
from battlematrix.photo.heights import DOUBTS
from battlematrix.remarks import Remark


class PhotoDeployment(PhotoTool):
    in_the_open = False
    _picked = -1

    @property
    def _layout(self) -> Layout:
        return layout_in(self.session.known)

    @property
    def _placings(self) -> list[Placing]:
        session, draft = self.session, self._draft
        sightings = [each for each in draft.sightings or () if each.doubt != "twice"]
        lay_out = partial(
            placings, self._layout, sightings, deployed_tags(session, session.side), draft.contents
        )
        return session.cached(repr(draft), lay_out)

    @property
    def _unnamed(self) -> list[Placing]:
        """The one that is being asked about first."""
        unnamed = [each for each in self._placings if not (each.piece or each.refusal)]
        return sorted(unnamed, key=lambda each: (each.sighting.tag != self._picked, each.sighting.at))

    def panel(self) -> Panel:
        layout, unnamed, items = self._layout, self._unnamed, self._problems()
        waiting = still_to_place(layout, self._draft.contents)
        ready = sum(each.placement is not None for each in self._placings)
        place = Button(f"Place all {ready}" if ready > 1 else "Place it" if ready else "Done", self._place)
        advice = f"{self.session.verb} a tag to say afresh what is there."
        if not (unnamed and waiting):
            spare = [Remark(f"Nothing is left for {count(len(unnamed), 'tag')}.", "warning")] * bool(unnamed)
            title = f"The picture shows {count(ready, 'piece')} to place"
            items += [*spare, *self._listed()]
            return Panel(title, items, place, [self._drop], advice=advice)
        tag, names = unnamed[0].sighting.tag, {unit.id: unit.name for unit in layout.waiting}
        chips = [
            Button(
                names.get(each, f"Dummy ×{waiting.count(DUMMY)}"),
                partial(self._name, tag, each),
                digit_key(n),
            )
            for n, each in enumerate(dict.fromkeys(waiting), 1)
        ]
        items, counters = [*items, Row(chips)], self.session.view.has_spotting
        items += [Row([switch("Place without a counter", self, "in_the_open", "O")])] * counters
        items += [Row([Button(f"Place only the {ready} so far", self._place, "X")])] * bool(ready)
        lots = drawn_by_lot(layout, waiting, [each.sighting.tag for each in unnamed], Random())
        by_lot = partial(self._draft.contents.update, {tag: (name, True) for tag, name in lots.items()})
        main = Button("Draw lots for the rest", by_lot) if lots else None
        return Panel(f"What stands at tag {tag_name(tag)}?", items, main, [self._drop], advice=advice)

    def point(self, point: Point) -> None:
        reach = 1 + self.session.pointer.slack
        near = sorted((math.dist(each.sighting.at, point), each.sighting.tag) for each in self._placings)
        if near and near[0][0] < reach:
            self._picked = near[0][1]
            self._draft.contents.pop(self._picked, None)

    def draw(self, overlay: Overlay) -> None:
        banner = self._layout.banner
        overlay.look_at(banner.zone, 1)
        overlay.under.append(DeploymentZone(banner.id, alone=True))
        for index, each in enumerate(self._unnamed):
            overlay.add(Ring(at := each.sighting.at, 0.75, "plain" if index else "gold"))
            overlay.add(*[Caption(f"tag {tag_name(each.sighting.tag)}?", at)] * (not index))
        for each in self._placings:
            if each.refusal:
                overlay.add(Cross(each.sighting.at))
            elif each.placement and each.piece:
                overlay.lift(each.piece)
                overlay.add(
                    *[Caption(_name_of(each.piece), each.piece, minor=True)] * (not self.session.handheld)
                )

    def _listed(self) -> list[Remark]:
        view, placed = self.session.view, sorted(self._placings, key=lambda each: each.sighting.at)
        pieces = (each.piece for each in placed if each.piece and each.placement)
        return [Remark(f"{_name_of(piece)}: {whereabouts(view, piece.centre)}", "plain") for piece in pieces]

    def _problems(self) -> list[Item]:
        refused = [
            f"Tag {tag_name(each.sighting.tag)}: {each.refusal}" for each in self._placings if each.refusal
        ]
        sightings = [each.sighting for each in self._placings if each.placement]
        sightings += [each for each in self._draft.sightings or () if each.doubt == "twice"]
        doubts = [
            f"Check the piece with tag {tag_name(each.tag)}: {DOUBTS[each.doubt]}."
            for each in sightings
            if each.doubt
        ]
        return [Remark(words, "warning") for words in dict.fromkeys([*refused, *doubts])]

    def _name(self, tag: int, name: str) -> None:
        self._draft.contents[tag] = (name, not self.in_the_open)

    def _place(self) -> None:
        session, placed = self.session, [each for each in self._placings if each.piece]
        placements = tuple(each.placement for each in placed if each.placement)
        if not placements or session.act(Deploy(placements=placements)):
            deployed_tags(session, session.side).update(
                {each.sighting.tag: each.sighting.at for each in placed}
            )
            self.cancel()


def _name_of(piece: Piece) -> str:
    return contents(piece) if isinstance(piece, Counter) else piece.name
