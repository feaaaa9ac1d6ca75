"""Refereed and twin battles on a club's tables, with sentences, arguments that wait, and real dice kept secret."""

from battlematrix import Decree, Effect, When
from battlematrix.sentences.readers import READERS
from tests.play.club_checks import check_rows, check_triggers, fired_between
from tests.play.club_tables import club_plan, club_twin_tables, with_a_when
from tests.play.random_games import RandomGame
from tests.play.random_sentences import drafted_argument, random_sentence
from tests.play.random_tables import DICE_MODES
from tests.play.twins import Twins, _Bookmark, same
from tests.play.wild import wild_event


def any_dice(seed):
    """Each preset meets each way of rolling."""
    return (*DICE_MODES, "typed-secret")[seed // 6 % 4]


class ClubGame(RandomGame):
    def __init__(self, seed, save):
        super().__init__(seed, save, club_plan(seed), any_dice(seed))

    def _something_else(self):
        chance, eager = self._chance, self.views["table"].may_argue
        if not eager or (luck := chance.random()) > 0.12:
            return False
        view = self.views[player := chance.choice(eager)]
        if luck < 0.06:
            action = with_a_when(chance, view, wild_event(chance, view))
            return self._act(player, action.but(name=f"Plot {view.number}-{player}"), may_be_refused=True)
        if not (action := drafted_argument(chance, self.game, player, self.tally)):
            return False
        self.tally["drafts put"] += 1
        return self._act(player, action)

    def _act(self, seat, action, may_be_refused=False):
        before = self.views["umpire"]
        if not super()._act(seat, action, may_be_refused):
            return False
        after, tally = self.views["umpire"], self.tally
        tally["needs checked against the rows"] += check_rows(action, before, after)
        check_triggers(action, before, after)
        for armed in fired_between(before, after):
            tally[f"triggers fired by {armed.when.causes[0]}"] += 1
            tally["triggers fired that were secret"] += armed.audience != "table"
            tally["triggers fired that were argued"] += armed.side != "umpire"
        needs = [need for line in after.log[len(before.log) :] for need in line.needs if need.club_rows]
        tally.update(f"rows applied to {need.matrix}" for need in needs)
        tally["reserves arrived"] += len(before.due) - len(after.due)
        tally["real dice entered"] += len(getattr(action, "faces", ()))
        return True


class TwinsWithTriggers(Twins):
    def _together(self, seat, actions):
        """A step at which a secret trigger fires is not taken."""
        marks, before = [_Bookmark(game) for game in self.games], self._views()
        if not super()._together(seat, actions):
            return False
        fired = [armed for pair in zip(before, self._views(), strict=True) for armed in fired_between(*pair)]
        if any(armed.audience != "table" for armed in fired):
            for mark in marks:
                mark.go_back()
            return False
        self.tally["triggers fired in both twins"] += len(fired) // 2
        return True

    def _views(self):
        return [game.view("umpire") for game in self.games]


class ClubTwins(TwinsWithTriggers):
    def __init__(self, seed):
        super().__init__(seed, club_twin_tables, dice=any_dice(seed))

    def _in_private(self):
        """Or the umpire sets a trigger for the keeper, in one game only."""
        game, chance = self._chance.choice(self.games), self._chance
        view = game.view("umpire")
        if chance.random() > 0.1 or not view.turn or view.asked[0].task not in ("spot", "move", "shoot"):
            return super()._in_private()
        x, y = chance.uniform(0, view.field.table.width - 3), chance.uniform(0, 15)
        when = When(enters=((x, y), (x + 3, y), (x, y + 3)))
        mines = Decree(effects=(Effect(kind="attack", by=1),), when=when, chance=6, secret_to=self.keeper)
        game.act("umpire", mines.but(name=f"Mines {view.number}"), view.number)
        self.tally["triggers set in one twin"] += 1
        return True

    def _probe(self, player):
        """An onlooker's sentence is read alike in both."""
        super()._probe(player)
        views = [game.view(player) for game in self.games]
        if views[0].round and self._chance.random() < 0.2:
            sentence, side = random_sentence(self._chance, views[0]), player.split(".")[0]
            reader = READERS.best(views[0].rules, wait=True)
            same(f"the reading of {sentence!r}", *(reader.read(view, sentence, side) for view in views))
            self.tally["sentences read alike in both twins"] += 1
