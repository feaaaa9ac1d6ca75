"""Random recipes, and changes to them. Effects are drawn evenly by kind, and point the way that helps."""

from dataclasses import fields, replace
from random import Random

from .internals import HAS_TRIGGERS
from .recipes import (
    ALL,
    CUTS,
    FORMS,
    LINGERING,
    MOMENTS,
    OTHERWISE,
    PICKS,
    PLACES,
    WHENS,
    Argument,
    Recipe,
    Wish,
)

_PIPS, _INCHES, _STANDS = (1, 1, 2, 4), (3, 6, 12, 30), (1, 1, 2, 4, 12, 40)
_RULES = (
    ("points_per_stand", "3"),
    ("distances.objective", "12"),
    ("distances.objective", "1"),
    ("ducking", "false"),
    ("morale", "false"),
    ("break_point", "30"),
    ("matrices.hit.open.long", "4"),
    ("weapons.rifle.range", "12"),
    ("troops.infantry.fixed", "3"),
)
_READY_MADE = (
    *("rally", "pin-down", "fall-back", "surrender", "low-ammunition"),
    *("forced-march", "smoke", "fog", "dig-in", "reinforcements"),
)
KINDS = (
    *("modify", "limit", "forbid", "grant", "status", "displace", "strength", "spawn"),
    *("visibility", "terrain", "control", "rule", "cancel", "note", "ready-made"),
    *("attack", "fire", "trait") * HAS_TRIGGERS,
)
_RARE = ("rule", "cancel", "note", "trait")
_WEIGHTS = tuple(1 if kind in _RARE else 4 for kind in KINDS)
_DRAWS = 200
"""Of each kind: enough to meet all that it can do."""


def random_recipe(chance: Random) -> Recipe:
    arguments = tuple(random_argument(chance) for _ in range(chance.randint(1, 3)))
    return Recipe(arguments, otherwise=chance.choice(OTHERWISE), hoards=chance.choice((0, 0, 1, 2)))


def simple_recipes(chance: Random) -> list[Recipe]:
    """One for each thing that an effect can do: to as many pieces as is allowed, in secret, in every round."""
    wishes: dict[tuple[str, str, str], Wish] = {}
    for kind in KINDS * _DRAWS:
        wish = Wish(kind, **_particulars(chance, kind), lasts=2 if kind in LINGERING else None)
        if kind not in (*_RARE, "ready-made"):
            wishes.setdefault((kind, "" if kind == "spawn" else wish.what, wish.whose), wish)
    cuts = ("targets", "duration", "amount", "effects", "choice")
    return [
        Recipe((Argument((wish,), secret=True, moment="before-moving", worst_need=4, cuts=cuts),), "veteran")
        for wish in wishes.values()
    ]


def joined(one: Recipe, other: Recipe) -> Recipe:
    """The first, with the other's first argument put into its own."""
    first, *rest = one.arguments
    wishes = (*first.wishes, *other.arguments[0].wishes)[:6]
    return replace(one, arguments=(replace(first, wishes=wishes), *rest))


def mutated(chance: Random, recipe: Recipe, other: Recipe) -> Recipe:
    """After a few changes, some of which borrow from `other`."""
    for _ in range(chance.randint(1, 3)):
        donor = other if chance.random() < 0.3 else random_recipe(chance)
        arguments = list(recipe.arguments)
        index, roll = chance.randrange(len(arguments)), chance.random()
        if roll < 0.08:
            recipe = replace(recipe, otherwise=donor.otherwise, hoards=donor.hoards)
        elif roll < 0.2:
            arguments = [*arguments[-2:], chance.choice(donor.arguments)]
        elif roll < 0.32 and len(arguments) > 1:
            del arguments[index]
        else:
            arguments[index] = mutated_argument(chance, arguments[index], chance.choice(donor.arguments))
        recipe = replace(recipe, arguments=tuple(arguments))
    return recipe


def mutated_argument(chance: Random, argument: Argument, donor: Argument) -> Argument:
    wishes = list(argument.wishes)
    index, roll = chance.randrange(len(wishes)), chance.random()
    if roll < 0.3:
        return _with_a_field_of(chance, argument, replace(donor, wishes=argument.wishes))
    if roll < 0.6:
        wishes.insert(index, chance.choice((*donor.wishes, wishes[index])))
    elif roll < 0.75 and len(wishes) > 1:
        del wishes[index]
    else:
        wish, fresh = wishes[index], _random_wish(chance, wishes[index].kind)
        alike = (fresh.what, fresh.whose) == (wish.what, wish.whose)
        aimed = replace(wish, pick=fresh.pick, count=fresh.count, form=fresh.form, lasts=fresh.lasts)
        wishes[index] = _with_a_field_of(chance, wish, fresh if alike else aimed)
    return replace(argument, wishes=tuple(wishes[:6]))


def _with_a_field_of(chance: Random, thing, donor):
    names = [each.name for each in fields(thing) if getattr(thing, each.name) != getattr(donor, each.name)]
    return replace(thing, **{name: getattr(donor, name) for name in chance.sample(names, min(len(names), 1))})


def random_argument(chance: Random) -> Argument:
    kinds = chance.choices(KINDS, _WEIGHTS, k=chance.randint(1, 5))
    later = HAS_TRIGGERS and chance.random() < 0.3
    return Argument(
        tuple(_random_wish(chance, kind) for kind in kinds),
        secret=chance.random() < 0.5,
        moment=chance.choice(("last-call", *MOMENTS)),
        start=chance.choice((1, 1, 1, 2, 3, -3, -2, -1, -1)),
        repeats=chance.random() < 0.8,
        cards=chance.choice((0, 1, 2, 3, 3, 3)),
        worst_need=chance.choice((3, 4, 5, 6)),
        cuts=tuple(chance.sample(CUTS, len(CUTS))),
        when=chance.choice(WHENS) if later else "",
        stays_armed=later and chance.random() < 0.5,
        chance=chance.choice((None, None, 2, 4, 6)) if later else None,
    )


def _random_wish(chance: Random, kind: str) -> Wish:
    one = chance.choice
    aim = {
        "pick": one(("nearest", "at-objectives", *PICKS)),
        "count": one((1, 1, 2, 3, ALL, ALL, ALL)),
        "form": one(("list", "list", "list", *FORMS)),
        "lasts": one((1, 2, 2, 4, None) if kind in LINGERING else (None, None, None, None, 1, 2)),
    }
    aim |= {"lasts": None} if kind in ("attack", "fire") else {}
    return Wish(kind, **aim | _particulars(chance, kind))


def _particulars(chance: Random, kind: str) -> dict:
    one = chance.choice
    whose, sign = one((("own", 1), ("enemy", -1)))
    place = one(("every-objective", *PLACES))
    match kind:
        case "modify":
            what = one(("hit", "hit", "be-hit", "duck", "morale", "spot", "be-spotted", "move", "range"))
            by = one(_INCHES if what in ("move", "range") else _PIPS) * (-1 if what.startswith("be-") else 1)
            return {"what": what, "whose": whose, "by": sign * by}
        case "limit":
            return {"what": one(("sight", "range", "move")), "by": one((1, 2, 3, 6))}
        case "forbid" | "grant":
            what = one(("move", "move", "shoot", "shoot", "spot"))
            return {"what": what, "whose": "own" if kind == "grant" else "enemy"}
        case "status":
            what = one(("disordered", "disordered", "prone"))
            return {"what": what, "whose": whose, "off": (what == "disordered") == (whose == "own")}
        case "displace":
            place = one((place, "")) if whose == "own" else ""
            return {"whose": whose, "by": -sign * one(_INCHES), "place": place}
        case "strength":
            what = one(("stands", "stands", "hits", "all")) if whose == "enemy" else "stands"
            return {"what": what, "whose": whose, "by": one(_PIPS) * (-sign if what == "hits" else sign)}
        case "spawn":
            what = one(("infantry", "infantry", "cavalry", "artillery", "vehicle", "aircraft", "civilians"))
            weapon, hidden = one(("", "", "machine-gun", "none")), chance.random() < 0.3
            return {"what": what, "by": one(_STANDS), "place": place, "weapon": weapon, "hidden": hidden}
        case "visibility":
            return {"what": "hidden" if whose == "own" else "revealed", "whose": whose}
        case "terrain":
            kinds = ("water", "water", "smoke", "trench", "building", "woods")
            newer, growth = ("fire", "minefield", "wire") * HAS_TRIGGERS, one((0, 0, 0, 3)) * HAS_TRIGGERS
            return {"what": one(kinds + newer), "place": place, "by": growth}
        case "attack":
            return {"by": one(_STANDS[:-1]), "weapon": one(("", "", "machine-gun", "rifle"))}
        case "fire":
            return {"whose": one(("own", "own", "own", "enemy"))}
        case "trait":
            # `by` chooses among the traits that the rules' rows name.
            return {"whose": whose, "by": chance.randrange(12), "off": chance.random() < 0.5}
        case "rule":
            return dict(zip(("what", "value"), one(_RULES), strict=True))
        case "note":
            return {"value": "The men are in good heart."}
        case "ready-made":
            return {"what": one(_READY_MADE), "place": place}
    return {}
