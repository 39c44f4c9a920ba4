"""The `normal` opponent: quick rules of thumb, with no memory and no luck."""

from collections.abc import Iterable

from playmat.digibattle.cards import Card
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.state import DigiTable
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, Move
from playmat.opponent.digibattle import deck_building
from playmat.opponent.digibattle.card_sense import is_for_battle
from playmat.opponent.digibattle.normal.battle import Fight
from playmat.opponent.digibattle.normal.discarding import discards
from playmat.opponent.digibattle.normal.preparing import Preparation, by_rule_of_thumb
from playmat.opponent.digibattle.seat import front_of, seat_of
from playmat.opponent.digibattle.sketch import own_sketch

_OPTIONS_IN_A_DRAFT = 5
"""Options turn duels and the Starter cards have few, so they count for more than `easy` thinks."""


class NormalPlayer:
    looks = True

    def __init__(self, seed: int) -> None:
        """Takes a seed like every player, and leaves nothing to chance."""

    def choose(self, decision: Decision, view: View) -> Move:
        if len(decision.options) == 1:
            return decision.options[0]
        return answer(own_sketch(view, decision.player), decision)


def answer(table: DigiTable, decision: Decision) -> Move:
    """Reads only what the deciding player may know, so it also plays both sides of a sample."""
    options, player = decision.options, decision.player
    if len(options) == 1:
        return options[0]
    side, cards = table.sides[player], table.cards
    match decision.kind:
        case "discard":
            unwanted = discards(seat_of(table, player), front_of(table, 1 - player))
            return next_move(table, decision, [("discard", card) for card in unwanted])
        case "prepare":
            ranking = by_rule_of_thumb(seat_of(table, player), front_of(table, 1 - player))
            return next_to_lay(table, decision, (each for _, each in ranking))
        case "digivolve":
            going_on = Fight(table, player).should_digivolve()
            return Move("digivolve", side.prepared[0]) if going_on else PASS
        case "battle":
            return Fight(table, player).move(decision)
        case "rookie":
            deck = sorted((cards[card] for card in side.online), key=lambda card: card.sort_key)
            return max(options, key=lambda move: deck_building.rookie_worth(cards[move.card], deck))
        case "draft":
            picked, pool = ([cards[card] for card in zone] for zone in (side.offline, table.pool))
            return max(options, key=lambda move: _draft_worth(cards[move.card], picked, pool))
    fight = Fight(table, player)
    if decision.purpose == "target":
        return max(options, key=lambda move: fight.target_worth(decision.source, move.card))
    return min(options, key=lambda move: fight.keeping(move.card))


def _draft_worth(card: Card, picked: list[Card], pool: list[Card]) -> float:
    factor = _OPTIONS_IN_A_DRAFT if is_for_battle(card) else 1
    return factor * deck_building.draft_worth(card, picked, pool)


def moves_for(table: DigiTable, player: int, wanted: Iterable[tuple[str, Card]]) -> list[Move]:
    hand, moves = table.sides[player].hand[:], []
    for verb, card in wanted:
        held = next(each for each in hand if table.cards[each] is card)
        hand.remove(held)
        moves.append(Move(verb, held))
    return moves


def next_move(table: DigiTable, decision: Decision, wanted: Iterable[tuple[str, Card]]) -> Move:
    """The first of a sealed choice's moves that is yet to be made."""
    moves = (*moves_for(table, decision.player, wanted), DONE)
    return next((move for move in moves if move in decision.options), decision.options[0])


def next_to_lay(table: DigiTable, decision: Decision, ranking: Iterable[Preparation]) -> Move:
    """By the best preparation that holds the cards laid so far, which a person may have laid."""
    laid = {(move.verb, table.cards[move.card]) for move in decision.picked}
    return next_move(table, decision, next((p.laid for p in ranking if laid <= set(p.laid)), []))
