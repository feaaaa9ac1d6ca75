"""The `rush` level: straight for the nearest objective or enemy, firing everything at its best odds."""

import math
from random import Random

from battlematrix.battle.actions import Action
from battlematrix.battle.moving.contact import is_near
from battlematrix.battle.moving.pace import inches_left
from battlematrix.battle.pieces import Piece
from battlematrix.battle.view import View
from battlematrix.bots.fighting import legal_moves
from battlematrix.bots.fighting.base_bot import BaseBot, limber_up
from battlematrix.bots.fighting.weights import RUSH, Weights
from battlematrix.geometry.bases import Base


class Rush(BaseBot):
    def __init__(self, chance: Random) -> None:
        super().__init__(chance, "rush", RUSH)

    def weights(self, view: View, side: str) -> Weights:
        """It takes no stance."""
        return RUSH

    def order_for(self, view: View, piece: Piece) -> Action | None:
        aims = [(each.at, None) for each in view.objectives if each.scores_for(piece.side)] + [
            (base.centre, enemy) for enemy in view.enemies(piece.side) for base in enemy.bases
        ]
        if not aims:
            return None
        to, enemy = min(aims, key=lambda aim: math.dist(aim[0], piece.centre))
        if enemy and legal_moves.in_melee(view, piece, enemy):
            return None
        flag = [Base(*to, 0, 0, 0, round=True)]
        if not enemy and is_near(view, piece, flag, view.rules.distances.objective / 2):
            return None
        if not (inches := inches_left(view, piece)):
            return limber_up(view, piece)
        near = enemy and math.dist(to, piece.centre) <= 2 * inches + view.rules.distances.short
        course = legal_moves.charge(view, piece, enemy, to, inches) if enemy and near else None
        course = course or legal_moves.press_on(view, piece, to, inches)
        return legal_moves.as_move(course) if course else None
