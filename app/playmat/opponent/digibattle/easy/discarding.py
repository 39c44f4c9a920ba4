"""Which cards in hand are worth keeping, and which to send Offline in a regroup."""

from playmat.digibattle.cards import Card
from playmat.digibattle.piles import HAND_SIZE
from playmat.digibattle.view import View
from playmat.digibattle.vocabulary.words import script
from playmat.engine.moves import NOTHING
from playmat.opponent.digibattle import lines
from playmat.opponent.digibattle.card_sense import battle_worth, is_for_battle, lead, outlook
from playmat.opponent.digibattle.easy.preparing import Plan, Planner

_PLANNED, _NEXT_STEP, _LATER = 300.0, 100.0, 30.0
_WORTH_KEEPING = 20
_DEAREST_CHAMPION = 2
_ONLINE_FOR_A_DUEL = 3
"""A duel takes about so many cards from the hand, which Online must then make up."""


def keeping(view: View, player: int) -> dict[int, float]:
    """What each card in hand is worth to the Digimon that fights now."""
    return _worths(view, player, _plan(view, player, view.card(view.sides[player].duel[-1])))


def discards(view: View, player: int) -> list[int]:
    """The whole of a regroup's discards, whichever of them are laid down already."""
    side = view.sides[player]
    rookie, digimon = view.card(side.duel[0]), view.card(side.duel[-1])
    theirs = view.card(view.sides[1 - player].duel[-1])
    at_zero = view.options.reshuffle == "at_zero"
    # The most discards that cause no reshuffle.
    room = side.online - (HAND_SIZE - len(side.hand)) - (at_zero and side.online > 0)
    if room < 0:
        digimon = rookie
    plan = _plan(view, player, digimon)
    worths = _worths(view, player, plan)
    ranked = sorted(side.hand, key=lambda card: (worths[card], view.card(card).sort_key))
    count = sum(worth < _WORTH_KEEPING for worth in worths.values())
    if digimon is rookie:
        # With too little left Online to pay for a Champion, a reshuffle is the better choice.
        pays_online = view.options.payment == "online"
        if pays_online and 0 <= room - count < _DEAREST_CHAMPION:
            spare = room - _DEAREST_CHAMPION
            count = spare if plan.new != NOTHING and spare >= 0 else room + 1
    elif plan.new != NOTHING or lead(digimon, theirs) > 0 or outlook(digimon, theirs) > 0:
        looking = plan.new == NOTHING and any(lines.steps(digimon, _unspent(view, player)))
        count = min(count, max(0, room - (0 if looking else _ONLINE_FOR_A_DUEL)))
    mine, other = side.power, view.sides[1 - player].power
    if mine and other and mine.total == other.total and not plan.moves:
        count = max(count, 1)  # Or the same tie could come for ever.
    return ranked[:count]


def _plan(view: View, player: int, digimon: Card) -> Plan:
    # Whether Online can pay is settled by the discards, which are yet to be chosen.
    plan = Planner(view, player, digimon, HAND_SIZE).best()
    assert plan
    return plan


def _unspent(view: View, player: int) -> list[Card]:
    side = view.sides[player]
    spent = [view.card(card) for card in (*side.offline, *side.duel, *side.port)]
    return [card for card in side.deck if card not in spent]


def _worths(view: View, player: int, plan: Plan) -> dict[int, float]:
    side = view.sides[player]
    hand = sorted((view.card(card) for card in side.hand), key=lambda card: card.sort_key)
    unspent = _unspent(view, player)
    worths = dict.fromkeys(hand, 0.0)

    def keep(cards: list[Card], worth: float) -> None:
        for card in cards:
            if card in worths:
                worths[card] = max(worths[card], worth)

    def keep_a_line(base: Card, worth: float) -> None:
        """The best step up and one card that it needs, and so on, each for less."""
        choices = [new for new in lines.steps(base, unspent) if new.rank > base.rank]
        if choices:
            new = max(choices, key=lambda card: (card in hand, lines.growth(card, hand)))
            keep([new, *lines.helpers(base, new, hand)[:1]], worth if new in hand else worth / 2)
            keep_a_line(new, worth / 2)

    keep([view.card(move.card) for move in plan.moves], _PLANNED)
    if plan.new != NOTHING and plan.option == NOTHING:
        keep(lines.helpers(plan.base, plan.fighter, hand)[:1], _PLANNED)
    keep_a_line(plan.fighter, _NEXT_STEP)
    # After a loss, the Rookie needs a Champion again: its own, or another Rookie's.
    rookie = plan.base if plan.base.level == "rookie" else view.card(side.duel[0])
    free = [card for card in hand if worths[card] < _PLANNED]
    for base in (rookie, *(card for card in free if card.level == "rookie")):
        if champions := list(lines.steps(base, free)):
            keep([base, max(champions, key=lambda card: lines.growth(card, unspent))], _LATER)
            break
    theirs = view.card(view.sides[1 - player].duel[-1])
    counters = [card for card in free if card.level == "rookie" and lead(card, theirs) > 0]
    if lead(rookie, theirs) <= 0:
        keep(counters[:1], _LATER)
    fighters = [plan.fighter, *lines.steps(plan.fighter, hand)]
    for card in hand:
        if is_for_battle(card):
            keep([card], battle_worth(card, fighters))
        elif card.kind == "digivolve" and _waives_a_step(card, plan.fighter, unspent):
            keep([card], _LATER)
        elif card.level:
            keep([card], min(_WORTH_KEEPING - 1, lines.growth(card, unspent) / 20))
    return {card: worths[view.card(card)] for card in side.hand}


def _waives_a_step(option: Card, base: Card, cards: list[Card]) -> bool:
    return any(
        effect.leads(base, new) is None
        for new in cards
        if new.level and new.rank > base.rank
        for effect in script(option).effects
    )
