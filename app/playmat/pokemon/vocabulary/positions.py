"""Effects that change where a Pokémon is."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon import board, history
from playmat.pokemon.choices import pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.selectors import NO_TARGET, SELF, THEIR_BENCH, YOUR_BENCH, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Asking, Effect

_NO_BENCH = say("There is no Benched Pokémon for it.")
_NEW_ACTIVE = say("Choose the new Active Pokémon.")


class Switch(Effect, Record):
    """Switch your Active Pokémon `with` a Benched one, which becomes `it` (P61)."""

    word = "switch"
    with_: Spots = YOUR_BENCH

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.side.active and self._benched(scope) else _NO_BENCH

    def _benched(self, scope: Scope) -> list[Pokemon]:
        return list(filter(scope.side.bench.__contains__, self.with_.find(scope)))

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        scope.it = await pick_pokemon(
            scope.card, scope.player, self._benched(scope), _NEW_ACTIVE, "switch"
        )
        scope.old_active = scope.side.active
        await board.move_up(scope.table, scope.it)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Swap your Active Pokémon for {pokemon}.", pokemon=self.with_.some(me))


class PullIn(Asking):
    """Choose the opponent's new Active Pokémon, `it` from then on. It takes the effect (P62)."""

    word = "pull_in"
    among: Spots = THEIR_BENCH

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.among.exist(scope) else _NO_BENCH

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        prompt = self.prompt
        target = await pick_pokemon(
            scope.card, scope.player, self.among.find(scope), prompt, "pull_in"
        )
        if not reaches(scope, target):
            return False
        scope.it = target
        await board.move_up(scope.table, target)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Pull {pokemon} into the Active Spot.", pokemon=self.among.some(me))


class PushOut(Effect, Record):
    """The opponent chooses a new Active Pokémon. This is done to the old one (P62)."""

    word = "push_out"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.their_side.bench else _NO_BENCH

    async def run(self, scope: Scope) -> bool:
        side = scope.their_side
        if not side.bench or side.active is None or not reaches(scope, side.active):
            return False
        history.note_effect(scope, side.active, "push_out")
        scope.it = await pick_pokemon(
            scope.card, 1 - scope.player, side.bench, _NEW_ACTIVE, "switch"
        )
        await board.move_up(scope.table, scope.it)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Push their Active Pokémon to the Bench; they pick a new one.")


class Withdraw(Asking):
    """A Pokémon and every card on it leave play without a Knock Out (P94)."""

    word = "withdraw"
    to: Literal["hand", "deck", "deck_top", "discard"]
    pokemon: Spots = SELF
    alone: bool = False
    """Only its Pokémon cards go there, and attached cards are discarded."""
    basic_only: bool = False
    """Only its Basic Pokémon card goes to the hand, and every other card is discarded."""

    def __post_init__(self) -> None:
        if self.basic_only and self.to != "hand":
            raise ValueError('"basic_only" goes with "to: hand"')

    def _targets(self, scope: Scope) -> list[Pokemon]:
        found = self.pokemon.find(scope)
        return [
            each
            for each in found
            if self.to != "hand" or not applying(scope.table, "cant_return_to_hand", each)
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._targets(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        prompt = self.prompt
        target = await pick_pokemon(
            scope.card, scope.player, self._targets(scope), prompt, "withdraw"
        )
        if not reaches(scope, target):
            return False
        side = scope.table.sides[target.owner]
        pile = getattr(side, self.to.removesuffix("_top"))
        if self.alone or self.basic_only:
            board.detach(scope.table, target, target.attached[:], side.discard)
        while self.basic_only and len(target.stack) > 1:
            board.devolve(scope.table, target, side.discard)
        board.remove(scope.table, target, pile)
        if self.to == "deck":
            scope.table.shuffle(target.owner, pile)
        return True

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.some(me)
        if self.basic_only:
            return say(
                "Take the Basic Pokémon card of {pokemon} into your hand; discard the rest.",
                pokemon=pokemon,
            )
        if self.alone:
            place = {
                "hand": say("the hand"),
                "deck": say("the deck, shuffled"),
                "deck_top": say("the top of the deck"),
                "discard": say("the discard pile"),
            }
            return say(
                "{pokemon} goes to {place}; its attached cards are discarded.",
                pokemon=pokemon,
                place=place[self.to],
            )
        return {
            "discard": say("{pokemon} is discarded, with every card on it.", pokemon=pokemon),
            "deck_top": say(
                "{pokemon} goes on top of the deck, with every card on it.", pokemon=pokemon
            ),
            "hand": say("{pokemon} goes back to the hand, with every card on it.", pokemon=pokemon),
            "deck": say(
                "{pokemon} is shuffled into its owner's deck, with every card on it.",
                pokemon=pokemon,
            ),
        }[self.to]

    def instruction(self) -> Phrase:
        pokemon = self.pokemon.some(THIS_POKEMON)
        if self.alone or self.basic_only or self.to not in ("hand", "deck"):
            return self.describe(THIS_POKEMON)
        if self.to == "hand":
            return say("Send {pokemon} back to the hand, with every card on it.", pokemon=pokemon)
        return say(
            "Send {pokemon} back into its owner's deck, with every card on it.", pokemon=pokemon
        )
