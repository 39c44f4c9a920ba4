"""Who may see which card (D70-D72), judged from the rules and not from how zones face."""

from playmat.digibattle.state import DigiTable
from playmat.engine.events import Event, only
from playmat.engine.invariants import AUDIENCES, Broken
from playmat.engine.moves import NOTHING

_OPEN = {"offline", "duel", "port", "pool"}
_OWN = {"hand", "rookie", "prepared", "prepared_option"}
_CHOSEN_AT_ONCE = ("laid_rookie", "discarded", "prepared", "prepared_option")


def hidden_from(table: DigiTable, audience: int) -> set[int]:
    hidden = {
        card for player in (0, 1) for pile in _piles(table, player, audience) for card in pile
    }
    if table.phase == "rookie" and audience & only(table.player):
        # The first Rookie is picked from the whole deck, before it is shuffled (D10).
        hidden -= set(table.sides[table.player].online)
    return hidden


def redealt(table: DigiTable, audience: int) -> DigiTable:
    """Sealed choices are taken back too, since not even their size may show."""
    table = table.copy()
    for player, side in enumerate(table.sides):
        piles = _piles(table, player, audience)
        cards = [card for pile in piles for card in pile]
        cards = cards[len(cards) // 2 :] + cards[: len(cards) // 2]
        for pile in piles:
            pile[:], cards = cards[: len(pile)], cards[len(pile) :]
        if not audience & only(player):
            side.sealed = ()
    return table


def _piles(table: DigiTable, player: int, audience: int) -> list[list[int]]:
    side = table.sides[player]
    if audience & only(player):
        return [side.online]
    return [side.online, side.hand, side.rookie, side.prepared, side.prepared_option]


def check_event(table: DigiTable, event: Event) -> None:
    places = {event.source, event.destination}
    for audience in AUDIENCES if event.cards and not places & _OPEN else ():
        cards = set(event.seen(audience).cards) - {NOTHING}
        if cards and not (audience & only(event.player) and places & _OWN):
            name = table.printings[min(cards)]
            raise Broken("secrets", f'"{event.kind}" shows {name} to audience {audience}')
    if event.subject != NOTHING:
        side = table.sides[table.owners[event.subject]]
        if event.subject not in (*side.duel, *side.port, *side.offline):
            name = table.printings[event.subject]
            raise Broken("secrets", f'"{event.kind}" is about the hidden {name}')
    if event.kind in _CHOSEN_AT_ONCE and not all(side.done for side in table.sides):
        raise Broken("secrets", f'"{event.kind}" shows a choice before both are made')
