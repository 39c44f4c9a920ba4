"""Sound rules of thumb. They are all of `normal`, and play out the turns that `hard` tries.

They read a whole table, which a player may only take from a sample. Of its hidden cards they use
the player's own list, and the guess at the other.
"""

from playmat.engine.moves import Move
from playmat.opponent.pokemon.habits.blows import PokemonGame
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.picks import scored_picks
from playmat.opponent.pokemon.habits.turn import next_move


def habit(game: PokemonGame, plan: DeckPlan, judged: dict[Move, float] | None = None) -> Move:
    """The answer to the open decision. `plan` is that of the deciding player's deck.

    `judged` saves time in playing a turn out: it keeps the verdicts on moves that were passed over.
    """
    decision = game.decision
    if len(decision.options) == 1 or decision.kind == "prize":
        return decision.options[0]
    now = Insight(game, plan)
    return next_move(now, judged) if decision.kind == "turn" else next(iter(scored_picks(now)))
