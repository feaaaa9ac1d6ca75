"""Real dice, and the odds of contests with failure tokens."""

from fractions import Fraction
from itertools import product

import pytest

from battlematrix.arguments.contests import contest_odds
from battlematrix.story.actions import Buy, Roll
from battlematrix.story.odds import DieWanted, contests_of, odds_of
from tests.doors import Game


def test_real_dice_are_asked_for_one_at_a_time_and_are_saved(play, tmp_path):
    table = play("the-inheritance", "always-okay", "second-chance", players=2)
    table.argue("niece", "Hers")
    table.argue("nephew", "His", kind="counter")
    for dice, who in (((), "niece"), ((4,), "nephew"), ((4, 5), "niece")):
        with pytest.raises(DieWanted) as wanted:
            table.do("niece", Roll(dice))
        assert wanted.value.argument.by == who
    table.refuses("niece", Roll((7,)), "1 to 6")
    table.refuses("niece", Roll((4, 1, 1)), "more dice")
    table.do("niece", Roll((4, 5, 1, 1)))
    table.do("niece", Buy("second-chance", dice=(3, 4)))
    assert table.facts == [f"{table.view.questions[0]} His."]
    table.game.save_as(tmp_path / "story.battle")
    assert Game.open(table.game.path, read_only=True).view("table") == table.view
    table.game.close()


def followed_round_by_round(needs, resolver, spared):
    """Each entrant has a number of lives: two with a token."""
    wins, hits = [0.0] * len(needs), [(7 - need) / 6 for need in needs]
    states = {tuple(1 + (n in spared) for n in range(len(needs))): 1.0}
    for _ in range(150):
        before, states = states, {}
        for lives, chance in before.items():
            fates = [
                {0: {0: 1}, 1: {1: p, 0: 1 - p}, 2: {2: p, 1: (1 - p) * p, 0: (1 - p) ** 2}}[left]
                for left, p in zip(lives, hits, strict=True)
            ]
            for after in product(*fates):
                weight = chance
                for fate, left in zip(fates, after, strict=True):
                    weight *= fate[left]
                standing = [n for n, left in enumerate(after) if left]
                if len(standing) == 1 or (standing and resolver == "conflict"):
                    wins[standing[0]] += weight
                elif standing or resolver != "lapse":
                    key = after if standing else (1,) * len(needs)
                    states[key] = states.get(key, 0) + weight
    return wins


@pytest.mark.parametrize("resolver", ["restart", "lapse", "conflict"])
@pytest.mark.parametrize(("needs", "spared"), [((4, 4), (1,)), ((3, 4, 5), (0, 2)), ((2, 7, 2), (0, 1, 2))])
def test_odds_count_tokens(needs, resolver, spared):
    exact = contest_odds(needs, resolver, spared).chances
    assert [*map(float, exact)] == pytest.approx(followed_round_by_round(needs, resolver, spared))


def test_the_floor_counts_a_token_in_a_contest(play):
    table = play("night-train", "failure-tokens", players=2)
    table.argue("courier")
    table.roll(1)
    table.argue("colonel")
    table.argue("courier", kind="counter")
    # The sums over t of 2**-(t+1) (1 - (1 + t/2) 2**-t), and of (1 + t) 2**-(t+2) (1 - 2**-t).
    assert odds_of(table.view, *contests_of(table.view)[0]).chances == (Fraction(2, 9), Fraction(5, 9))
