"""Weighing rivals against the habit, on few samples and an evaluation that can be wrong."""

from math import sqrt

from playmat.engine.moves import Move
from playmat.opponent.pokemon.rehearsal import Outcome, Rehearsal, Trial

_MOST_SAMPLES = 16
# Standard deviations of a lead over the habit, in winning chances of an even game.
_SPREAD = 0.05
"""Between one rival and another."""
_ERROR = 0.028
"""Of the evaluation, which no number of samples takes away."""
_LUCK = 0.09
"""Of one sample in which cards were drawn."""


class _Rival:
    def __init__(self, trial: Trial, handicap: float) -> None:
        self.trial, self.handicap = trial, handicap
        self.leads: list[float] = []
        self.took_luck = False

    def _noise(self) -> float:
        """The variance of its mean lead. The first samples say little of their own spread."""
        count = len(self.leads)
        mean = sum(self.leads) / count
        squares = sum((lead - mean) ** 2 for lead in self.leads)
        return (squares + self.took_luck * 1.5 * _LUCK**2) / (count + 0.5) / count

    def lead(self) -> float:
        """What the samples show, drawn towards what the habits think of the move."""
        trust = _SPREAD**2 / (_SPREAD**2 + _ERROR**2 + self._noise())
        return trust * sum(self.leads) / len(self.leads) - (1 - trust) * self.handicap

    def doubt(self) -> float:
        """How far more samples might move its lead."""
        noise = self._noise()
        return _SPREAD * sqrt(noise / (_SPREAD**2 + noise))


def best_move(rehearsal: Rehearsal, habit: Move, handicaps: dict[Trial, float]) -> Move:
    """Each round is a new sample, for the rivals of which the verdict may still change."""
    rivals = [_Rival(trial, handicap) for trial, handicap in handicaps.items()]
    running, scale = rivals, 1.0
    for number in range(_MOST_SAMPLES):
        if not running or rehearsal.left <= 0:
            break
        usual = rehearsal.outcome(Trial(habit), number)
        if not number:
            if usual == Outcome(1, took_luck=False):
                break
            # In a game that is nearly decided, every difference looks small.
            scale = 1 / max(0.25, 4 * usual.chance * (1 - usual.chance))
        for rival in running:
            if number or rehearsal.left > 0:
                outcome = rehearsal.outcome(rival.trial, number)
                rival.leads.append((outcome.chance - usual.chance) * scale)
                rival.took_luck |= outcome.took_luck or usual.took_luck
        rivals = [rival for rival in rivals if rival.leads]
        running = _still_open(rivals, running, rehearsal.left)
    best = max((rival for rival in rivals if rival.leads), key=_Rival.lead, default=None)
    return best.trial.move if best and best.lead() > 0 else habit


def _still_open(rivals: list[_Rival], running: list[_Rival], budget_left: int) -> list[_Rival]:
    bar = max([0, *(rival.lead() - rival.doubt() for rival in rivals)])
    boldness = 0.55 if budget_left < 200 else 1.2
    hopeful = [
        rival
        for rival in running
        if rival.leads and rival.took_luck and rival.lead() + boldness * rival.doubt() > bar
    ]
    if len(hopeful) == 1 and hopeful[0].lead() > 1.5 * hopeful[0].doubt():
        return []
    return sorted(hopeful, key=_Rival.lead, reverse=True)[: 2 + budget_left // 150]
