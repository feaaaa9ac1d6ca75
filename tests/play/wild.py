"""Actions made up with no regard for the rules. Most are illegal."""

from battlematrix import (
    AgreeToEnd,
    Argue,
    Decline,
    Deploy,
    Discard,
    Effect,
    EndTurn,
    FinishArranging,
    FinishDeploying,
    FinishMoving,
    Fire,
    GoProne,
    Judge,
    LastRound,
    Limber,
    Move,
    Order,
    PickLosses,
    Placement,
    Played,
    PlayWith,
    Proceed,
    Propose,
    Recall,
    Reveal,
    Roll,
    RollMovement,
    Spot,
    TakeInitiative,
    Target,
    Withdraw,
)
from battlematrix.battle.effects import all_kinds, kind_of
from battlematrix.content.argument_rules import STRENGTHS
from battlematrix.engine.seats import side_of
from tests.play.random_tables import SWITCHES

KINDS = [kind.name for kind in all_kinds()]
_WORDS = ("", "", "So it goes.", "ünit\n{}", "x" * 600)
_NUMBERS = {
    "matrices.hit.open.short": (1, 7, 0),
    "troops.infantry.fixed": (0, 12, "1d6"),
    "troops.cavalry.variable": ("3d6", 2),
    "weapons.rifle.range": (0, 3, -1),
    "weapons.rifle.dice": (0, 3),
    "terrain.woods.impassable": (True, "[cavalry]"),
    "distances.short": (1, 30),
    "distances.counter": (0.5, 3),
    "ladder.average": (1, 7),
    "cards.fear.copies": (9,),
    "no.such.rule": (1,),
}


def seats_of(view):
    return ["table", "umpire", *(seat for side in view.sides for seat in (side.id, *side.seats))]


def wild_action(chance, view):
    """It names what `view` shows, and guesses at the ids of what it does not."""
    offered = view.prompt.actions if view.prompt else ()
    # An answer of the wrong kind is refused unread, so the kinds that are asked for get more tries.
    favoured = offered if len(offered) < 3 else ()
    weights = [_WEIGHTS.get(kind, 2) + 15 * (kind.__name__ in favoured) for kind in MAKERS]
    return chance.choices(list(MAKERS.values()), weights)[0](Whim(chance, view))


def wild_event(chance, view):
    """Properly put, with every card that it may use, so that only its effects can be at fault."""
    hand = view.hands.get(view.seat, ()) if view.rules.events == "card" else ()
    cards = tuple(Played(card=card) for card in hand[: min(view.rules.max_cards, 3)])
    return Argue(effects=Whim(chance, view).effects(), cards=cards, secret=chance.random() < 0.15)


class Whim:
    def __init__(self, chance, view):
        self.chance, self.view = chance, view

    def piece(self, ours=0.7):
        chance, view = self.chance, self.view
        pieces = view.friends(side_of(view.seat)) if chance.random() < ours else view.pieces
        ids = [piece.id for piece in pieces]
        ids += [unit.id for holder in (*view.counters, *view.reserves) for unit in holder.units if ours]
        if ids and chance.random() < 0.8:
            return chance.choice(ids)
        guess = f"{chance.choice(view.sides).id}-{chance.choice(('troops', 'place', 'unit'))}-{chance.randint(1, 4)}"
        return chance.choice((guess, guess, guess, "dummy", "", "ünit\n"))

    def pieces(self):
        return tuple(self.piece() for _ in range(self.few()))

    def few(self):
        return self.chance.choice((0, 1, 1, 1, 1, 1, 2, 3))

    def point(self, near=None):
        chance, table = self.chance, self.view.field.table
        if near and chance.random() < 0.7:
            return tuple(each + chance.uniform(-4, 4) for each in near.centre)
        anywhere = (chance.uniform(-1, table.width + 1), chance.uniform(-1, table.depth + 1))
        taken = chance.choice(self.view.pieces).centre if self.view.pieces else anywhere
        return chance.choice((anywhere, anywhere, anywhere, taken, (0, 0), (1e300, -1e300)))

    def sometimes(self, *values):
        return self.chance.choice(values) if self.chance.random() < 0.3 else None

    def drill(self):
        facing = self.sometimes(0, 90, 181, -45, 720.5, 1e300, self.chance.uniform(0, 360))
        return {"facing": facing, "formation": self.sometimes("line", "column")}

    def order(self):
        near = self.view.find(piece := self.piece())
        return Order(
            piece=piece,
            to=self.point(near) if self.chance.random() < 0.8 else None,
            via=tuple(self.point(near) for _ in range(self.sometimes(1, 2) or 0)),
            stand=self.sometimes(-1, 0, 1, 1, 2, 99),
            **self.drill(),
        )

    def placement(self):
        return Placement(
            piece=self.piece(), at=self.point(), hidden=self.chance.random() < 0.6, **self.drill()
        )

    def numbers(self, count):
        return tuple(self.chance.randint(0, 7) for _ in range(count))

    def cards(self):
        held = [card for hand in self.view.hands.values() for card in hand][:6]
        return tuple(self.chance.choice([*held * 3, "fear", "*", ""]) for _ in range(self.few()))

    def outline(self):
        chance, (x, y) = self.chance, self.point()
        half = chance.choice((0, 0.5, 2, 2, 5, 5, 30))
        corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        return tuple(self.sometimes(corners[:1], corners[:2], chance.sample(corners, 4)) or corners)

    def target(self):
        chance, view = self.chance, self.view
        parts = {
            "pieces": tuple(self.piece(ours=0) for _ in range(chance.choice((1, 1, 2)))),
            "stand": chance.choice((0, 1, 1, 2, 99)),
            "area": self.outline(),
            "type": chance.choice([*view.rules.troops, "dragon"]),
            "side": chance.choice([*(side.id for side in view.sides), "umpire"]),
        }
        odds = {"pieces": 0.6, "stand": 0.08}
        return Target(**{key: part for key, part in parts.items() if chance.random() < odds.get(key, 0.15)})

    def effect(self):
        chance, view = self.chance, self.view
        kind = chance.choice(KINDS)
        whats = {each.name: each.whats for each in all_kinds() if each.whats} | {
            "status": ("disordered", "prone", "Wet powder"),
            "spawn": (*view.rules.troops, "dummy"),
            "terrain": (*view.rules.terrain, "water", "water", ""),
            "control": [side.id for side in view.sides],
            "rule": [*SWITCHES, *_NUMBERS],
            "cancel": [*(each.id for each in view.effects), "1a", "2a"],
        }
        what = chance.choice(whats.get(kind, ("",)) if chance.random() < 0.9 else ("", "nonsense", "move"))
        drawn = kind == "terrain" and chance.choice(("area", "area", "line", "feature"))
        lasting = (1, 1, 1, 1, 2, 2) if kind_of(kind).may_last else (None,) * 6
        return Effect(
            kind=kind,
            what=what,
            by=chance.choice((-1000, -3, -1, -1, 0, 0.4, 1, 1, 2, 3, 6, 41, 1e9)),
            off=chance.random() < 0.2,
            value=str(chance.choice((SWITCHES | _NUMBERS).get(what, _WORDS))).lower(),
            lasts=chance.choice((None, None, None, *lasting, 0, 1000)),
            target=Target(area=self.outline()) if drawn == "area" else self.target(),
            at=self.point() if chance.random() < (0.9 if kind == "spawn" else 0.15) else None,
            line=self.outline() if drawn == "line" else (),
            feature=chance.choice([*view.field.feature_ids, "1a"]) if drawn == "feature" else "",
            weapon=self.sometimes("", "bow", "none", "laser") or "",
            hidden=chance.random() < 0.3,
            only_if_disordered=chance.random() < 0.1,
        )

    def effects(self):
        return tuple(self.effect() for _ in range(self.chance.choice((0, 1, 1, 1, 1, 1, 1, 2, 2, 3, 7))))

    def argue(self):
        chance, rules, prompt = self.chance, self.view.rules, self.view.prompt
        plain = prompt and prompt.task in ("save", "close") and chance.random() < 0.7
        ready = None if plain else self.sometimes(*rules.ready_made, "miracle")
        cards = self.cards() if chance.random() < (0.8 if rules.uses_cards else 0.1) else ()
        return Argue(
            text=self.sometimes(*_WORDS) or "",
            effects=() if plain or (ready and chance.random() < 0.9) else self.effects(),
            ready_made=ready,
            about=self.piece(ours=0.3),
            at=self.point(),
            cards=tuple(
                Played(card=card, role=chance.choice(("action", "result", "reason"))) for card in cards
            ),
            cites=self.sometimes(None, None, 0, 1, 2),
            secret=chance.random() < 0.15,
            advised=chance.random() < 0.1,
        )

    def judge(self):
        return Judge(
            strength=self.sometimes(*STRENGTHS, "very-strong", "superb"),
            effects=self.effects() if self.chance.random() < 0.5 else None,
            refuse=self.chance.random() < 0.15,
            reason=self.chance.choice(_WORDS),
        )


MAKERS = {
    Deploy: lambda whim: Deploy(placements=tuple(whim.placement() for _ in range(whim.few()))),
    Recall: lambda whim: Recall(piece=whim.piece()),
    FinishDeploying: lambda whim: FinishDeploying(),
    Spot: lambda whim: Spot(),
    RollMovement: lambda whim: RollMovement(pieces=whim.pieces()),
    Move: lambda whim: Move(orders=tuple(whim.order() for _ in range(whim.few()))),
    GoProne: lambda whim: GoProne(pieces=whim.pieces(), prone=whim.chance.random() < 0.7),
    Reveal: lambda whim: Reveal(counter=whim.piece()),
    FinishArranging: lambda whim: FinishArranging(),
    FinishMoving: lambda whim: FinishMoving(),
    Fire: lambda whim: Fire(
        unit=whim.piece(),
        target=whim.piece(ours=0),
        aim=tuple(whim.numbers(2) for _ in range(whim.sometimes(1, 2) or 0)),
    ),
    Roll: lambda whim: Roll(faces=whim.numbers(whim.few())),
    EndTurn: lambda whim: EndTurn(),
    AgreeToEnd: lambda whim: AgreeToEnd(),
    Limber: lambda whim: Limber(pieces=whim.pieces(), limbered=whim.chance.random() < 0.6),
    PickLosses: lambda whim: PickLosses(stands=whim.numbers(whim.few())),
    Argue: Whim.argue,
    Judge: Whim.judge,
    Propose: lambda whim: Propose(
        counter=whim.piece(), to=whim.point() if whim.chance.random() < 0.8 else None
    ),
    PlayWith: lambda whim: PlayWith(
        dice=whim.sometimes("automatic", "click", "typed"), lenient=whim.sometimes(True, False)
    ),
    LastRound: lambda whim: LastRound(),
    Proceed: lambda whim: Proceed(),
    Withdraw: lambda whim: Withdraw(),
    Decline: lambda whim: Decline(for_round=whim.chance.random() < 0.3),
    Discard: lambda whim: Discard(cards=whim.cards()),
    TakeInitiative: lambda whim: TakeInitiative(first=whim.chance.random() < 0.5),
}
_WEIGHTS = {
    Argue: 14,
    Move: 14,
    Fire: 10,
    Deploy: 6,
    AgreeToEnd: 0.3,
    LastRound: 0.3,
    PlayWith: 0.5,
    EndTurn: 1,
    FinishMoving: 1,
}
