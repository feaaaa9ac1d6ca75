"""What must hold of a club's rows and of triggers after a step, worked out from the manual's words."""

from collections import Counter as Tally

from shapely import Polygon

from battlematrix import Fire, Move
from battlematrix.battle.pieces import Unit, troops_of
from tests.play.oracle import SLACK, shapes_of


def fired_between(before, after):
    """A trigger for each firing in a step, and any namesakes with it. Both views are the umpire's."""
    lines = [line.text for line in after.log[len(before.log) :] if line.kind == "trigger-fired"]
    known = {each.id: each for each in (*after.triggers, *before.triggers)}.values()
    return [
        each for text in lines for each in known if f"{each.name}!" in text or f"{each.name}, set" in text
    ]


def check_rows(action, before, after):
    """Of a volley between two units in the open. Gives the number of needs that were checked."""
    if not isinstance(action, Fire) or any(each.effect.kind == "trait" for each in before.effects):
        return 0
    rules, firer, target = before.rules, before.find(action.unit), before.find(action.target)
    lines = after.log[len(before.log) :]
    if not (isinstance(firer, Unit) and isinstance(target, Unit)):
        return 0
    firers = {*_words(rules, firer), *rules.weapons[firer.weapon].traits}
    fit = [row for row in rules.rows if _fits(row.firer, firers) and _fits(row.target, _words(rules, target))]
    checked = 0
    for line in lines:
        if line.kind == "trigger-fired":
            break
        for need in line.needs if line.topic in ("fire", "duck", "morale") else ():
            rows = [row for row in fit if row.matrix == need.matrix]
            used = [rules.rows[place] for place in need.club_rows]
            assert [row for row in used if row.by] == [row for row in rows if row.by], (
                f"{need} has other rows"
            )
            if need.column and need.row != "melee":
                first = [row for row in rows if not row.by and _cell(row, need.column)][:1]
                assert [row for row in used if not row.by] == first, f"{need} has another cell"
                if first and len(need.modifiers) == len(used) - 1:
                    value = _cell(first[0], need.column) - sum(row.by for row in rows)
                    assert need.value == min(max(value, 1), 7), f"{need} should be {value}"
            checked += 1
    return checked


def _words(rules, unit):
    return {unit.type, unit.weapon, *unit.traits, *rules.troops[unit.type].traits}


def _fits(asked, words):
    return all(each[4:] not in words if each.startswith("not ") else each in words for each in asked)


def _cell(row, column):
    return getattr(row, column) or (row.short if column == "melee" else None)


def check_triggers(action, before, after):
    """None fires early, or twice unless it repeats, and none that is certain stays unfired."""
    fired = fired_between(before, after)
    for armed, times in Tally(fired).items():
        if any(each != armed and each.name.endswith(armed.name) for each in fired):
            continue
        assert armed.repeat or times == 1, f"{armed.name} fired twice"
        assert after.round >= (armed.when.round or 0), f"{armed.name} fired early"
    if not after.turn or any(prompt.task not in ("spot", "move", "shoot") for prompt in after.asked):
        return
    for armed in after.triggers:
        when = armed.when
        if armed.chance or armed.fired or armed not in before.triggers:
            continue
        assert not when.round or when.round > after.round, f"{armed.name} is late"
        if isinstance(action, Move) and isinstance(when.enters, tuple) and not (when.type or when.trait):
            area = Polygon(when.enters)
            for order in action.orders:
                old, new = before.piece(order.piece), after.find(order.piece)
                walks = new and any(not after.rules.troops[unit.type].flies for unit in troops_of(new))
                # A stand that has fallen may have been on the ground, and then the unit must end a move clear first.
                whole = all(len(unit.stands) == unit.strength for unit in troops_of(old))
                if (
                    walks
                    and whole
                    and when.side in (None, new.side)
                    and min(map(area.distance, shapes_of(old))) > SLACK
                ):
                    entered = any(area.intersects(each.buffer(-SLACK)) for each in shapes_of(new))
                    assert not entered, f"{new.name} did not set off {armed.name}"
