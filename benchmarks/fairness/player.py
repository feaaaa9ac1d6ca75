"""A player who argues by a recipe, and who either keeps still or moves and fires as `veteran` does."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

import battlematrix as bm

from .claims import claim, ever_smaller, timing
from .internals import Veteran, need_of
from .recipes import Argument, Recipe, Wish

_ROLES = ("reason", "reason", "reason", "action", "result")
_TURN = ("spot", "move", "shoot")


class RecipePlayer:
    def __init__(self, recipe: Recipe, fights: bool, side: str, veteran: Veteran) -> None:
        self._recipe, self._fights, self._side = recipe, fights, side
        self._veteran = veteran
        self._finished: set[int] = set()
        self._tried: set[tuple[int, int]] = set()
        """Rounds, each with the place of an argument in the recipe."""
        self.made: list[str] = []
        """What it rolled for, for people to read."""
        self.last_need = 7

    def choose(self, view) -> bm.Action:
        """Its answer to a prompt, once it has had its chance to argue."""
        task = view.prompt.task
        if self._leaves_it_to_veteran(view):
            return self._veteran.choose(view)
        if task in ("save", "last-call"):
            return bm.Decline()
        if task in _TURN and not self._fights:
            return bm.EndTurn() if "EndTurn" in view.prompt.actions else getattr(bm, view.prompt.actions[0])()
        return self._veteran.choose_without_arguing(view)

    def argue(self, game, asked, opponent: Veteran) -> bool:
        """Makes any argument that is due while `asked` is waited for. False if the game has not moved on."""
        if not self._recipe.arguments or not (moment := self._moment(asked)):
            return False
        player = f"{self._side}.1"
        view = game.view(player)
        number = view.number
        for index, argument in self._due(view) if player in view.may_argue else ():
            if (view.round, index) in self._tried:
                continue
            if moment not in (argument.moment, "last-call"):
                break
            self._tried.add((view.round, index))
            for argue in self._attempts(view, argument):
                if rolled := _put(game, player, argue, opponent):
                    self._record(view, argue, rolled.won)
                    if rolled.won and not argument.repeats:
                        self._finished.add(index)
                    return True
                if player not in game.view(player).may_argue:
                    return True
        return game.view(player).number != number

    def _leaves_it_to_veteran(self, view) -> bool:
        tasks = {"veteran": ("save", "last-call", *_TURN * self._fights), "saves": ("save",), "nothing": ()}
        if view.prompt.task not in tasks[self._recipe.otherwise] or self._hoarding(view):
            return False
        # A save comes first where the arguments that are due would wait for the last call anyway.
        waiting = [each for index, each in self._due(view) if (view.round, index) not in self._tried]
        return all(
            view.prompt.task == "save" and each.start > 0 and each.moment == "last-call" for each in waiting
        )

    def _moment(self, asked) -> str:
        if asked.side != self._side:
            return "enemy-turn" if asked.task in _TURN else ""
        moments = {"spot": "before-moving", "move": "before-moving", "shoot": "before-firing"}
        return "last-call" if asked.task == "last-call" else moments.get(asked.task, "")

    def _due(self, view) -> list[tuple[int, Argument]]:
        def start(argument: Argument) -> int:
            return argument.start if argument.start > 0 else view.rounds + 1 + argument.start

        left = (pair for pair in enumerate(self._recipe.arguments) if pair[0] not in self._finished)
        return sorted((pair for pair in left if start(pair[1]) <= view.round), key=lambda p: -start(p[1]))

    def _hoarding(self, view) -> bool:
        return 0 < view.rounds - view.round <= self._recipe.hoards

    def _attempts(self, view, argument: Argument) -> Iterator[bm.Argue]:
        """Ever smaller claims that have good enough odds, each with the fewest cards that give its best."""
        hand = sorted(view.hands.get(view.seat, ()), key=lambda card: -view.rules["cards"][card]["points"])
        most = 0 if self._hoarding(view) else min(argument.cards, len(hand), view.rules["max_cards"])
        citable = [each.number for each in view.arguments if each.number in view.citable and not each.secret]
        needs: dict[str, int] = {}
        later = timing(view, argument)

        def argue(wishes: tuple[Wish, ...], cards=hand[:most]) -> bm.Argue:
            played = tuple(bm.Played(card=c, role=role) for c, role in zip(cards, _ROLES, strict=False))
            cites = max(citable, default=None)
            return bm.Argue(**claim(view, wishes), **later, cards=played, cites=cites, secret=argument.secret)

        def need(argue: bm.Argue) -> int:
            if (key := repr(argue)) not in needs:
                needs[key] = need_of(view, argue) if argue.effects or argue.ready_made else 7
            return needs[key]

        def allowed(wishes: tuple[Wish, ...]) -> Iterator[tuple[Wish, ...]]:
            sizes = ever_smaller(wishes, argument.cuts)
            return (each for each in sizes if need(argue(each)) <= argument.worst_need)

        wishes = argument.wishes
        if need(argue(wishes)) > argument.worst_need:
            # One wish that is out of the question should not sink the others.
            wishes = tuple(cut for wish in wishes for cut in next(allowed((wish,)), ()))
        plays = [cards for size in range(most + 1) for cards in combinations(hand[::-1], size)]
        put: list[dict] = []
        for smaller in allowed(wishes):
            if (keywords := claim(view, smaller)) not in put:
                put.append(keywords)
                yield min((argue(smaller, cards) for cards in plays), key=need)

    def _record(self, view, argue: bm.Argue, won: bool) -> None:
        self.last_need = need_of(view, argue)
        what = argue.ready_made or [each.model_dump(exclude_defaults=True) for each in argue.effects]
        how = f"{'secret' if argue.secret else 'open'}, {len(argue.cards)} cards, need {self.last_need}"
        how += (
            f", when {argue.when.model_dump(exclude_defaults=True)}" if getattr(argue, "when", None) else ""
        )
        self.made.append(f"round {view.round}, {how}, {'won' if won else 'lost'}: {what}")


def _put(game, player: str, argue: bm.Argue, opponent: Veteran):
    """The record of the argument if it came to a roll, and None if it was refused."""
    view = game.view(player)
    before = len(view.arguments)
    with suppress(bm.Refused):
        view = game.act(player, argue, view.number)
    while view.case:
        asked = game.view(view.asked[0].player)
        game.act(asked.seat, bm.Proceed() if asked.seat == player else opponent.choose(asked), asked.number)
        view = game.view(player)
    return view.arguments[-1] if len(view.arguments) > before else None
