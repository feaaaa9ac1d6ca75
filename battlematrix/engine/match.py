"""A game in progress: it runs a rulebook's procedures, records their steps and takes them back."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from typing import Any, Generic, Protocol

from battlematrix.engine.procedure import Answer, Chance, Event, Procedure, Question, State
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap
from battlematrix.engine.seeded_dice import seeded_die
from battlematrix.engine.steps import Step
from battlematrix.errors import Refused, StaleAction
from battlematrix.progress import in_progress, report

_MANY_EVENTS = 30
_STRIDE = 32
"""Steps between snapshots of the state. An undo replays from the last snapshot, and not from the start."""


class Rulebook(Protocol[State]):
    def blank(self) -> State:
        """The state before any event."""

    def copy(self, state: State) -> State: ...

    def procedure(self, state: State, seat: str, action: Any) -> Procedure[None]:
        """What follows from an action. The action None opens the game."""

    def seats(self, state: State) -> tuple[str, ...]: ...

    def witnesses(self, before: State, after: State, seat: str) -> tuple[str, ...]:
        """The seats that may know of a step taken by `seat`."""

    def secrets(self, state: State) -> set[str]:
        """Names for what is still hidden. A step that makes one vanish has revealed something."""

    def is_asked(self, state: State, seat: str) -> bool: ...

    def is_sound(self, state: State) -> bool:
        """Whether the rules could go on from it. A saved game's events may have led anywhere."""

    def rewound(self, state: State, undone: Sequence[Event[State]]) -> Iterable[Event[State]]:
        """The events that log an umpire's undo of these events."""

    def announced(self, state: State, text: str) -> Event[State]:
        """A line for everyone's log."""

    def is_over(self, state: State) -> bool: ...

    def name_of(self, state: State, seat: str) -> str: ...

    def reshuffled(self, steps: Sequence[Step], seed: int) -> Sequence[Step]:
        """The same steps, with any cards that they leave undrawn in a new order."""


class BrokenStep(Exception):
    """A recorded step does not follow from those before it."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.index = index


@dataclass
class _Run(Generic[State]):
    """One action's procedure, taken as far as its answers allow."""

    state: State
    drawn: dict[str, int]
    events: list[Event[State]] = field(default_factory=list)
    question: Question | None = None
    used_chance: bool = False
    """Set even by a request for no dice: their number may be a secret, which being able to undo would reveal."""


@dataclass(frozen=True)
class _Snapshot(Generic[State]):
    """The game as it stood before the step of this number."""

    number: int
    state: State
    drawn: dict[str, int]


class Match(Generic[State]):
    def __init__(self, rulebook: Rulebook[State], seed: int, steps: Iterable[Step] = ()) -> None:
        """Applies recorded steps, running no rule. Call `carry_on` before acting."""
        self.keep: Callable[[Step], None] = lambda step: None
        """Makes a step durable before it counts. If this raises, the step is not taken."""
        self.steps: list[Step] = []
        self.question: Question | None = None
        self._rulebook = rulebook
        self._seed = seed
        self._standing: dict[int, Step] = {}
        self._numbers: Counter[str] = Counter()
        self.undos: Counter[str] = Counter()
        """How many undos each seat knows of."""
        for index, step in enumerate(steps):
            if step.number != index or not all(number in self._standing for number in step.undoes):
                raise BrokenStep(index)
            self._note(step)
        self._milestones = [_Snapshot(0, rulebook.blank(), {})]
        self._before_last = self._milestones[0]
        """Saves replaying anything to take back the last step."""
        for number in in_progress(range(_STRIDE, len(self.steps) + 1, _STRIDE), "Setting out the table"):
            self._milestones.append(_Snapshot(number, *self._replay(until=number)))
        self.state, self._drawn = self._replay(until=len(self.steps))
        # A halted action keeps no live generator: each answer reruns it from here, as reopening does.
        self._halted_from: tuple[State, dict[str, int]] | None = None

    def check_sound(self) -> None:
        """If the state is unsound, raises BrokenStep for the step that made it so."""
        if self.steps and not self._rulebook.is_sound(self.state):
            sound, numbers = self._rulebook.is_sound, range(len(self.steps))
            first = bisect(numbers, False, key=lambda step: not sound(self._replay(until=step + 1)[0]))
            raise BrokenStep(first)

    def carry_on(self) -> bool:
        """Opens a new game, or takes up a half-done action. False if that had to go back to its start."""
        fitted = True
        if parts := self._unfinished():
            start = self._replay(until=parts[0].number)
            try:
                run = self._run(start, parts)
            except Refused:
                run = None
            if run and run.question and run.events == _events_of(parts):
                self._halted_from, self.question = start, run.question
            else:
                self._take_back(UMPIRE, [step for step in parts if not step.notice])
                fitted = False
        if all(step.undoes or step.notice for step in self._standing.values()):
            self._step(UMPIRE, None)
        return fitted

    def number(self, seat: str) -> int:
        """What the seat's next action must quote. It counts only steps that the seat may know of."""
        return self._numbers[seat]

    def act(self, seat: str, action: object, number: int) -> None:
        if number != self.number(seat):
            raise StaleAction("The game has moved on since you looked. Look again.")
        self._step(seat, action)

    def can_undo(self, seat: str, in_public: bool = False) -> bool:
        try:
            return bool(self._undoable(seat, in_public))
        except Refused:
            return False

    def events_to_undo(self, seat: str) -> list[Event[State]]:
        return _events_of(self._undoable(seat)) if self.can_undo(seat) else []

    def undo(self, seat: str, in_public: bool = False) -> None:
        """`in_public` passes over the seat's own secret steps too, and leaves them standing."""
        self._take_back(seat, self._undoable(seat, in_public), announce=seat == UMPIRE)

    def announce(self, text: str) -> None:
        """Adds a line to everyone's log, whoever is being waited for."""
        state = self._rulebook.copy(self.state)
        event = self._rulebook.announced(state, text)
        event.apply(state)
        step = Step(len(self.steps), TABLE, events=(event,), seen_by=self._rulebook.seats(state), notice=True)
        self._keep(step)
        self.state = state

    def _step(self, seat: str, action: object | None) -> None:
        parts = self._unfinished()
        start = self._halted_from or (self.state, self._drawn)
        run = self._run(start, [*parts, Step(len(self.steps), seat, action)])
        drawn = {stream: count for stream, count in run.drawn.items() if count != self._drawn.get(stream)}
        revealed = self._rulebook.secrets(self.state) - self._rulebook.secrets(run.state)
        # Everyone sees who is being waited for, so they all know of a question and of its answer.
        halts = bool(parts or run.question)
        is_public = halts and not (run.question and run.question.repeated)
        witnesses = self._rulebook.witnesses(self.state, run.state, seat)
        step = Step(
            number=len(self.steps),
            seat=seat,
            action=action,
            events=tuple(run.events[sum(len(part.events) for part in parts) :]),
            drawn=drawn,
            seen_by=self._rulebook.seats(run.state) if is_public else witnesses,
            final=bool(run.used_chance or revealed or halts),
            asks=run.question is not None,
        )
        self._keep(step)
        self._before_last = _Snapshot(step.number, self.state, self._drawn)
        self.state, self._drawn, self.question = run.state, run.drawn, run.question
        self._halted_from = start if run.question else None
        if len(self.steps) >= self._milestones[-1].number + _STRIDE:
            self._milestones.append(_Snapshot(len(self.steps), self.state, self._drawn))

    def _run(self, start: tuple[State, dict[str, int]], acts: Sequence[Step]) -> _Run[State]:
        run = _Run(self._rulebook.copy(start[0]), dict(start[1]))
        procedure = self._rulebook.procedure(run.state, acts[0].seat, acts[0].action)
        answers = iter(acts[1:])
        reply: object = None
        while True:
            try:
                wanted = procedure.send(reply)
            except StopIteration:
                return run
            if isinstance(wanted, Chance):
                first = run.drawn.get(wanted.stream, 0)
                indexes = range(first, first + wanted.count)
                reply = tuple(seeded_die(self._seed, wanted.stream, i, wanted.sides) for i in indexes)
                run.used_chance |= not wanted.unnoticed
                if wanted.count and not wanted.unnoticed:
                    run.drawn[wanted.stream] = indexes.stop
            elif isinstance(wanted, Question):
                while (answer := next(answers, None)) and answer.notice:
                    answer.apply(run.state)
                    run.events += answer.events
                if answer is None:
                    run.question = wanted
                    return run
                reply = Answer(answer.seat, answer.action)
            else:
                wanted.apply(run.state)
                run.events.append(wanted)
                reply = None

    def _unfinished(self) -> list[Step]:
        """The steps so far of an action that is waiting for an answer, and any notices among them."""
        latest = takewhile(lambda step: step.asks or step.notice, reversed(self._standing.values()))
        return list(dropwhile(lambda step: step.notice, reversed(list(latest))))

    def _undoable(self, seat: str, in_public: bool = False) -> list[Step]:
        # Steps that the seat cannot know of are passed over, or being refused would give them away.
        known = (
            step
            for step in reversed(self._standing.values())
            if (TABLE if in_public else seat) in step.seen_by and not (step.undoes or step.notice)
        )
        last = next(known, None)
        if last is None or last.action is None:
            raise Refused("There is nothing to take back.")
        if seat == UMPIRE:
            parts = [last]
            while (earlier := next(known)).asks:
                if earlier.action is None:
                    raise Refused("There is nothing to take back.")
                parts.insert(0, earlier)
            return parts
        if not seats_overlap(seat, last.seat) or not self._rulebook.is_asked(self.state, seat):
            raise Refused("You have nothing to take back.")
        if last.final:
            raise Refused("That cannot be taken back: a die was rolled or something was revealed.")
        parts = [last]
        while parts[0].continues and (earlier := next(known)).seat == last.seat and not earlier.final:
            parts.insert(0, earlier)
        return parts

    def _take_back(self, seat: str, steps: Sequence[Step], announce: bool = False) -> None:
        undone = tuple(step.number for step in steps)
        before, drawn = self._replay(until=len(self.steps), without=undone)
        state = self._rulebook.copy(before)
        events = tuple(self._rulebook.rewound(state, _events_of(steps))) if announce else ()
        for event in events:
            event.apply(state)
        seen_by = set(self._rulebook.witnesses(before, state, seat)).union(*(step.seen_by for step in steps))
        undo = Step(len(self.steps), seat, events=events, seen_by=tuple(sorted(seen_by)), undoes=undone)
        self._keep(undo)
        while self._milestones[-1].number > min(undone):
            self._milestones.pop()
        self._before_last = self._milestones[0]
        self.state, self._drawn, self.question, self._halted_from = state, drawn, None, None

    def _keep(self, step: Step) -> None:
        if len(step.events) > _MANY_EVENTS:
            report("Saving the game", 0.5)
        self.keep(step)
        self._note(step)

    def _note(self, step: Step) -> None:
        self.steps.append(step)
        for number in step.undoes:
            del self._standing[number]
        self._standing[step.number] = step
        self._numbers.update(step.seen_by)
        self.undos.update(step.seen_by if step.undoes else ())

    def _replay(self, until: int, without: Collection[int] = ()) -> tuple[State, dict[str, int]]:
        """Replays the steps before `until` that were not undone. Returns the state and the counts of dice drawn."""
        latest = min([until, *without])
        start = next(each for each in reversed(self._milestones) if each.number <= latest)
        start = self._before_last if start.number < self._before_last.number <= latest else start
        state, drawn = self._rulebook.copy(start.state), dict(start.drawn)
        for step in self.steps[start.number : until]:
            if step.number not in self._standing or step.number in without:
                continue
            try:
                step.apply(state)
            except (LookupError, ValueError, Refused) as error:
                raise BrokenStep(step.number) from error
            drawn |= step.drawn
        return state, drawn


def _events_of(steps: Iterable[Step]) -> list[Event[Any]]:
    return [event for step in steps for event in step.events]
