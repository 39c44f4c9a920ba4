"""`hard`'s regroup: its choices weighed against hands that the other player may hold."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from playmat.digibattle.piles import HAND_SIZE
from playmat.engine.chance import Chance
from playmat.opponent.digibattle.card_sense import is_for_battle, lead
from playmat.opponent.digibattle.chances import learned
from playmat.opponent.digibattle.normal import discarding, preparing
from playmat.opponent.digibattle.normal.preparing import Preparation, Rival
from playmat.opponent.digibattle.seat import Cards, Front, Seat, in_order, without

PASSED_OVER = 3
"""Players keep their good cards, so a hand is about the best of so many more than it holds."""
_DRAWN_IN_A_REGROUP = 5
_MOST_RIVALS, _MOST_DRAWS = 48, 32
_SECOND_THOUGHTS = 5
"""One rival in so many takes its second-best preparation, since nobody is quite predictable."""
_TRUST = 6
"""In points, by how much other discards must beat the rule of thumb's, for the noise of draws."""


class Outlook(Struct, frozen=True):
    """All that a regroup's choice follows from, so that its several moves share one search."""

    seed: int
    budget: int
    own: Seat
    theirs: Seat
    """From a sample, with all of its unseen cards Online."""
    their_hand: int


@lru_cache(maxsize=4)
def ranked_preparations(outlook: Outlook) -> list[Preparation]:
    own = outlook.own
    each_rival = 1 + sum(1 for _ in preparing.preparations(own))
    count = min(_MOST_RIVALS, max(1, outlook.budget // (2 * each_rival)))
    rivals = _rivals(outlook, own.front, count, PASSED_OVER * own.may_swap)
    return [each for _, each in preparing.ranked(own, rivals, learned())]


@lru_cache(maxsize=4)
def best_discards(outlook: Outlook) -> Cards:
    """Each candidate meets the same orders of Online, and is worth its best preparation after."""
    own, theirs = outlook.own, outlook.theirs
    if len(theirs.online) < HAND_SIZE:
        outlook = replace(outlook, theirs=discarding.as_rookie(theirs))
    outlook = replace(outlook, their_hand=HAND_SIZE)
    count = min(_MOST_RIVALS // 3, max(1, outlook.budget // 50))
    rivals: dict[Front, list[Rival]] = {}
    totals = dict.fromkeys(_candidates(own, theirs.front), 0.0)
    usual, spent = next(iter(totals)), 0
    for draw in range(_MOST_DRAWS):
        order = _shuffled(in_order(own.deck), outlook.seed - 1 - draw)
        for gone in totals:
            seat = _after_drawing(own, gone, order)
            if seat.front not in rivals:
                rivals[seat.front] = _rivals(outlook, seat.front, count, _DRAWN_IN_A_REGROUP)
                spent += count
            ranking = preparing.ranked(seat, rivals[seat.front], learned())
            totals[gone] += ranking[0][0] + _TRUST * (gone is usual)
            spent += len(ranking)
        if draw % 3 == 2:
            # The rest of the budget goes to the better half.
            best = sorted(totals, key=lambda gone: -totals[gone])[: max(2, len(totals) * 2 // 3)]
            totals = {gone: totals[gone] for gone in best}
        if spent >= outlook.budget or len(totals) == 1:
            break
    return max(totals, key=totals.__getitem__)


def _candidates(own: Seat, theirs: Front) -> Iterator[Cards]:
    """The rule of thumb's first; then more or fewer, on either side of a reshuffle."""
    yield in_order(discarding.discards(own, theirs))
    afresh = discarding.as_rookie(own)
    on_a_rookie = own.front.digimon is own.front.rookie or own.room < 0
    ranking, spare = discarding.least_first(afresh if on_a_rookie else own, theirs)
    # An option that is worth keeping at all is never given up to draw more.
    ranking = (*ranking[:spare], *(card for card in ranking[spare:] if not is_for_battle(card)))
    least = int(lead(own.front.digimon, theirs.digimon) == 0)
    counts = [spare - 2, spare + 1, spare + 2, len(ranking)]
    if not on_a_rookie:
        counts = [min(count, own.room) for count in (*counts, spare, own.room - 3, 0)]
        anew, useless = discarding.least_first(afresh, theirs)
        if own.room < len(anew):
            yield in_order(anew[: max(useless, own.room + 1)])
    for count in counts:
        yield in_order(ranking[: max(least, count)])


def _after_drawing(seat: Seat, gone: Cards, order: Cards) -> Seat:
    hand = without(seat.hand, *gone)
    online = [card for card in order if card in seat.online]
    wanted = max(0, HAND_SIZE - len(hand))
    hand, online = (*hand, *online[:wanted]), online[wanted:]
    if len(gone) > seat.room:
        seat = discarding.as_rookie(replace(seat, hand=hand))
        online = [card for card in order if card in seat.online]
        wanted = max(0, HAND_SIZE - len(hand))
        hand, online = (*hand, *online[:wanted]), online[wanted:]
    return replace(seat, hand=in_order(hand), online=tuple(online))


def _rivals(outlook: Outlook, mine: Front, count: int, passed_over: int) -> list[Rival]:
    """What `normal` would prepare with each of several hands."""
    rivals = []
    for number in range(count):
        unseen = _shuffled(outlook.theirs.online, outlook.seed + number)
        seat = sifted(outlook.theirs, unseen, outlook.their_hand, passed_over)
        ranking = preparing.by_rule_of_thumb(seat, mine)
        wavers = number % _SECOND_THOUGHTS == _SECOND_THOUGHTS - 1 and len(ranking) > 1
        rivals.append(Rival(1 / count, preparing.fighters(seat, ranking[wavers][1], learned())))
    return rivals


def sifted(seat: Seat, unseen: Cards, size: int, passed_over: int) -> Seat:
    """With a hand of the best among the first of these cards, and the others Online."""
    seen = unseen[: size + passed_over]
    worths = discarding.keeping(replace(seat, hand=seen), Preparation(None, None))
    best = sorted(seen, key=lambda card: worths[card] < discarding.WORTH_KEEPING)
    return replace(seat, hand=in_order(best[:size]), online=(*best[size:], *unseen[len(seen) :]))


def _shuffled(cards: Cards, seed: int) -> Cards:
    order = list(range(len(cards)))
    Chance(seed).shuffle(0, order)
    return tuple([cards[place] for place in order])
