"""Checking the effects in a file: a scenario's conditions and triggers, and a ruleset's ready-made arguments."""

from collections.abc import Iterable, Iterator

from battlematrix.content import bundled_files
from battlematrix.content.effect_kinds import KindInFiles, kind_named, names_in_order
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.rule_settings import with_setting
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.word_parsing import listing, quoted, suggestion


def check_conditions(effects: Iterable[RawRecord | None]) -> None:
    for effect, kind, what in _readable(effects):
        if not kind.as_condition:
            allowed = filter(None, (kind_named(name).as_condition for name in names_in_order()))
            effect.reject("kind", f"a condition can only {listing(allowed, 'or')}.")
        elif kind.needs_what and not what:
            effect.report(f"A {kind.name} needs its name, as 'what'.")
        else:
            _check_what(effect, kind, what)


def check_ready_made(argument: RawRecord) -> None:
    about = argument.get("about")
    for effect, kind, what in _readable(_own_effects(argument)):
        _check_what(effect, kind, what)
        if kind.subject == "effect":
            effect.reject("kind", f"a ready-made argument cannot know what there is to {kind.name}.")
        elif not kind.may_be_argued:
            effect.reject("kind", f"only a trigger or the umpire may use {kind.name}.")
        elif (
            kind.changes_pieces
            and kind.may_last
            and kind.subject == "troops"
            and about not in ("friend", "enemy", None)
        ):
            effect.reject("kind", f"{kind.name} needs an argument about a friend or an enemy.")
        elif kind.subject in ("place", "ground") and about == "everyone":
            effect.reject("kind", f"{kind.name} needs an argument about a place or a unit.")


def check_trigger_effects(effects: Iterable[RawRecord], causes: Iterable[str]) -> None:
    """`causes` are the keys of the trigger's `when`."""
    for effect, kind, what in _readable(effects):
        # A value that could not be read has been reported already.
        given = {key for key, value in effect.values.items() if value or value is None}
        given |= {f"when.{cause}" for cause in causes}
        if lacking := next((keys for keys in kind.needs if given.isdisjoint(keys)), None):
            keys = listing((quoted(key) for key in lacking if "." not in key), "or")
            effect.report(f"This {kind.name} effect needs {keys}.")
        else:
            _check_what(effect, kind, what)


def check_rule_changes(draft: RawRecord, rules: Ruleset) -> None:
    """Checks the rule changes of ready-made arguments and triggers, which needs the finished ruleset."""
    effects = [each for argument in draft.parts("ready_made") for each in _own_effects(argument)]
    effects += [each for trigger in draft.parts("triggers") for each in trigger.parts("effects")]
    for effect, kind, what in _readable(effects):
        if kind.subject == "rules":
            try:
                with_setting(rules, what, effect.get("value", ""), strict=False)
            except ValueError as error:
                effect.report(str(error), "what", "value")


def _own_effects(argument: RawRecord) -> list[RawRecord]:
    """The effects to check. Tests check a preset's instead, so that reading one does not import the whole game."""
    is_preset = bundled_files.is_preset(argument.where("about", "effects").file)
    return [] if is_preset else argument.parts("effects")


def _readable(effects: Iterable[RawRecord | None]) -> Iterator[tuple[RawRecord, KindInFiles, str]]:
    for effect in filter(None, effects):
        if effect.get("kind") and (what := effect.get("what", "")) is not None:
            yield effect, kind_named(effect.get("kind")), what


def _check_what(effect: RawRecord, kind: KindInFiles, what: str) -> None:
    if kind.by_within and effect.get("by") and not kind.by_within[0] <= effect.get("by") <= kind.by_within[1]:
        effect.reject("by", f"for {kind.name}, this is from {kind.by_within[0]:,} to {kind.by_within[1]:,}.")
    if effect.get("lasts") and not kind.may_last:
        effect.reject("lasts", f"{kind.name} is over at once. To have it again, use 'repeat'.")
    if kind.whats and what not in kind.whats:
        effect.reject("what", f"{quoted(what)} does not go with {kind.name}. {suggestion(what, kind.whats)}")
    elif (vocabulary := kind.vocabulary(what)) and not what:
        effect.reject("what", f"{kind.name} needs 'what'.")
    elif vocabulary:
        effect.problems.mention(vocabulary, what, effect.where("what"))
