"""What a draw may bring that the board lacks: an Energy, the next stage, or a Bench."""

from playmat.opponent.pokemon.habits.insight import Insight

_MOST = 300


def _odds(now: Insight, outs: float, draws: int) -> float:
    unseen = len(now.side.deck) + len(now.side.prizes)
    return float(1 - max(0, 1 - outs / max(unseen, 1)) ** draws)


def energy_hoped_for(now: Insight, draws: int, beyond: float = 0) -> float:
    """The gain to expect from the best Energy among so many cards, over one that is at hand."""
    gains = [
        (min(now.best_gain(copies[0]), _MOST) - beyond, len(copies))
        for card, copies in now.unseen.items()
        if "energy" in card.traits
    ]
    expected, outs, reached = 0.0, 0, 0.0
    for gain, copies in sorted(gains, reverse=True):
        outs += copies
        odds = _odds(now, outs, draws)
        expected, reached = expected + max(0, gain) * (odds - reached), odds
    return expected


def hope(now: Insight, draws: int) -> float:
    """What so many cards are worth for this turn, beyond being cards."""
    if not now.in_turn:
        return 0
    worth = 0.0
    if now.may_still("energy"):
        at_hand = max(map(now.best_gain, now.energy_in_hand), default=0)
        worth += 0.5 * energy_hoped_for(now, draws, at_hand)
    evolutions = [
        _odds(now, len(now.unseen[later]) + 2, draws) * (25 + now.gain_by_evolving(each, later))
        for each in now.side.pokemon
        for later in now.plan.line(each.card)
        if later.evolves_from == each.card.name
        and later in now.unseen
        and later not in now.hand
        and now.is_ripe(each, later)
    ]
    worth += 0.45 * min(max(evolutions, default=0), _MOST)
    # With no attack to make, nothing is more urgent.
    worth *= 1.75 if now.table.turn > 2 and now.best_prospect < 35 else 1
    has_attacker = any(now.plan.is_main(each.card) for each in now.side.pokemon)
    return worth + 45 * (not now.side.bench) + 40 * (not has_attacker)
