"""A table made from a view alone, on which the rules' own sums can be tried out."""

from msgspec import to_builtins

from playmat.digibattle.cards import Card
from playmat.digibattle.state import DigiTable
from playmat.digibattle.view import View
from playmat.engine.cards import Printing
from playmat.engine.chance import Chance
from playmat.engine.moves import NOTHING

_UNSEEN = Printing(Card("unseen", ("unseen",), kind="digivolve"), "unseen")


def sketch(view: View) -> DigiTable:
    """Cards in sight keep their ids. Every other card is a blank."""
    table = DigiTable(Chance(0), to_builtins(view.options))
    for card in range(max(view.cards) + 1):
        table.add_card(view.cards.get(card, _UNSEEN), 0)
    for player, (side, seen) in enumerate(zip(table.sides, view.sides, strict=True)):
        for zone, cards in (
            (side.online, (NOTHING,) * seen.online),
            (side.hand, seen.hand),
            (side.duel, seen.duel),
            (side.port, seen.port),
        ):
            for card in cards:
                zone.append(table.add_card(_UNSEEN, player) if card == NOTHING else card)
                table.owners[zone[-1]] = player
        side.points, side.done, side.digivolved = seen.points, seen.done, seen.digivolved
    table.turn, table.phase, table.play_order = view.turn, view.phase, view.play_order
    table.player, table.first_player = view.player, view.first_player
    return table


def own_sketch(view: View, player: int) -> DigiTable:
    """The same with all that this player knows. Their Online has its cards, in no true order."""
    table, seen = sketch(view), view.sides[player]
    side = table.sides[player]
    side.offline += seen.offline
    side.rookie += seen.rookie
    side.prepared += seen.prepared
    side.prepared_option += seen.prepared_option
    side.sealed = seen.sealed
    table.pool += view.pool
    unseen = list(seen.deck)
    for zone in side.zones:
        for card in zone if zone is not side.online else ():
            table.owners[card] = player
            unseen.remove(table.cards[card])
    for place, known in zip(side.online, unseen, strict=True):
        table.cards[place], table.printings[place] = known, Printing(known, known.printings[0])
    return table
