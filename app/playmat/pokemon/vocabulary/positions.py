"""Effects that change where a Pokémon is, or which card it is."""

from functools import cache
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon import board
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.choices import in_order, pick_cards, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.fetching import open_deck
from playmat.pokemon.vocabulary.flow import NO_TARGET
from playmat.pokemon.vocabulary.hands import DECK_EMPTY
from playmat.pokemon.vocabulary.selectors import SELF, THEIR_BENCH, YOUR_BENCH, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Effect

_NO_BENCH = say("There is no Benched Pokémon for it.")
_NEW_ACTIVE = say("Choose the new Active Pokémon.")
_TOO_EARLY = say("It can't be used on your first turn.")
_NO_PAIR = say("You need a Basic Pokémon from an earlier turn, and its Stage 2 card in your hand.")
_NO_REPLACEMENT = say("Your discard pile has no such Pokémon.")


class Switch(Effect, Record):
    """Switch your Active Pokémon `with` a Benched one, which becomes `it` (P61)."""

    word = "switch"
    with_: Spots = YOUR_BENCH

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.side.active and self._benched(scope) else _NO_BENCH

    def _benched(self, scope: Scope) -> list[Pokemon]:
        return [pokemon for pokemon in self.with_.find(scope) if pokemon in scope.side.bench]

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        scope.it = await pick_pokemon(
            scope.card, scope.player, self._benched(scope), _NEW_ACTIVE, "switch"
        )
        board.make_active(scope.table, scope.it)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Swap your Active Pokémon for {pokemon}.", pokemon=self.with_.some(me))


class PullIn(Effect, Record):
    """Choose the opponent's new Active Pokémon, `it` from then on. It takes the effect (P62)."""

    word = "pull_in"
    among: Spots = THEIR_BENCH

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.among.find(scope) else _NO_BENCH

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        prompt = self.instruction()
        target = await pick_pokemon(
            scope.card, scope.player, self.among.find(scope), prompt, "pull_in"
        )
        if not reaches(scope, target):
            return False
        scope.it = target
        board.make_active(scope.table, target)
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
        scope.it = await pick_pokemon(
            scope.card, 1 - scope.player, side.bench, _NEW_ACTIVE, "switch"
        )
        board.make_active(scope.table, scope.it)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Push their Active Pokémon to the Bench; they pick a new one.")


class Withdraw(Effect, Record):
    """A Pokémon and every card on it leave play without a Knock Out (P94)."""

    word = "withdraw"
    to: Literal["hand", "deck"]
    pokemon: Spots = SELF

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.pokemon.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        prompt = self.instruction()
        target = await pick_pokemon(
            scope.card, scope.player, self.pokemon.find(scope), prompt, "withdraw"
        )
        if not reaches(scope, target):
            return False
        pile = getattr(scope.table.sides[target.owner], self.to)
        board.remove(scope.table, target, pile)
        if self.to == "deck":
            scope.table.shuffle(target.owner, pile)
        return True

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.some(me)
        return {
            "hand": say("{pokemon} goes back to the hand, with every card on it.", pokemon=pokemon),
            "deck": say(
                "{pokemon} is shuffled into the deck, with every card on it.", pokemon=pokemon
            ),
        }[self.to]

    def instruction(self) -> Phrase:
        pokemon = self.pokemon.some(THIS_POKEMON)
        if self.to == "hand":
            return say("Send {pokemon} back to the hand, with every card on it.", pokemon=pokemon)
        return say("Send {pokemon} back into the deck, with every card on it.", pokemon=pokemon)


class EvolveFromDeck(Effect, Record):
    """Search the deck for this Pokémon's next stage, whatever the turn (P37)."""

    word = "evolve_from_deck"

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not scope.side.deck:
            return DECK_EMPTY
        return None if SELF.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        table, prompt = scope.table, self.instruction()
        [target] = SELF.find(scope)
        shown = open_deck(scope)
        stages = [card for card in shown if table.cards[card].evolves_from == target.card.name]
        found = await pick_cards(
            scope,
            scope.player,
            stages,
            prompt,
            "evolve",
            least=0,
            most=1,
            private=True,
            shown=shown,
        )
        for card in found:
            await board.evolve(table, target, card, scope.side.deck)
        table.shuffle(scope.player, scope.side.deck)
        return bool(found)

    def describe(self, me: Phrase) -> Phrase:
        return say("Evolve {pokemon} with a card from your deck.", pokemon=me)


@cache
def basics_under(stage2: Card) -> frozenset[str]:
    """The names at the root of a Stage 2 card's line."""
    return frozenset(card.evolves_from for card in catalogue().named(stage2.evolves_from))


class SkipStage(Effect, Record):
    """Evolve a Basic Pokémon straight into a Stage 2 card from the hand, under P33 and P34."""

    word = "skip_stage"

    def _pairs(self, scope: Scope) -> dict[Pokemon, list[int]]:
        table = scope.table
        stage2 = [card for card in scope.side.hand if table.cards[card].stage == 2]
        return {
            pokemon: fitting
            for pokemon in (scope.side.pokemon if stage2 else ())
            if pokemon.card.stage == 0 and pokemon.since < table.turn
            if (
                fitting := [
                    card
                    for card in stage2
                    if pokemon.card.name in basics_under(table.cards[card])
                    and not applying(table, "cant_play", scope.player, table.cards[card])
                ]
            )
        }

    def obstacle(self, scope: Scope) -> Phrase | None:
        if scope.table.turn <= 2:
            return _TOO_EARLY
        return None if self._pairs(scope) else _NO_PAIR

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        pairs = self._pairs(scope)
        prompt = say("Choose the Basic Pokémon to evolve.")
        target = await pick_pokemon(
            scope.card, scope.player, list(pairs), prompt, "help", private=True
        )
        prompt = say("Choose the Stage 2 card in your hand.")
        [card] = await pick_cards(
            scope, scope.player, pairs[target], prompt, "evolve", least=1, most=1, private=True
        )
        await board.evolve(scope.table, target, card, scope.side.hand)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Evolve 1 of your Basic Pokémon straight into its Stage 2 from your hand. "
            "Not on your first turn, nor on a Pokémon that is new this turn."
        )


class Devolve(Effect, Record):
    """Take the top stage off each Pokémon named (P38)."""

    word = "devolve"
    pokemon: Spots
    to: Literal["hand", "deck"] = "hand"

    def _evolved(self, scope: Scope) -> list[Pokemon]:
        return [pokemon for pokemon in self.pokemon.find(scope) if len(pokemon.stack) > 1]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._evolved(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        table = scope.table
        targets = [target for target in self._evolved(scope) if reaches(scope, target)]
        for target in targets:
            board.devolve(table, target, getattr(table.sides[target.owner], self.to))
        if self.to == "deck":
            for owner in sorted({target.owner for target in targets}):
                table.shuffle(owner, table.sides[owner].deck)
        return bool(targets)

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.each(me)
        if self.to == "hand":
            return say("Devolve {pokemon} one stage, to the hand.", pokemon=pokemon)
        return say(
            "Devolve {pokemon} one stage, shuffling that card into the deck.", pokemon=pokemon
        )


class Exchange(Effect, Record):
    """A card from the discard pile becomes a Pokémon in play, which keeps all that is on it."""

    word = "exchange"
    cards: Cards
    for_: Spots

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not self.cards.any_among(scope.side.discard, scope.table.cards):
            return _NO_REPLACEMENT
        return None if self.for_.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        table, discard = scope.table, scope.side.discard
        prompt = say("Choose {cards} from your discard pile.", cards=self.cards.counted(1))
        eligible, shown = self.cards.among(discard, table.cards), in_order(table, discard)
        [card] = await pick_cards(
            scope,
            scope.player,
            eligible,
            prompt,
            "to_bench",
            least=1,
            most=1,
            private=False,
            shown=shown,
        )
        prompt = say("Which Pokémon does {name} replace?", name=table.cards[card].name)
        target = await pick_pokemon(
            scope.card, scope.player, self.for_.find(scope), prompt, "give_up"
        )
        old = target.stack[-1]
        target.card = table.cards[card]
        table.move([card], discard, target.stack, "exchanged", subject=old, spot=target.spot)
        table.move([old], target.stack, discard, "cleared_away")
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Exchange {pokemon} for {cards} from your discard pile. All else stays as it was.",
            pokemon=self.for_.some(me),
            cards=self.cards.counted(1),
        )
