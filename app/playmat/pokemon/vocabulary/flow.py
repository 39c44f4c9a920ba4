"""Effects that group others, hand them to the opponent, or end the turn."""

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import TURN_OVER
from playmat.pokemon.vocabulary.words import (
    NO_CHANGE,
    Effect,
    SomeEffects,
    describe_all,
    obstacle_to_all,
    run_all,
)


class Together(Effect, Record):
    """Several effects as one, such as one of the choices of `either`."""

    word = "together"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return obstacle_to_all(self.effects, scope)

    async def run(self, scope: Scope) -> bool:
        return await run_all(self.effects, scope)

    def describe(self, me: Phrase) -> Phrase:
        return describe_all(self.effects, me)


class They(Effect, Record):
    """The opponent carries out effects, in which "you" and "your" mean them."""

    word = "they"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        # Their hidden cards must not bar a play, so this is never known to do nothing.
        return None

    async def run(self, scope: Scope) -> bool:
        theirs = scope.read_by(1 - scope.player)
        done = await run_all(self.effects, theirs)
        scope.heads, scope.tails, scope.moved, scope.agreed = (
            theirs.heads,
            theirs.tails,
            theirs.moved,
            theirs.agreed,
        )
        return done

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "They do this, from their side: ({effects})", effects=describe_all(self.effects, me)
        )


class EndTurn(Effect, Record):
    """The turn ends once this text is done, with no attack."""

    word = "end_turn"

    def obstacle(self, scope: Scope) -> Phrase | None:
        # For its own player it is a price and no change (P50); as a reaction it is the point.
        return NO_CHANGE if scope.player == scope.table.player else None

    async def run(self, scope: Scope) -> bool:
        scope.table.used += (TURN_OVER,)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("This ends the turn.")
