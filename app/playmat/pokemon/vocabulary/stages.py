"""Effects that change which card a Pokémon is (P37, P38)."""

from functools import cache
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, say, sentences
from playmat.pokemon import board, history, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.choices import in_order, pick_cards, pick_number, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON, Cards
from playmat.pokemon.vocabulary.fetching import open_deck
from playmat.pokemon.vocabulary.hands import DECK_EMPTY
from playmat.pokemon.vocabulary.selectors import NO_TARGET, SELF, Spots
from playmat.pokemon.vocabulary.words import Asking, Effect

_TOO_EARLY = say("It can't be used on your first turn.")
_NO_PAIR = say("You need a Basic Pokémon from an earlier turn, and its Stage 2 card in your hand.")
_NO_REPLACEMENT = say("Your discard pile has no such Pokémon.")


class Evolve(Asking):
    """Evolve a Pokémon with a card from the deck or hand, whatever the turn (P37)."""

    word = "evolve"
    pokemon: Spots = SELF
    """One of these, which becomes `it`."""
    from_: Literal["deck", "hand"] = "deck"
    into: Cards = ANY_POKEMON
    usual_timing: bool = False
    """P33 and P34 hold after all."""

    def _targets(self, scope: Scope) -> list[Pokemon]:
        turn = scope.table.turn
        return [
            each
            for each in self.pokemon.find(scope)
            if not each.true_card and (not self.usual_timing or (turn > 2 and each.since < turn))
            if not history.has_just_devolved(scope.table, each)
        ]

    def _fitting(self, scope: Scope, pool: list[int]) -> list[int]:
        table, names = scope.table, {each.card.name for each in self._targets(scope)}
        return [
            card
            for card in self.into.among(pool, table.cards)
            if table.cards[card].evolves_from in names
            and not queries.says_of_itself(table, table.cards[card], "cant_be_played")
            and not (
                self.from_ == "hand"
                and applying(table, "cant_play", scope.player, table.cards[card])
            )
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        if self.from_ == "hand":
            return None if self._fitting(scope, scope.side.hand) else NO_TARGET
        if not scope.side.deck:
            return DECK_EMPTY
        return None if self._targets(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        evolved = await self.search(scope)
        if self.ends_in_a_shuffle:
            scope.table.shuffle(scope.player, scope.side.deck)
        return evolved

    @property
    def ends_in_a_shuffle(self) -> bool:
        return self.from_ == "deck"

    async def search(self, scope: Scope) -> bool:
        table, prompt, searches = scope.table, self.prompt, self.from_ == "deck"
        source, shown = getattr(scope.side, self.from_), open_deck(scope) if searches else []
        stages = self._fitting(scope, shown or source)
        found = await pick_cards(
            scope,
            scope.player,
            stages,
            prompt,
            "evolve",
            least=int(not searches),
            most=1,
            private=True,
            shown=shown,
        )
        for card in found:
            fitting = [
                each
                for each in self._targets(scope)
                if each.card.name == table.cards[card].evolves_from
            ]
            prompt = say("Which Pokémon evolves into {name}?", name=table.cards[card].name)
            scope.it = await pick_pokemon(
                scope.card,
                scope.player,
                fitting,
                prompt,
                "help",
                private=len(self._targets(scope)) > 1,
            )
            await board.evolve(table, scope.it, card, source)
        return bool(found)

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.some(me)
        if self.from_ == "deck" and self.into is ANY_POKEMON:
            sentence = say("Evolve {pokemon} with a card from your deck.", pokemon=pokemon)
        else:
            source = say("your deck") if self.from_ == "deck" else say("your hand")
            sentence = say(
                "Evolve {pokemon} with {cards} from {source}.",
                pokemon=pokemon,
                cards=self.into.counted(1),
                source=source,
            )
        timing = say("Not on your first turn, nor on a Pokémon that is new this turn.")
        return sentences([sentence, timing]) if self.usual_timing else sentence


@cache
def basics_under(stage2: Card) -> frozenset[str]:
    """The names at the root of a Stage 2 card's line."""
    return frozenset(card.evolves_from for card in catalogue().named(stage2.evolves_from))


class SkipStage(Effect, Record):
    """Evolve a Basic Pokémon straight into a Stage 2 card from the hand, under P33 and P34."""

    word = "skip_stage"

    def _pairs(self, scope: Scope) -> dict[Pokemon, list[int]]:
        table = scope.table
        side = table.sides[scope.player]
        stage2 = [card for card in side.hand if table.cards[card].stage == 2]
        pairs: dict[Pokemon, list[int]] = {}
        for pokemon in side.pokemon if stage2 else ():
            if pokemon.card.stage == 0 and pokemon.since < table.turn and not pokemon.true_card:
                for card in stage2:
                    stage = table.cards[card]
                    if pokemon.card.name in basics_under(stage) and not applying(
                        table, "cant_play", scope.player, stage
                    ):
                        pairs.setdefault(pokemon, []).append(card)
        return pairs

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
    to: Literal["hand", "deck", "discard"] = "hand"
    from_stage: bool = False
    """The player names a Stage, and every card of that Stage or higher comes off."""

    def _evolved(self, scope: Scope) -> list[Pokemon]:
        return [
            pokemon
            for pokemon in self.pokemon.find(scope)
            if len(pokemon.stack) > 1
            and not (self.to == "hand" and applying(scope.table, "cant_return_to_hand", pokemon))
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._evolved(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        table = scope.table
        targets = [target for target in self._evolved(scope) if reaches(scope, target)]
        for target in targets:
            pile, top = getattr(table.sides[target.owner], self.to), target.card.stage
            if self.from_stage:
                stages = range(min(top, table.cards[target.stack[1]].stage), top + 1)
                prompt = say("Take off the cards from which Stage up?")
                chosen = await pick_number(scope.card, scope.player, stages, prompt, "stage")
                while len(target.stack) > 2 and table.cards[target.stack[-2]].stage >= chosen:
                    board.devolve(table, target, pile)
            board.devolve(table, target, pile)
        if self.to == "deck":
            for owner in sorted({target.owner for target in targets}):
                table.shuffle(owner, table.sides[owner].deck)
        return bool(targets)

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.each(me)
        if self.from_stage:
            place = {
                "hand": say("the hand"),
                "deck": say("the deck, shuffled"),
                "discard": say("the discard pile"),
            }[self.to]
            return say(
                "Name a Stage, and devolve {pokemon}: its cards from that Stage up go to {place}.",
                pokemon=pokemon,
                place=place,
            )
        if self.to == "discard":
            return say("Devolve {pokemon} one stage, to the discard pile.", pokemon=pokemon)
        if self.to == "hand":
            return say("Devolve {pokemon} one stage, to the hand.", pokemon=pokemon)
        return say(
            "Devolve {pokemon} one stage, shuffling that card into the deck.", pokemon=pokemon
        )


class Exchange(Effect, Record):
    """A card from a pile takes the place of a Pokémon's card, which goes there. All else stays."""

    word = "exchange"
    cards: Cards
    for_: Spots = SELF
    from_: Literal["discard", "deck"] = "discard"

    def _fitting(self, scope: Scope, pool: list[int]) -> list[int]:
        table = scope.table
        user = scope.pokemon.card if scope.pokemon and scope.origin == "ability" else None
        return [
            card
            for card in self.cards.among(pool, table.cards)
            if not queries.says_of_itself(table, table.cards[card], "cant_be_played", user)
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        if self.from_ == "deck" and not scope.side.deck:
            return DECK_EMPTY
        if self.from_ == "discard" and not self._fitting(scope, scope.side.discard):
            return _NO_REPLACEMENT
        return None if self.for_.exist(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        table, pile, searches = scope.table, getattr(scope.side, self.from_), self.from_ == "deck"
        prompt = say(
            "Choose {cards} from {source}.", cards=self.cards.counted(1), source=self._source()
        )
        shown = open_deck(scope) if searches else in_order(table, pile)
        found = await pick_cards(
            scope,
            scope.player,
            self._fitting(scope, shown),
            prompt,
            "to_bench",
            least=int(not searches),
            most=1,
            private=searches,
            shown=shown,
        )
        for card in found:
            prompt = say("Which Pokémon does {name} replace?", name=table.cards[card].name)
            target = await pick_pokemon(
                scope.card, scope.player, self.for_.find(scope), prompt, "give_up"
            )
            old = target.stack[-1]
            target.card, target.true_card = table.cards[card], None
            table.move([card], pile, target.own_stack(), "exchanged", subject=old, spot=target.spot)
            table.move([old], target.stack, pile, "cleared_away")
        if searches:
            table.shuffle(scope.player, pile)
        return bool(found)

    def _source(self) -> Phrase:
        return say("your deck") if self.from_ == "deck" else say("your discard pile")

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Exchange {pokemon} for {cards} from {source}. All else stays as it was.",
            pokemon=self.for_.some(me),
            cards=self.cards.counted(1),
            source=self._source(),
        )
