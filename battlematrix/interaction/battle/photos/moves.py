"""The tool that proposes the moves in a photograph. Nothing moves until its player takes them."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from battlematrix.battle.allowed_orders import movement_roll
from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews import tag_owners
from battlematrix.battle.previews.photo_moves import (
    STILL,
    MeasuredMove,
    Shift,
    measure_moves,
    moves_in_turn,
    shift_of,
)
from battlematrix.battle.previews.place_descriptions import whereabouts
from battlematrix.battle.previews.tag_owners import Owner, Question
from battlematrix.battle.printed_counters import tag_name
from battlematrix.battle.view import View
from battlematrix.battle.words import count, inches, some_of
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.photos.requests import (
    PhotoDraft,
    drop_photo,
    known_tags,
    may_move,
    moving_side,
    occasion,
    photo_draft,
)
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.overlay import Arrow, Caption, Cross, Outline, Overlay, Path, Ring
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button, digit_key
from battlematrix.photo.heights import DOUBTS, Sighting
from battlematrix.progress import report
from battlematrix.remarks import Remark, fact

_CHOICES = 6


@dataclass(frozen=True)
class _Findings:
    questions: list[Question]
    unknown_tags: list[Sighting]
    missing: list[Piece]
    out_of_turn: list[Shift]
    left_out: list[Shift]
    wanted: list[Shift]
    recognised: int


class PhotoTool(Tool):
    shows_matrix = False

    @property
    def _draft(self) -> PhotoDraft:
        return photo_draft(self.session)

    @property
    def _drop(self) -> Button:
        return back_button(self.cancel, "Discard")

    def cancel(self) -> bool:
        drop_photo(self.session)
        return True


class PhotoMoves(PhotoTool):
    @property
    def _findings(self) -> _Findings:
        return self.session.cached((self._state, "findings"), self._find)

    @property
    def _measured(self) -> list[MeasuredMove]:
        """There are none while tags are in question, secrets are hidden or dice are unrolled."""
        session, found = self.session, self._findings
        if found.questions or self._first_step():
            return []
        measure = partial(measure_moves, session.known, session.actor, found.wanted, self._draft.further)
        return session.cached((self._state, "measured"), measure)

    @property
    def _state(self) -> Hashable:
        draft, tags = self._draft, tuple(known_tags(self.session).items())
        return (tuple(draft.sightings or ()), *map(tuple, (draft.overruled, draft.further, draft.done)), tags)

    def prepare(self) -> None:
        _ = self._measured

    def panel(self) -> Panel:
        found = self._findings
        if found.questions:
            return self._asking(found.questions)
        moves = [each for each in self._measured if each.course]
        forget = partial(self.session.confirm, "Forget whose the tags are?", _FORGET, "Forget", self._forget)
        items = [*self._problems(), *map(_line, moves), Row([Button("Tags are mixed up", forget)])]
        advice = f"{self.session.verb} a piece to leave its move out, or to take it."
        if step := self._first_step():
            return Panel(f"The picture shows {count(len(found.wanted), 'move')}", items, step, [self._drop])
        if not moves:
            known = Remark(f"{count(found.recognised, 'piece').capitalize()} recognised.", "plain")
            return Panel("No move to take", [known, *items], Button("Done", self.cancel))
        take = Button(f"Take all {len(moves)}" if len(moves) > 1 else "Take it", self._take)
        return Panel(
            f"The picture shows {count(len(moves), 'move')}", items, take, [self._drop], advice=advice
        )

    def point(self, point: Point) -> None:
        found, (piece, _) = self._findings, self.session.piece_at(point) or (None, None)
        if found.questions:
            if piece and piece in (self.session.view.find(each.id) for each in found.missing):
                self._name({found.questions[0].sighting.tag: tag_owners.nearest(piece, point)[1]})
            return
        shifts = [*found.wanted, *found.left_out]
        there = (
            each for each in shifts if math.dist(each.sighting.at, point) < 1 + self.session.pointer.slack
        )
        if shift := next((each for each in shifts if piece and each.piece.id == piece.id), next(there, None)):
            _toggle(self._draft.overruled, shift.piece.id)

    def draw(self, overlay: Overlay) -> None:
        found, view = self._findings, self.session.known
        if found.questions:
            for index, (sighting, choices, guessed) in enumerate(found.questions):
                ink, start = "plain" if index else "gold", view.piece(choices[0].piece).centre
                overlay.add(Ring(sighting.at, 0.7, ink), *[Arrow(start, sighting.at, ink)] * guessed)
            asked = found.questions[0].sighting
            overlay.add(Caption(f"tag {tag_name(asked.tag)}?", asked.at))
            overlay.look_at([each.sighting.at for each in found.questions], 8)
            return
        for sighting in found.unknown_tags:
            overlay.add(Ring(sighting.at, 0.6, "dim"), Caption("unknown tag", sighting.at, "dim", minor=True))
        for piece in found.missing:
            overlay.add(Outline(piece.bases, "warning"), Caption("not found", piece, "warning", minor=True))
        for shift in found.out_of_turn:
            overlay.add(
                Arrow(shift.to, shift.piece.centre, "warning"), Caption("put back", shift.to, "warning")
            )
        for shift in found.left_out:
            words = "doubtful" if shift.sighting.doubt else "left out"
            overlay.add(
                Path([shift.piece.centre, shift.to], "dim", dashed=True), Caption(words, shift.to, "dim")
            )
        if not self._measured:
            overlay.add(*(Arrow(shift.piece.centre, shift.to) for shift in found.wanted))
        for measured in self._measured:
            _draw(overlay, measured)
        shifts = [*found.wanted, *found.left_out, *found.out_of_turn]
        overlay.look_at((at for shift in shifts for at in (shift.piece.centre, shift.to)), 3)

    def _find(self) -> _Findings:
        session, draft, owners = self.session, self._draft, known_tags(self.session)
        view, sightings, own = session.known, draft.sightings or [], moving_side(session)
        seen = tag_owners.sighted(view, sightings, owners)
        # In the table's order, which is public.
        names = sorted(seen.keys() - set(draft.done), key=lambda name: (len(name), name))
        shifts = [shift for name in names if (shift := shift_of(view.piece(name), *seen[name]))]
        own_ids = {piece.id for piece in own}
        ours = [shift for shift in shifts if shift.piece.id in own_ids and may_move(session, shift.piece)]
        wanted = [each for each in ours if bool(each.sighting.doubt) == (each.piece.id in draft.overruled)]
        # Troops that a contact has just revealed were not on the table when the picture was taken.
        newer = {name for old in draft.done for name in view.became.get(old, ())}
        own, taken = [piece for piece in own if piece.id not in newer], {shift.piece.id for shift in wanted}
        return _Findings(
            tag_owners.questions(view, sightings, owners, own),
            tag_owners.unknown_tags(view, sightings, owners),
            [piece for piece in own if piece.id not in seen and may_move(session, piece)],
            [shift for shift in shifts if shift.piece.id not in own_ids - newer and shift.is_plain],
            [shift for shift in ours if shift.piece.id not in taken],
            wanted,
            len(seen),
        )

    def _first_step(self) -> Button | None:
        """What must be done before the moves can be measured."""
        session, pieces = self.session, [shift.piece for shift in self._findings.wanted]
        if session.counters_unseen and any(piece in session.view.counters for piece in pieces):
            return Button("Show my secrets", session.show_secrets, "Space")
        arranging = session.prompt is not None and session.prompt.task == "arrange"
        roll = None if arranging else movement_roll(session.known, pieces)
        return session.button("Roll to move", roll) if roll else None

    def _asking(self, questions: list[Question]) -> Panel:
        view, (sighting, choices, _) = self.session.known, questions[0]
        buttons = [
            Button(
                view.piece(owner.piece).name, partial(self._name, {sighting.tag: owner}), digit_key(number)
            )
            for number, owner in enumerate(choices[:_CHOICES], 1)
        ]
        buttons.append(Button("None of mine", partial(self._ignore, sighting), "N"))
        guesses = {each.sighting.tag: each.choices[0] for each in questions if each.guessed}
        label = f"All {len(guesses)} as the arrows show" if len(guesses) > 1 else "As the arrow shows"
        main = Button(label, partial(self._name, guesses)) if guesses else None
        items: list[Item] = [Remark("It is not yet known, and the arrows are only guesses."), Row(buttons)]
        advice = f"Or {self.session.verb.lower()} the base that has it, where that stood before."
        return Panel(f"Whose is tag {tag_name(sighting.tag)}?", items, main, [self._drop], advice=advice)

    def _problems(self) -> Iterator[Item]:
        found, draft = self._findings, self._draft
        for measured in self._measured:
            piece, further = measured.shift.piece, measured.further
            if measured.is_short:
                yield Remark(_why_short(self.session.view, measured), "warning")
            if further and (measured.is_short or piece.id in draft.further):
                go = partial(_toggle, draft.further, piece.id)
                yield Row(
                    [Button(further.label, go, on=piece.id in draft.further, meaning=f"further {piece.id}")]
                )
                yield further.remark
        for shift in found.left_out:
            doubt, name = shift.sighting.doubt, shift.piece.name
            yield Remark(f"{name} is left out{f', as {DOUBTS[doubt]}' if doubt else ''}.", "warning")
            yield Row([Button(f"Take {name} too", partial(_toggle, draft.overruled, shift.piece.id))])
        if found.out_of_turn:
            names = some_of([shift.piece.name for shift in found.out_of_turn])
            yield Remark(f"Should not have moved: {names}.", "warning")
        if found.missing:
            yield Remark(
                f"Not found, so not moved: {some_of([each.name for each in found.missing])}.", "warning"
            )

    def _name(self, owners: dict[int, Owner]) -> None:
        known_tags(self.session).update(owners)

    def _ignore(self, sighting: Sighting) -> None:
        self._draft.sightings = [each for each in self._draft.sightings or () if each != sighting]

    def _forget(self) -> None:
        session, owners = self.session, known_tags(self.session)
        pieces = [*session.known.friends(session.side), *(each.piece for each in self._findings.out_of_turn)]
        for tag in [tag for tag, owner in owners.items() if any(owner.piece == each.id for each in pieces)]:
            del owners[tag]

    def _take(self) -> None:
        """A contact or a question stops it, and the rest are then measured afresh."""
        session, draft, began = self.session, self._draft, occasion(self.session)
        moves = [each for each in self._measured if each.course]
        meeting = {each.shift.piece.id for each in moves if each.course and each.course.met}
        left = len(moves)
        for move in moves_in_turn(sorted(moves, key=lambda each: each.shift.piece.id in meeting)):
            report("Taking the moves", 1 - left / len(moves))
            if not session.act(move.but(continues=left < len(moves))):
                return
            draft.done += (moved := [order.piece for order in move.orders])
            left -= len(moved)
            if left and (occasion(session) != began or meeting.intersection(moved)):
                return
        draft.sightings = None


_FORGET = "You will be asked again about each tag on your side's pieces."


def _toggle(names: list[str], name: str) -> None:
    if name in names:
        names.remove(name)
    else:
        names.append(name)


def _why_short(view: View, measured: MeasuredMove) -> str:
    name, course = measured.shift.piece.name, measured.course
    if course is None:
        return f"{name} cannot go there. {measured.reach.short_because}"
    start, end, seen = course.before.centre, course.after.centre, measured.shift.to
    back = math.dist(end, seen)
    why = (
        "It runs into the enemy." if course.met else "" if measured.further else measured.reach.short_because
    )
    # After a detour the move does not end on the straight way back, so a distance would not find the place.
    share = back / max(math.dist(start, seen), back)
    if math.dist(end, [a + (b - a) * share for a, b in zip(seen, start, strict=True)]) > STILL:
        return f"{name} cannot get that far by its route: put it {whereabouts(view, end)}. {why}".strip()
    return f"{name} went too far: put it back {inches(back)}. {why}".strip()


def _line(measured: MeasuredMove) -> Remark:
    assert measured.course
    course, turn = measured.course, measured.shift.turn
    used, spare = course.lengths.words()
    words = [used, *[f"{spare} too far"] * bool(course.excess), *["contact"] * bool(course.met)]
    words += [f"{abs(turn):g}° {'right' if turn > 0 else 'left'}"] * bool(turn)
    return fact(
        course.before.name, " · ".join(words), "warning" if measured.is_short or course.excess else "plain"
    )


def _draw(overlay: Overlay, measured: MeasuredMove) -> None:
    course, to = measured.course, measured.shift.to
    if measured.is_short:
        start = course.after.centre if course else measured.shift.piece.centre
        overlay.add(Path([start, to], "warning", 1.5, dashed=True), Cross(to))
        overlay.add(Caption("too far" if course else "cannot go there", to, "warning"))
    if course:
        overlay.add(*(Path(path, width=2 if len(course.paths) == 1 else 1) for path in course.paths))
        overlay.lift(course.after)
        overlay.add(Outline(course.ends, "warning" if course.met or course.excess else "gold"))
        overlay.add(Caption(course.lengths.words()[0], course.after, minor=True))
