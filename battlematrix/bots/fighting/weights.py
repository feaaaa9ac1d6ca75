"""The weights by which a level scores its choices. They are in points of score unless they say otherwise."""

from dataclasses import dataclass, replace

from battlematrix.content.scenario import Stance


@dataclass(frozen=True)
class Weights:
    caution: float
    """What a loss of its own weighs against one of the enemy's."""
    haste: float
    """The worth of being a turn's march nearer to its objective."""
    shelter: float
    """The worth of a grade of cover to a stand, whoever is in sight."""
    foresight: float = 0
    """How likely it thinks an enemy is to move before firing."""
    patience: float = 0
    """The turns of fire that it counts on from a good position. With none, it does not look for one."""
    scouting: float = 0
    """The worth of being sure to spot a counter that holds troops."""
    ambush: float = 0
    """What staying hidden is worth to a stand, against firing."""
    firepower_worth: float = 0
    """What a stand's firepower adds to its worth, for each turn that it has left to use it."""
    company: float = 0
    """The worth to a stand's morale of having a leader near."""
    shock: float = 0
    """The worth of each enemy stand that is Disordered, and so open to an argument."""
    inertia: float = 0.015
    """What a move must gain for each stand, or pieces would fidget."""
    spare_turns: float = 2.5
    """How long before the end it means to be on its objective."""
    rearward: float = 0
    """How much it prefers objectives far from the enemy."""
    variety: float = 0.15
    """The most that chance adds to a place to deploy in, so that the best place is not always the real one."""
    rear: float = 0
    """How many inches behind the rest it deploys leaders, and keeps unarmed troops. With none, they go anywhere."""
    wary: bool = False
    """It reads counters, minds who can see it, goes prone, and picks objectives by who holds them."""
    clock: bool = False
    """It counts the turns that are left. Without that it plays every turn as if there were a few more."""
    drill: bool = False
    """It changes formation to fit the ground."""
    bayonets: bool = False
    """It charges with troops that could shoot instead."""

    def waiting(self) -> "Weights":
        """For a side that would sooner fight once its reserves have arrived. It still sets off in time."""
        return replace(self, caution=self.caution * 2, haste=self.haste / 2, clock=True)

    def taking(self, stance: Stance | None) -> "Weights":
        match stance:
            case "attack":
                return replace(self, caution=self.caution * 0.85, haste=self.haste * 1.3)
            case "defend":
                return replace(self, shelter=self.shelter * 2, ambush=self.ambush * 1.3, rearward=0.3)
            case "delay":
                return replace(
                    self,
                    caution=self.caution * 1.6,
                    haste=self.haste / 3,
                    shelter=self.shelter * 2,
                    rearward=1,
                )
        return self


RUSH = Weights(caution=0, haste=1, shelter=0)
REGULAR = Weights(caution=0.7, haste=0.6, shelter=0.04)
VETERAN = Weights(
    caution=0.8,
    haste=0.3,
    shelter=0.04,
    foresight=0.6,
    patience=2,
    scouting=0.7,
    ambush=0.2,
    company=0.02,
    shock=0.5,
    rear=2.5,
    firepower_worth=0.8,
    wary=True,
    clock=True,
    drill=True,
    bayonets=True,
)
