"""The link from a campaign to a battle: the scenario for forces that meet, and the result that comes back."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.battle.words import count as so_many
from battlematrix.content.argument_rules import Change
from battlematrix.content.base_model import Model
from battlematrix.content.mentions import mentions
from battlematrix.content.reader.schema import record_of
from battlematrix.content.scenario import Condition, Scenario, Side
from battlematrix.content.story import Story
from battlematrix.content.triggers import Trigger
from battlematrix.content.word_parsing import keyword
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.story.actions import BringBack, Survivors
from battlematrix.story.area_map import armies_in
from battlematrix.story.matrix import Figure, Matrix
from battlematrix.story.words import titled


class CampaignBattle:
    """The battle that a story is waiting for. It follows from the story and the matrix alone."""

    def __init__(self, story: Story, matrix: Matrix) -> None:
        if matrix.stage.step != "battle":
            raise Refused("The story is not waiting for a battle.")
        self._story, self._matrix = story, matrix
        self._area = next(area for area in story.areas if area.id == matrix.stage.battlefield)
        assert self._area.table, "only an area with a table is a battlefield"
        self._table = self._area.table
        # Parties beyond the table's sides stand aside.
        self._armies = list(zip(self._table.sides, armies_in(matrix, self._area.id).items(), strict=False))
        self._names: dict[tuple[str, int], str] = {}
        for force in (force for _, (_, forces) in self._armies for force in forces):
            for place, troop in enumerate(force.troops):
                names = (troop.name if n == 1 else f"{troop.name} ({n})" for n in count(1))
                self._names[force.id, place] = next(n for n in names if n not in self._names.values())

    @property
    def scenario(self) -> Scenario:
        """The area's table, with the forces' remaining stands, their conditions and the weather."""
        matrix, table = self._matrix, self._table
        weather = self._story.conditions.get(keyword(matrix.weather), ())
        conditions = [Condition(name=matrix.weather, effects=weather)] * bool(weather)
        conditions += [each for side, (_, forces) in self._armies for each in self._conditions(side, forces)]
        conditions += [each for each in table.conditions if each.side is None]
        playing = [side.id for side, _ in self._armies]
        return table.model_copy(
            update={
                "name": f"{self._area.name}, turn {matrix.stage.turn} of {matrix.name}",
                "briefing": f"{table.briefing} {f'The weather: {matrix.weather}.' * bool(matrix.weather)}".strip(),
                "sides": tuple(self._side(side, party, forces) for side, (party, forces) in self._armies),
                "conditions": tuple(conditions),
                "objectives": tuple(each for each in table.objectives if each.side in (None, *playing)),
                "triggers": tuple(_triggers_among(table.triggers, playing)),
                "first": None,
                "hints": (),
            }
        )

    def report(self, battle: View) -> BringBack:
        """The result and survivors, from the umpire's view at the end. A stand that changed sides is lost."""
        reports = []
        for side, (_, forces) in self._armies:
            left = {
                unit.name: (unit, piece) for unit, piece in _survivors(battle, side.id) if not unit.spawned
            }
            for force in forces:
                found = [left.get(self._names[force.id, place]) for place in range(len(force.troops))]
                statuses: Counter[str] = Counter()
                for unit, piece in filter(None, found):
                    held = {
                        mark.what
                        for each in battle.effects
                        if piece and each.effect.lasts is None and each.effect.target.covers(piece)
                        for mark in each.adjustments
                        if mark.how == "mark" and not mark.off
                    }
                    held |= {"disordered"} if unit.disordered else set()
                    statuses.update(dict.fromkeys(held, len(unit.stands)))
                stands = tuple(len(each[0].stands) if each else 0 for each in found)
                known = set(map(keyword, (*force.problems, *force.advantages))) - {"disordered"}
                lasting = [
                    name for name, hit in statuses.items() if 2 * hit >= sum(stands) and name not in known
                ]
                reports.append(Survivors(force.id, stands, tuple(map(titled, sorted(lasting)))))
        return BringBack(result_of(battle, self._area.name), tuple(reports))

    def stands_lost(self, result: BringBack) -> dict[str, int]:
        """By the battle's side: the stands that this result takes from its forces."""
        left = {each.force: each.stands for each in result.forces}
        return {
            side.id: sum(
                max(troop.stands - stands, 0)
                for force in forces
                for troop, stands in zip(force.troops, left.get(force.id, ()), strict=False)
            )
            for side, (_, forces) in self._armies
        }

    def _side(self, side: Side, party: str, forces: list[Figure]) -> Side:
        armies = {each.id: each.army.units for each in self._story.cast if each.army}
        # An army's own arrivals were written for no table in particular.
        unplaced = {"at": None, "player": None, "arrives": None}
        units = tuple(
            armies[force.id][place].model_copy(
                update=unplaced | {"name": self._names[force.id, place], "stands": troop.stands}
            )
            for force in forces
            for place, troop in enumerate(force.troops)
            if troop.stands
        )
        notes = [
            " ".join(filter(None, (f"{f.name}.", *(f"{n}." for n in (*f.problems, *f.advantages)))))
            for f in forces
        ]
        commander = forces[0].controller
        return side.model_copy(
            update={
                "name": party,
                "colour": self._matrix.player(commander).colour if commander else side.colour,
                "briefing": " ".join([side.briefing, *notes]).strip(),
                "units": units,
                "players": 1,
                "deployments": (),
            }
        )

    def _conditions(self, side: Side, forces: list[Figure]) -> Iterator[Condition]:
        """Its forces' problems and advantages fall on the whole side. A problem with no effects is a status."""
        problems = {keyword(text): text for force in forces for text in force.problems}
        advantages = {keyword(text): text for force in forces for text in force.advantages}
        for key, text in (problems | advantages).items():
            plain = (Change(kind="status", what=key),) * (key in problems)
            if effects := self._story.conditions.get(key, plain):
                yield Condition(name=text, effects=effects, side=side.id)


def _triggers_among(triggers: Iterable[Trigger], sides: list[str]) -> Iterator[Trigger]:
    """Leaves out the triggers and the effects that name a side which is not in this battle."""

    def is_playing(part: Model) -> bool:
        named = mentions(record_of(type(part)), part)
        return all(each.word in sides for each in named if each.vocabulary == "side")

    for trigger in triggers:
        effects = tuple(filter(is_playing, trigger.effects))
        if effects and is_playing(trigger.when) and trigger.known_to in (None, UMPIRE, *sides):
            yield trigger.model_copy(update={"effects": effects})


def _survivors(battle: View, side: str) -> list[tuple[Unit, Piece | None]]:
    """Each unit with its piece. Reserves that never arrived have none."""
    due = [(each.unit, None) for each in battle.due if each.unit and each.side == side]
    return [*((unit, piece) for piece in battle.friends(side) for unit in troops_of(piece)), *due]


def result_of(battle: View, place: str) -> str:
    """Who won a finished battle, as a sentence."""
    if not battle.over or not battle.result:
        raise Refused("That battle is not over.")
    if winner := battle.result.winner:
        return f"{battle.side(winner).name} won the battle of {place}."
    return f"The battle of {place} was drawn."


def with_battle_result(story: Story, battle: View) -> Story:
    """The story, with a finished battle as its first facts."""
    facts = [result_of(battle, f"“{battle.name}”")]
    for side in battle.sides:
        units = [unit for unit, _ in _survivors(battle, side.id)]
        left = ", ".join(f"{unit.name} ({so_many(len(unit.stands), 'stand')})" for unit in units)
        facts.append(f"{side.name} came out of it with {left or 'nobody'}.")
    return story.model_copy(update={"facts": (*facts, *story.facts)})
