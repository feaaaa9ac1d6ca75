"""All that these benchmarks need beyond the API that 0.1.0 promised."""

from dataclasses import replace

import battlematrix as bm
from battlematrix.battle.arguing.cases import weigh

HAS_TRIGGERS = "when" in bm.Argue.model_fields
"""0.1.0 has none, nor the effects that came with them."""


class Veteran:
    def __init__(self, side: str, seed: int) -> None:
        if hasattr(bm, "Bot"):
            self.choose = bm.Bot("veteran", seed=seed).choose
        else:
            from battlematrix.bots.levels import make_bot

            bot = make_bot("veteran", side, seed)
            self.choose = lambda view: bot.choose(view._inner)

    def choose_without_arguing(self, view):
        """It is shown a view in which it may not argue."""
        actions = tuple(name for name in view.prompt.actions if name != "Argue")
        inner = replace(view._inner, prompt=replace(view._inner.prompt, actions=actions), may_argue=())
        action = self.choose(type(view)(inner))
        assert not isinstance(action, bm.Argue), "the bot argued when it was not offered an argument"
        return action


def need_of(view, argue: bm.Argue) -> int:
    """What the composer shows before an event is put. It is over 6 for one that is not allowed."""
    try:
        return weigh(view._inner, view.seat, argue).need or 7
    except bm.Refused:
        return 7


def traits_with_rows(view) -> list[str]:
    rows = view._inner.rules.rows
    return sorted({word.removeprefix("not ") for row in rows for word in (*row.firer, *row.target)})


def last_roll(view) -> tuple[int | None, int]:
    """Of the latest event in the log: its need, if it had a die, and the stands lost since."""
    log = view._inner.log
    put = max(n for n, line in enumerate(log) if line.claim and not line.claim.aim)
    rolled = next(line for line in log[put:] if line.verdict in ("won", "lost"))
    lost = sum(len(line.places) for line in log[put:] if line.topic == "loss")
    return (rolled.dice[0].need if rolled.dice else None), lost
