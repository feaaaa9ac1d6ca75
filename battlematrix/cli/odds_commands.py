"""`odds`: the matrices, looked up without a game."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from battlematrix.cli.shared_options import AsJson, answer, length, one_of
from battlematrix.content.bundled_files import DEFAULT_RULES

if TYPE_CHECKING:
    from collections.abc import Mapping

    from battlematrix.battle.fighting.club_rows import Words
    from battlematrix.battle.fighting.needs import Need, Posture
    from battlematrix.content.ruleset import Cover, Ruleset, TroopType, Weapon

app = typer.Typer(help="Look up a need and its exact chance.", no_args_is_help=True, rich_markup_mode=None)

_MOST_DICE = 2000
"""The exact chance for many more has too many digits to print."""

_MOST_RIVALS = 12

Rules = Annotated[
    str, typer.Option("--rules", metavar="NAME|FILE", help="A preset, a ruleset or a scenario.")
]
Range = Annotated[str, typer.Option("--range", metavar="LENGTH", help="In inches, or such as 30cm.")]
PostureName = Annotated[str, typer.Option("--posture", metavar="moving|still|prone", help="The target's.")]
CoverName = Annotated[str, typer.Option("--cover", metavar="none|soft|hard", help="The target's.")]
_TRAITS = "A trait, a troop type or a weapon, for the ruleset's rows. Give it as often as needed."
FirerTraits = Annotated[list[str] | None, typer.Option("--firer-trait", metavar="WORD", help=_TRAITS)]
TargetTraits = Annotated[list[str] | None, typer.Option("--target-trait", metavar="WORD", help=_TRAITS)]


@app.command()
def spot(
    distance: Range,
    posture: PostureName = "still",
    cover: CoverName = "none",
    rules: Rules = DEFAULT_RULES,
    as_json: AsJson = False,
    firer_traits: FirerTraits = None,
    target_traits: TargetTraits = None,
) -> None:
    """The chance of spotting a counter."""
    from battlematrix.battle.fighting import club_rows, needs

    inches, target = length("--range", distance), _target(posture, cover)
    ruleset = _load(rules)
    rows = club_rows.fitting(ruleset, *_parties(ruleset, firer_traits, target_traits))
    if needs.in_spotting_range(ruleset, inches):
        band = needs.band_at(ruleset, inches)
        _answer_with(
            ruleset, club_rows.under_rows(ruleset, needs.to_spot(ruleset, band, *target), band, rows), as_json
        )
    else:
        answer(as_json, {"need": None, "chance": "0"}, "Too far away to spot.")


@app.command()
def shoot(
    distance: Range,
    weapon: Annotated[str, typer.Option(help="Such as rifle or machine-gun.")],
    stands: Annotated[int, typer.Option(min=1, max=500, help="How many stands fire.")] = 1,
    posture: PostureName = "still",
    cover: CoverName = "none",
    hidden: Annotated[bool, typer.Option("--hidden", help="The target is under a counter.")] = False,
    rules: Rules = DEFAULT_RULES,
    as_json: AsJson = False,
    firer_traits: FirerTraits = None,
    target_traits: TargetTraits = None,
) -> None:
    """The chance of at least one hit that is not ducked."""
    from battlematrix.battle import words
    from battlematrix.battle.fighting import club_rows, needs

    inches, (stance, shelter) = length("--range", distance), _target(posture, cover)
    ruleset = _load(rules)
    weapon = one_of("--weapon", weapon, ruleset.weapons)
    firer, target = _parties(ruleset, [*(firer_traits or ()), weapon], target_traits)
    dice = stands * needs.dice_to_fire(ruleset, weapon, inches)
    if not dice:
        why = "Out of range." if ruleset.weapons[weapon].dice else "Unarmed troops cannot fight."
        answer(as_json, {"dice": 0, "hit": None, "duck": None, "chance": "0"}, why)
        return
    if dice > _MOST_DICE:
        raise typer.BadParameter(
            f"that is {dice} dice, and the limit is {_MOST_DICE}.", param_hint="--stands"
        )
    band, prone = needs.band_at(ruleset, inches), stance == "prone"
    hit = needs.to_hit(ruleset, band, weapon, hidden=hidden, cover=shelter, prone=prone)
    duck = needs.to_duck(ruleset, band, cover=shelter, prone=prone)
    # As in a game, hidden troops' traits count when they duck, but not when the firer rolls to hit.
    hit = club_rows.under_rows(
        ruleset, hit, band, club_rows.fitting(ruleset, firer, None if hidden else target)
    )
    if ducking := club_rows.may_duck(ruleset, band, rows := club_rows.fitting(ruleset, firer, target)):
        duck = club_rows.under_rows(ruleset, duck, band, rows)
    chance = needs.chance_of_a_kill([(dice, hit, duck)])
    ducks_on = duck.value if ducking else None
    facts: dict[str, object] = {"dice": dice, "hit": hit.value, "duck": ducks_on, "chance": str(chance)}
    facts |= _rows_named(ruleset, hit, duck)
    rolls = f"{words.dice_count(dice)}\nTo hit: {_need(hit)}\nTo duck: {_need(duck)}"
    answer(as_json, facts, f"{rolls}\nChance of a kill: {_odds(chance)}")


@app.command()
def morale(
    casualties: Annotated[str, typer.Option(metavar="PERCENT", help="0 is the first time shot at.")],
    support: Annotated[str, typer.Option(metavar="isolated|group|cover|leader")],
    rules: Rules = DEFAULT_RULES,
    as_json: AsJson = False,
    firer_traits: FirerTraits = None,
    target_traits: TargetTraits = None,
) -> None:
    """The chance of passing a morale check."""
    from battlematrix.battle.fighting import club_rows, needs

    try:
        percent = float(casualties.strip().removesuffix("%"))
    except ValueError:
        percent = -1
    if not 0 <= percent <= 100:
        raise typer.BadParameter("give a percentage from 0 to 100.", param_hint="--casualties")
    column = one_of("--support", support, get_args(needs.Support))
    ruleset = _load(rules)
    rows = club_rows.fitting(ruleset, *_parties(ruleset, firer_traits, target_traits))
    if ruleset.morale:
        need = needs.to_stand_firm(ruleset, needs.morale_row(ruleset, percent), [column])
        _answer_with(ruleset, club_rows.under_rows(ruleset, need, column, rows), as_json)
    else:
        answer(as_json, {"need": None, "chance": "1"}, "These rules have no morale checks.")


@app.command()
def argument(
    strength: Annotated[str | None, typer.Option(help="Of a rated argument, such as very-strong.")] = None,
    points: Annotated[int | None, typer.Option(min=0, help="On the cards of a card argument.")] = None,
    rules: Rules = DEFAULT_RULES,
    as_json: AsJson = False,
) -> None:
    """The chance that an argument succeeds."""
    from battlematrix.arguments.cards import need_with_cards
    from battlematrix.battle.fighting.needs import Need

    if (strength is None) == (points is None):
        raise typer.BadParameter("give either --strength or --points.")
    ruleset = _load(rules)
    if strength is None:
        need = need_with_cards(ruleset, points or 0)
    else:
        need = ruleset.ladder[one_of("--strength", strength, ruleset.ladder)]
    _answer_with(ruleset, Need(need, "argument"), as_json)


@app.command()
def contest(
    needs: Annotated[list[int], typer.Argument(metavar="NEED NEED...", min=1, max=7)],
    resolver: Annotated[str, typer.Option(metavar="restart|lapse|conflict")] = "restart",
    rules: Rules = DEFAULT_RULES,
    as_json: AsJson = False,
) -> None:
    """Each rival argument's chance of winning a contest."""
    from battlematrix.arguments.contests import Resolver, contest_odds

    if not 2 <= len(needs) <= _MOST_RIVALS:
        raise typer.BadParameter(f"give from 2 to {_MOST_RIVALS} needs.")
    _load(rules)
    odds = contest_odds(needs, one_of("--resolver", resolver, get_args(Resolver)))
    lines = [f"Need {need}: {_odds(chance)}" for need, chance in zip(needs, odds.chances, strict=True)]
    facts = {"chances": [str(chance) for chance in odds.chances], "nobody": str(odds.nobody)}
    answer(as_json, facts, "\n".join([*lines, f"Nobody: {_odds(odds.nobody)}"]))


def _load(rules: str) -> "Ruleset":
    from battlematrix.content.loading import load_rules_of

    return load_rules_of(rules)


def _target(posture: str, cover: str) -> tuple["Posture", "Cover"]:
    from battlematrix.battle.fighting.needs import Posture
    from battlematrix.content.ruleset import Cover

    return one_of("--posture", posture, get_args(Posture)), one_of("--cover", cover, get_args(Cover))


def _parties(rules: "Ruleset", firer: list[str] | None, target: list[str] | None) -> tuple["Words", "Words"]:
    """What rows may ask of each. A troop type brings its traits, and a firer's weapon brings its own."""
    from battlematrix.battle.fighting.club_rows import known_words

    def words(flag: str, typed: list[str] | None, *sources: "Mapping[str, TroopType | Weapon]") -> "Words":
        given = [one_of(flag, each, known_words(rules)) for each in typed or ()]
        brought = (
            trait for source in sources for each in given if each in source for trait in source[each].traits
        )
        return frozenset((*given, *brought))

    return words("--firer-trait", firer, rules.troops, rules.weapons), words(
        "--target-trait", target, rules.troops
    )


def _rows_named(rules: "Ruleset", *needs: "Need") -> dict[str, list[str]]:
    names = [rules.rows[place].name for need in needs for place in need.club_rows]
    return {"rows": names} if rules.rows else {}


def _answer_with(rules: "Ruleset", need: "Need", as_json: bool) -> None:
    text = f"Need: {_need(need)}\nChance: {_odds(need.chance)}"
    answer(as_json, {"need": need.value, "chance": str(need.chance), **_rows_named(rules, need)}, text)


def _need(need: "Need") -> str:
    from battlematrix.battle import words

    why = words.reason(need)
    return f"{words.plus(need.value) if need.possible else 'no chance'}{f' ({why})' if why else ''}"


def _odds(chance: Fraction) -> str:
    return f"{chance} ({float(chance):.0%})"
