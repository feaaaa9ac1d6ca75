"""A game in which some players are dealt other cards, and roll otherwise for their secret arguments."""

from battlematrix.arguments.cards import JOKER
from battlematrix.battle.events import PackShuffled
from battlematrix.battle.rules.common import players_in_play
from battlematrix.battle.rules.rulebook import BattleRules
from battlematrix.engine.match import Match
from battlematrix.engine.procedure import Chance
from battlematrix.engine.seats import side_of
from tests.doors import Game


def dealt_otherwise(game, players, secret_dice_too):
    """`game` again from its start, with these players' first two cards changed for the pack's last."""
    header = game._header
    match = Match(_Sharper(header, players, secret_dice_too), header.seed)
    match.carry_on()
    return Game(header, match)


class _Sharper(BattleRules):
    """It changes the event, so that an undo deals the same cards again."""

    def __init__(self, header, players, secret_dice_too):
        super().__init__(header.scenario, header.dice, header.umpired, lenient=False, real_cards=())
        self._players = players
        self._stream = f"secret:{side_of(players[0])}" if secret_dice_too else None

    def procedure(self, battle, seat, action):
        honest, reply = super().procedure(battle, seat, action), None
        while True:
            try:
                wanted = honest.send(reply)
            except StopIteration:
                return
            if isinstance(wanted, PackShuffled) and battle.pack is None:
                wanted = self._stacked(battle, list(wanted.cards))
            reply = yield wanted
            if (
                getattr(action, "secret", False)
                and isinstance(wanted, Chance)
                and wanted.stream == self._stream
            ):
                reply = tuple(7 - face for face in reply)

    def _stacked(self, battle, cards):
        dealt = players_in_play(battle) * min(battle.rules.hand, 2)
        bottom = [place for place, card in enumerate(cards) if card != JOKER]
        for place, player in enumerate(dealt):
            if player in self._players:
                other = bottom.pop()
                cards[place], cards[other] = cards[other], cards[place]
        return PackShuffled(tuple(cards))
