"""Pokémon with the rules off."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from playmat.engine.sandbox import Dial, Impossible, Place, Sandbox
from playmat.language import Phrase, all_of, say
from playmat.pokemon import board, guises
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.state import Pokemon, PokemonTable, SpecialCondition
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES
from playmat.pokemon.zones import Stack

MAX_BENCH = 8
MAX_PRIZES = 6

_ONCE_A_TURN = {
    "energy": say("Energy has been attached"),
    "supporter": say("A Supporter has been played"),
    "stadium": say("A Stadium has been played"),
    "retreat": say("A Pokémon has retreated"),
}


class PokemonSandbox(Sandbox[PokemonTable]):
    """A Pokémon in play is the place `pokemon`, with its spot."""

    def places(self, player: int) -> dict[Place, Phrase]:
        zones = {
            "hand": say("Hand"),
            "deck": say("Top of the deck"),
            "deck_bottom": say("Bottom of the deck"),
            "discard": say("Discard pile"),
            "prizes": say("Prize cards"),
            "active": say("Active Spot"),
            "bench": say("Bench"),
            "stadium": say("Stadium"),
        }
        return {Place(player, zone): title for zone, title in zones.items()} | {
            Place(player, "pokemon", each.spot): say("Onto {name}", name=each.card.name)
            for each in self.table.sides[player].pokemon
        }

    def cards_at(self, place: Place) -> list[int]:
        if place.zone != "pokemon":
            return super().cards_at(place)
        pokemon = self.table.at(place.spot)
        return [*reversed(pokemon.stack), *pokemon.attached] if pokemon else []

    def put(self, cards: Sequence[int], place: Place) -> None:
        table, side = self.table, self.table.sides[place.player]
        whole = next((each for each in table.pokemon if self._is_all_of(cards, each)), None)
        target = table.at(place.spot)
        if whole and target:
            self._trade(whole, target)
        elif target:
            for card in cards:
                evolves = table.cards[card].kind == "pokemon"
                self._move([card], place, target.stack if evolves else target.attached)
        elif place.zone in ("active", "bench"):
            self._bring_into_play(cards, whole, place)
        elif place.zone == "stadium":
            self._require(cards[0], table.cards[cards[0]].kind == "stadium", say("a Stadium"))
            if len(cards) > 1 or cards[0] not in table.stadium:
                board.discard_stadium(table)
            self._move(cards, place, table.stadium)
        elif place.zone == "prizes" and len({*side.prizes, *cards}) > MAX_PRIZES:
            raise Impossible(say("There is room for six Prize cards. Take one away first."))
        else:
            self._move(cards, place, self.pile(place))

    def tidy(self) -> None:
        table = self.table
        for pokemon in table.pokemon:
            if pokemon.stack:
                pokemon.card, pokemon.true_card = table.cards[pokemon.stack[-1]].in_play, None
            else:
                table.sides[pokemon.owner].discard += pokemon.attached
                self._lift(pokemon)
            if not table.is_active(pokemon):
                board.cure(pokemon)
        for side in table.sides:
            side.face_up = tuple(card for card in side.face_up if card in side.prizes)
        spots = {pokemon.spot for pokemon in table.pokemon}
        table.timed = tuple(each for each in table.timed if each.spot < 0 or each.spot in spots)
        # As if cards had come and gone, so that all that rests on the board is worked out anew.
        table.moved(table.stadium, table.stadium)
        guises.renew(table)
        super().tidy()

    def gaps(self) -> list[Phrase]:
        return [
            say("{player}: the Active Spot is empty.", player=name)
            for name, side in zip(self.names, self.table.sides, strict=True)
            if side.active is None
        ]

    def dials(self) -> list[Dial]:
        table = self.table
        dials = [
            self._player_dial(say("To move"), table.player, self._give_turn),
            Dial(say("Turn"), self._set_turn, table.turn, range=range(1, 1000)),
            *(
                Dial(title, partial(self._set_used, key), key in table.used)
                for key, title in _ONCE_A_TURN.items()
            ),
            Dial(say("Fix one more coin: heads"), lambda _: self._fix_coin(heads=True)),
            Dial(say("Fix one more coin: tails"), lambda _: self._fix_coin(heads=False)),
        ]
        if table.chance.fixed_coins:
            title = say("Free the next coins")
            dials.append(Dial(title, lambda _: setattr(table.chance, "fixed_coins", ())))
        if table.timed:
            dials.append(
                Dial(say("End all lasting effects"), lambda _: setattr(table, "timed", ()))
            )
        return dials

    def reminders(self) -> list[Phrase]:
        coins = [say("heads") if heads else say("tails") for heads in self.table.chance.fixed_coins]
        return [say("Next coins: {coins}.", coins=all_of(coins))] if coins else []

    def dials_of(self, card: int) -> list[Dial]:
        table = self.table
        pokemon = next((each for each in table.pokemon if each.stack[-1] == card), None)
        if pokemon is None:
            return []
        set_damage = partial(setattr, pokemon, "damage")
        conditions = [
            each
            for each in get_args(SpecialCondition)
            if table.is_active(pokemon) and (each != "burned" or table.rulebook.has_burns)
        ]
        return [
            Dial(say("Damage"), set_damage, pokemon.damage, range=range(0, 1000, COUNTER)),
            *(
                Dial(
                    CONDITION_NAMES[each],
                    partial(_afflict, pokemon, each),
                    each in pokemon.conditions,
                )
                for each in conditions
            ),
            Dial(
                say("Came into play this turn"),
                lambda new: setattr(pokemon, "since", table.turn if new else 0),
                pokemon.since == table.turn,
            ),
            Dial(
                say("Knocked Out after the next move"),
                partial(setattr, pokemon, "doomed"),
                pokemon.doomed,
            ),
        ]

    def _is_all_of(self, cards: Sequence[int], pokemon: Pokemon) -> bool:
        return set(cards) == {*pokemon.stack, *pokemon.attached}

    def _require(self, card: int, fits: bool, kind: Phrase) -> None:
        if not fits:
            name = self.table.cards[card].title
            raise Impossible(
                say("Only {kind} can lie there, and {name} is none.", kind=kind, name=name)
            )

    def _bring_into_play(self, cards: Sequence[int], whole: Pokemon | None, place: Place) -> None:
        table, side = self.table, self.table.sides[place.player]
        if len(side.pokemon) > MAX_BENCH and whole not in side.pokemon:
            raise Impossible(say("No Bench has room for more than eight Pokémon."))
        pokemon = whole
        if pokemon is None:
            self._require(
                cards[0], table.cards[cards[0]].in_play.kind == "pokemon", say("a Pokémon")
            )
            pokemon = table.new_pokemon(cards[0], Stack())
            self._move(cards[:1], place, pokemon.stack)
            pokemon.since = 0
        self._lift(pokemon)
        self._hand_over(pokemon, place.player)
        if place.zone == "bench":
            side.bench.append(pokemon)
        else:
            side.bench += [side.active] if side.active else []
            side.active = pokemon

    def _trade(self, one: Pokemon, other: Pokemon) -> None:
        trade = {one.spot: other, other.spot: one}
        for player, side in enumerate(self.table.sides):
            side.active = side.active and trade.get(side.active.spot, side.active)
            side.bench = [trade.get(each.spot, each) for each in side.bench]
            for pokemon in side.pokemon:
                self._hand_over(pokemon, player)

    def _lift(self, pokemon: Pokemon) -> None:
        for side in self.table.sides:
            side.active = None if side.active is pokemon else side.active
            side.bench = [each for each in side.bench if each is not pokemon]

    def _hand_over(self, pokemon: Pokemon, player: int) -> None:
        pokemon.owner = player
        for card in (*pokemon.stack, *pokemon.attached):
            self.table.give(card, player)

    def _give_turn(self, player: int) -> None:
        """Handing the turn over begins the next one, though no card is drawn."""
        if player != self.table.player:
            self.table.player, self.table.used = player, ()
            self.table.turn += 1
            for pokemon in self.table.pokemon:
                pokemon.used = ()

    def _set_turn(self, turn: int) -> None:
        self.table.turn, self.table.history = turn, ()

    def _set_used(self, key: str, used: bool) -> None:
        others = tuple(each for each in self.table.used if each != key)
        self.table.used = (*others, key) if used else others

    def _fix_coin(self, *, heads: bool) -> None:
        self.table.chance.fixed_coins += (heads,)


def _afflict(pokemon: Pokemon, condition: SpecialCondition, has_it: bool) -> None:
    if condition == "poisoned":
        pokemon.poison = int(has_it)
    elif condition == "burned":
        pokemon.burned = has_it
    else:
        pokemon.turned = condition if has_it else None
