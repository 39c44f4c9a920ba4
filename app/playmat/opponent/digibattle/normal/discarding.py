"""`normal`'s discards: keep the options, the next digivolutions and a choice of colours."""

from functools import lru_cache

from msgspec.structs import replace

from playmat.digibattle.cards import Card
from playmat.opponent.digibattle.card_sense import bonus, is_for_battle, lead
from playmat.opponent.digibattle.normal.preparing import Preparation, by_rule_of_thumb
from playmat.opponent.digibattle.seat import Cards, Front, Seat, in_order, routes
from playmat.opponent.digibattle.standing import might

WORTH_KEEPING = 20
_PLANNED, _OPTION, _NEXT_STEP, _OTHER_COLOUR = 200, 60, 50, 25
_DEAREST_CHAMPION = 2
_ONLINE_FOR_A_DUEL = 3
_FRESH_CARDS = 6
"""In points, what each further card drawn is worth."""


def as_rookie(seat: Seat) -> Seat:
    """After a reshuffle, as far as it can be foreseen."""
    front = replace(seat.front, digimon=seat.front.rookie, port=())
    online = in_order(card for card in seat.deck if card not in (*seat.hand, front.rookie))
    return replace(seat, front=front, online=online)


@lru_cache(maxsize=256)
def discards(seat: Seat, theirs: Front) -> Cards:
    front, room = seat.front, seat.room
    if room < 0:
        return _spare(as_rookie(seat), theirs)
    if front.digimon is front.rookie:
        ranking, count = least_first(as_rookie(seat), theirs)
        if not seat.pays_from_hand and 0 <= room - count < _DEAREST_CHAMPION:
            count = room + 1  # A reshuffle costs a Rookie nothing, and lets it pay for a Champion.
    else:
        ranking, count = least_first(seat, theirs)
        staying, plan = by_rule_of_thumb(seat, theirs)[0]
        looking = not plan.route and any(
            bonus(route.new) for route in routes(front.digimon, seat.deck)
        )
        growing = plan.route is not None and bool(routes(plan.route.new, seat.deck))
        count = min(count, max(0, room - (_ONLINE_FOR_A_DUEL if growing and not looking else 0)))
        afresh = _spare(as_rookie(seat), theirs)
        starting_over = by_rule_of_thumb(as_rookie(seat), theirs)[0][0]
        if len(afresh) > room and starting_over + _FRESH_CARDS * (len(afresh) - count) > staying:
            return afresh
    # Without a new card, the same tie could come for ever.
    return ranking[: max(count, lead(front.digimon, theirs.digimon) == 0)]


def _spare(seat: Seat, theirs: Front) -> Cards:
    ranking, count = least_first(seat, theirs)
    return ranking[:count]


def least_first(seat: Seat, theirs: Front) -> tuple[Cards, int]:
    """The hand from its least useful card up, and how many are not worth keeping."""
    worths = keeping(seat, by_rule_of_thumb(seat, theirs)[0][1])
    ranking = tuple(sorted(seat.hand, key=worths.__getitem__))
    return ranking, sum(worths[card] < WORTH_KEEPING for card in ranking)


def keeping(seat: Seat, plan: Preparation) -> dict[Card, float]:
    """What each card in hand is worth to a player who means to prepare so."""
    hand, deck = seat.hand, seat.deck
    worths = dict.fromkeys(hand, 0.0)

    def keep(worth: float, *cards: Card | None) -> None:
        for card in cards:
            if card in worths:
                worths[card] = max(worths[card], worth)

    def keep_a_line(base: Card, worth: float) -> None:
        live = [
            route
            for route in routes(base, deck)
            if route.new.rank > base.rank
            and all(
                card is None or card in hand or card in seat.online
                for card in (route.new, route.helper)
            )
        ]
        if live:
            best = min(live, key=lambda route: (route.missing(hand), route.new not in hand))
            worth *= (1, 0.7, 0.5)[best.missing(hand)] * (2 if bonus(best.new) else 1)
            keep(worth, best.new, best.helper)
            keep_a_line(best.new, worth / 2)

    fighter = plan.swap or seat.front.digimon
    keep(_PLANNED, plan.swap)
    if plan.route:
        fighter = plan.route.new
        keep(_PLANNED, fighter, plan.route.helper)
    keep_a_line(fighter, _NEXT_STEP)
    # After a loss, the Rookie wants an answer to whichever colour has beaten it.
    rookie = plan.swap or seat.front.rookie
    colours = {rookie.battle_type}
    champions = [route.new for route in routes(rookie, deck) if route.price]
    for card in (*champions, *[card for card in hand if card.level == "rookie"]):
        if card in hand and worths[card] < _PLANNED and card.battle_type not in colours:
            colours.add(card.battle_type)
            keep(_OTHER_COLOUR, card)
    for card in hand:
        if is_for_battle(card):
            strong = card.kind == "force_fx" or card.stays == "lasting" or might(card, deck) > 0.15
            keep(_OPTION * strong + 10 * might(card, deck), card)
        else:
            keep(
                10 if bonus(card) or card.kind == "digivolve" else len(routes(card, deck)) / 10,
                card,
            )
    return worths
