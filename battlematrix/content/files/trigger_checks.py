"""Checks on a scenario's triggers: their `when`, who knows of them, and their outlines."""

from collections.abc import Collection

from battlematrix.content import limits
from battlematrix.content.effect_kinds import kind_named
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.files.file_effect_checks import check_trigger_effects
from battlematrix.content.files.placement_checks import check_at, check_feature, check_outline
from battlematrix.content.files.ruleset_file import definition
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.yaml_tree import is_blank
from battlematrix.content.scenario import Scenario, Table
from battlematrix.content.timing import CAUSES, NARROWED_BY
from battlematrix.content.word_parsing import keyword, listing, quoted, suggestion


def check_triggers(scenario: RawRecord, table: Table | None) -> None:
    seats = [*(side.get("id") for side in scenario.parts("sides")), "umpire"]
    rounds = scenario.get("rounds", Scenario.model_fields["rounds"].default)
    triggers = scenario.parts("triggers")
    for number, trigger in enumerate(triggers, 1):
        trigger.fill("name", f"Trigger {number}")
    names = {keyword(each.get("name") or "") for each in (*triggers, *scenario.parts("conditions"))}
    for trigger in triggers:
        if trigger.get("known_to") not in (None, *seats):
            seat = trigger.get("known_to")
            trigger.reject(
                "known_to", f"{quoted(seat)} is not a side or the umpire. {suggestion(seat, seats)}"
            )
        if when := trigger.get("when"):
            _check_when(when, rounds, table)
            _check_whose(when, scenario)
            _keep_objective_secret(trigger, when.get("holds"), scenario)
        if trigger.get("effects") == []:
            trigger.reject("effects", "a trigger needs at least one effect.")
        check_trigger_effects(trigger.parts("effects"), when.values if when else CAUSES)
        for effect in trigger.parts("effects"):
            _check_aim(effect, scenario.get("rules"), names, table)
            _check_new_kind(effect, scenario)


def names_in(scenario: RawRecord) -> dict[Vocabulary, Collection[str]]:
    """The names that triggers may use. New terrain is called after the trigger that makes it."""
    units = [unit.get("name") for side in scenario.parts("sides") for unit in side.parts("units")]
    features = [feature.get("name") for feature in scenario.parts("terrain")]
    for trigger in scenario.parts("triggers"):
        for effect in trigger.parts("effects"):
            subject = _subject(effect)
            units += [effect.get("value")] * (subject == "place")
            features += [trigger.get("name")] * (subject == "ground" and not effect.get("feature"))
    objectives = [objective.get("name") for objective in scenario.parts("objectives")]
    return {
        "unit": dict.fromkeys(filter(None, units)),
        "feature": dict.fromkeys(filter(None, features)),
        "known objective": dict.fromkeys(filter(None, objectives)),
    }


def _check_when(when: RawRecord, rounds: int | None, table: Table | None) -> None:
    causes = [cause for cause in CAUSES if cause in when.values]
    if len(causes) != 1:
        choices = listing(map(quoted, causes or CAUSES), "or")
        when.report(f"when: give {'only ' * bool(causes)}one of {choices}.", *causes)
        return
    (cause,) = causes
    if cause in when.entries and is_blank(when.entries[cause].value) and when.get(cause) is None:
        when.reject(cause, "this is blank.")
    for key in ("side", "type", "trait"):
        if when.get(key) and key not in NARROWED_BY[cause]:
            when.reject(
                key, f"this does not go with {quoted(cause)}. To aim an effect, give it in the effect."
            )
    if (
        rounds
        and cause in ("round", "after")
        and (due := (when.get(cause) or 0) + (cause == "after")) > rounds
    ):
        when.reject(cause, f"round {due} would never come, as the last is round {rounds}.")
    if isinstance(when.get("enters"), tuple) and _is_short(when, "enters"):
        check_outline(when, "enters", 0, "The area", table)


def _check_whose(when: RawRecord, scenario: RawRecord) -> None:
    unit, side = when.get("lost") or when.get("revealed"), when.get("side")
    armies = {
        each.get("id"): [u.get("name") for u in each.parts("units")] for each in scenario.parts("sides")
    }
    owners = [owner for owner, names in armies.items() if owner and unit and unit in names]
    if owners and side and side in armies and side not in owners:
        when.reject("side", f"{quoted(unit)} is a unit of {quoted(owners[0])}, not of {quoted(side)}.")


def _keep_objective_secret(trigger: RawRecord, objective: str | None, scenario: RawRecord) -> None:
    """A trigger that everyone knew of would tell them of its objective."""
    for each in scenario.parts("objectives"):
        if objective and each.get("name") == objective and each.get("secret") and each.get("side"):
            trigger.fill("known_to", each.get("side"))


def _check_aim(
    effect: RawRecord, rules: RawRecord | None, names: Collection[str], table: Table | None
) -> None:
    check_at("The effect", effect, table)
    what, subject = effect.get("what"), _subject(effect)
    drawn = [key for key in ("area", "line") if effect.get(key) and _is_short(effect, key)]
    if drawn and subject == "ground":
        check_feature(effect, definition(rules, "terrain", what), table)
    elif "area" in drawn:
        check_outline(effect, "area", 0, "The area", table)
    if subject == "effect" and what and what not in names:
        effect.reject("what", f"{quoted(what)} is not a condition or a trigger. {suggestion(what, names)}")


def _check_new_kind(effect: RawRecord, scenario: RawRecord) -> None:
    """A feature keeps its outline, so it can become only a kind that may have that shape."""
    name = effect.get("feature")
    if not name or not (kind := definition(scenario.get("rules"), "terrain", effect.get("what"))):
        return
    shapes = {
        "line" if each.get("line") else "area"
        for each in scenario.parts("terrain")
        if each.get("name") == name
    }
    if (shape := kind.get("shape", "area")) in ("area", "line") and shapes - {shape}:
        effect.reject(
            "what",
            f"{kind.title} has to be {'a line' if shape == 'line' else 'an area'}, and {quoted(name)} is not.",
        )


def _is_short(record: RawRecord, key: str) -> bool:
    if (points := len(record.get(key))) > limits.EFFECT_POINTS:
        record.reject(key, f"{points:,} is over the limit of {limits.EFFECT_POINTS} points.")
    return points <= limits.EFFECT_POINTS


def _subject(effect: RawRecord) -> str | None:
    return kind_named(effect.get("kind")).subject if effect.get("kind") else None
