"""A scenario as the players have set it up: under other rules, or with more players."""

from collections.abc import Sequence

from battlematrix.content import limits
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Scenario, Side
from battlematrix.content.word_parsing import quoted


def rules_for_scenario(rules: Ruleset, scenario: Scenario) -> Ruleset:
    """The rules, plus the troop types, weapons and kinds of terrain that only the scenario's own rules have.

    Rules with no rows take the scenario's, or its tanks would lose their armour.
    """
    own = scenario.rules
    # Its features are drawn to suit its own shapes, whatever another ruleset means by the same name.
    drawn = {feature.kind for feature in scenario.terrain} & rules.terrain.keys()
    clashes = {
        kind: own.terrain[kind] for kind in drawn if own.terrain[kind].shape != rules.terrain[kind].shape
    }
    terrain = own.terrain | rules.terrain | clashes
    return rules.but(
        troops=own.troops | rules.troops,
        weapons=own.weapons | rules.weapons,
        terrain=terrain,
        rows=rules.rows or own.rows,
    )


def with_players(side: Side, number: int, names: Sequence[str] = ()) -> Side:
    """The side with that many players, named after it by default. Raises a ValueError that is fit to show."""
    if number > limits.PLAYERS:
        raise ValueError(f"A side has at most {limits.PLAYERS} players.")
    side = side.but(players=number)
    if not names:
        return side
    everyone = (*names[:number], *side.player_names[len(names) :])
    if twice := next((name for name in everyone if everyone.count(name) > 1), None):
        raise ValueError(f"Two players are called {quoted(twice)}. Each needs a name of their own.")
    return side.but(players=everyone)
