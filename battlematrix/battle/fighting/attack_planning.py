"""An attack with no firer on the table, such as shelling or mines, put in the form of a volley."""

from collections import Counter as Tally

from battlematrix.battle.actions import Fire
from battlematrix.battle.arguing.effects_in_force import adjustments_to, is_prone, modified
from battlematrix.battle.board import Board
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import fitting
from battlematrix.battle.fighting.sight_lines import SightLine
from battlematrix.battle.fighting.traits import firer_words, words_of
from battlematrix.battle.fighting.volley_planning import Shot, Volley, duck_need
from battlematrix.battle.pieces import Piece, Stand, Unit
from battlematrix.content.ruleset import Cover


def plan_attack(board: Board, name: str, side: str, weapon: str, dice: int, target: Piece) -> Volley:
    """At medium range, and spread evenly over the stands. Each has the cover of the ground that it is on.

    `side` scores the losses. With no `weapon`, it is a heavy one.
    """
    rules, victim = board.rules, target if isinstance(target, Unit) else None
    firer = Unit("", side, side, name, "", weapon, rules.stand_base, (Stand(1),), 1)
    band = needs.band_at(rules, rules.distances.medium)
    rows = fitting(rules, firer_words(board, firer, firer), words_of(board, victim) if victim else None)
    covers: list[Cover] = [
        "none" if victim and board.flies(victim) else board.terrain.shelter(base.centre)[0]
        for base in target.bases
    ]
    shots = []
    for index, share in Tally(die % len(covers) for die in range(dice)).items():
        at, stand = target.bases[index].centre, victim.stands[index] if victim else None
        line = SightLine(firer, 0, target, index, at, at, rules.distances.medium, covers[index], None, None)
        prone = victim is not None and is_prone(board, victim)
        hit = needs.to_hit(rules, band, weapon, hidden=victim is None, cover=line.cover, prone=prone)
        hit = modified(
            board, hit, adjustments_to(board, "add", "be-hit", target, None, stand), (), rows, band
        )
        hit = needs.as_ruled(hit, board.ruling_on("hit"))
        shots.append(Shot(1, line, band, share, hit, duck_need(board, firer, line, victim, stand)))
    mostly: Cover = "soft" if 2 * covers.count("none") <= len(covers) else "none"
    return Volley(firer, firer, target, tuple(shots), (), Fire(unit="", target=target.id, cover=mostly))
