"""Making a game whose hidden cards were dealt anew fit what is known of them."""

from collections.abc import Iterator, Sequence

from playmat.digibattle import regroup, requirements
from playmat.digibattle.cards import Card
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.requirements import Means
from playmat.digibattle.state import DigiTable, Side
from playmat.engine.cards import Printing
from playmat.engine.moves import DONE, Move

_Layout = dict[int, Card]
"""The card that some of the hidden ids are to be."""


def mend_sample(table: DigiTable, viewer: int, before: Sequence[Printing[Card]]) -> None:
    """The other player's face-down cards and sealed choice become ones that the rules allow."""
    them = 1 - viewer
    side = table.sides[them]
    if table.phase != "draft":
        _lay_out(table, them)
    side.sealed = ()
    if side.done and table.phase in ("rookie", "discard", "prepare"):
        _choose_for(table, them)


def _lay_out(table: DigiTable, player: int) -> None:
    side = table.sides[player]
    unseen = [*side.rookie, *side.prepared, *side.prepared_option, *side.hand, *side.online]
    guessed = [table.cards[card] for card in unseen]
    layout = next(_layouts(table, player, guessed), None)
    if layout is None:
        # The guessed list can't be right, so it is helped out with cards that it lacks.
        listed = {table.printings[card].code for zone in side.zones for card in zone}
        others = [card for card in catalogue().cards if card.printings[0] not in listed]
        layout = next(_layouts(table, player, guessed + others), {})
    for place, wanted in layout.items():
        holder = next((card for card in unseen if table.cards[card] is wanted), None)
        if holder is None:
            table.replace(place, Printing(wanted, wanted.printings[0]))
        else:
            table.exchange(place, holder)
        unseen.remove(place)


def _layouts(table: DigiTable, player: int, cards: list[Card]) -> Iterator[_Layout]:
    """Each legal filling of the face-down places. The cards' order is random, and so is theirs."""
    side = table.sides[player]
    # Before the first Rookie is laid, it is enough that the deck holds one.
    place = side.rookie if side.duel else side.online[:1]
    if not place:
        yield from _preparations(table, side, table.digimon(player), cards)
        return
    for rookie in (card for card in cards if card.level == "rookie"):
        for preparation in _preparations(table, side, rookie, cards):
            yield {place[0]: rookie} | preparation


def _preparations(table: DigiTable, side: Side, base: Card, cards: list[Card]) -> Iterator[_Layout]:
    """Only what can be completed may be prepared, so a DNA partner must be in hand (D17)."""
    if not side.prepared:
        yield {}
        return
    options = [card for card in cards if card.kind == "digivolve"]
    for new in (card for card in cards if card.digivolves):
        layout = {side.prepared[0]: new}
        ways = [way for way in new.digivolves if way.from_ == base.name]
        partners = [
            card
            for card in cards
            if card is not new and any(way.takes_partner(card) for way in ways)
        ]
        if partners and side.hand and not side.prepared_option:
            yield layout | {side.hand[0]: partners[0]}
            continue
        # Any cards can be paid with, so Rookies stand for the hand.
        hand = [table.cards[side.duel[0]]] * len(side.hand)
        means = Means(base, hand, len(side.online), table.named.payment == "hand")
        if side.prepared_option:
            for option in options:
                if not requirements.refusal(means, new, option):
                    yield layout | {side.prepared_option[0]: option}
        elif not requirements.refusal(means, new, None):
            yield layout


def _choose_for(table: DigiTable, player: int) -> None:
    """That they have chosen is known, and what they chose is not: it is chosen anew, by chance."""
    side, chance = table.sides[player], table.chance
    if table.phase == "rookie":
        rookies = [card for card in side.online if table.cards[card].level == "rookie"]
        side.sealed = (Move("pick", chance.pick(player, rookies)),)
    elif table.phase == "discard":
        count = chance.pick(player, list(range(len(side.hand) // 2 + 1)))
        side.sealed = tuple(Move("discard", card) for card in side.hand[:count])
    else:
        _prepare_for(table, player)


def _prepare_for(table: DigiTable, player: int) -> None:
    """A digivolution where the hand has one, and else perhaps a swap and what that allows."""
    side, deciding = table.sides[player], table.player
    table.player = player

    def lay(verb: str) -> bool:
        moves = (Move(verb, card) for card in side.hand)
        move = next((move for move in moves if not regroup.refusal(table, move)), None)
        side.sealed += (move,) if move else ()
        return move is not None

    if lay("prepare") or (table.chance.pick(player, [0, 1]) and lay("swap") and lay("prepare")):
        while regroup.refusal(table, DONE) and lay("prepare"):
            pass
    table.player = deciding
