"""Effects on Prize cards."""

from playmat.catalogue.records import Record
from playmat.engine.events import Event
from playmat.language import Phrase, noun, say
from playmat.pokemon.choices import pick_number
from playmat.pokemon.knock_outs import take_prizes
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.traces import Deed
from playmat.pokemon.vocabulary.words import Count, Effect

_ALL_FACE_UP = say("No Prize card is face down.")


class TakePrizes(Effect, Record):
    """Take Prize cards, with no Knock Out."""

    word = "take_prizes"
    count: Count = 1

    async def run(self, scope: Scope) -> bool:
        table, side = scope.table, scope.side
        taken = min(self.count, len(side.prizes))
        await take_prizes(table, scope.player, taken)
        table.history += (
            Deed(
                "gave_prizes", table.turn, 1 - scope.player, table.cards[scope.card], amount=taken
            ),
        )
        return taken > 0

    def describe(self, me: Phrase) -> Phrase:
        return noun("Take a Prize card.", "Take {count} Prize cards.", self.count)


class TurnPrizeUp(Effect, Record):
    """Turn one of the player's face-down Prize cards over, for as long as it is a Prize card."""

    word = "turn_prize_up"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.side.face_down_places else _ALL_FACE_UP

    async def run(self, scope: Scope) -> bool:
        if not (places := scope.side.face_down_places):
            return False
        prompt = say("Turn which of your Prize cards face up?")
        place = await pick_number(scope.card, scope.player, places, prompt, "turn_up")
        turn_up(scope.table, scope.player, place)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Turn 1 of your face-down Prize cards face up, for good.")


def turn_up(table: PokemonTable, owner: int, place: int) -> None:
    """Places are counted from 1."""
    side = table.sides[owner]
    card = side.prizes[place - 1]
    side.face_up += (card,)
    table.emit(
        Event("prize_turned_up", owner, (card,), source="prizes", spot=place - 1, informs=True)
    )
