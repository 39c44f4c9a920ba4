"""A table as named numbers, for the evaluation that self-play has fitted.

It is read as the player who has just ended a turn would read it: of the mover's hand, only the size
counts. So a sample's guess at that hand adds no noise.
"""

from math import tanh

from playmat.opponent.pokemon.features.holdings import Features, board, hand
from playmat.opponent.pokemon.features.next_attack import NextAttack
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.pokemon.state import PokemonTable

Plans = tuple[DeckPlan, DeckPlan]

__all__ = ["Features", "Plans", "features", "lateness"]


def features(table: PokemonTable, plans: Plans) -> tuple[Features, Features, Features]:
    """Those of the player to move, of the other player, and of the two together."""
    mover, waiter = table.player, 1 - table.player
    first = NextAttack(table, mover, plans[mover], 0)
    second = NextAttack(table, waiter, plans[waiter], first.knocks_out)
    return (
        board(table, mover, plans[mover], second.usual) | first.features(plans[waiter]),
        board(table, waiter, plans[waiter], first.usual)
        | second.features(plans[mover])
        | hand(table, waiter, plans[waiter]),
        {
            "to_move": 1.0,
            "wins_the_race": tanh(second.turns_to_win() - first.turns_to_win() + 0.5),
            "first_turn": float(table.turn == 1),
            "second_turn": float(table.turn == 2),
        },
    )


def lateness(table: PokemonTable) -> float:
    """From 0 with all Prize cards left, to 1 where a player needs one more."""
    return max(0, 6 - min(len(side.prizes) for side in table.sides)) / 5
