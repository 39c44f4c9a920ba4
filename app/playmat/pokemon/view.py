"""What a player may know of a game (P113), with live values worked out."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.moves import NOTHING
from playmat.engine.sight import Ids, Sight
from playmat.language import Phrase, say
from playmat.pokemon import attacks, queries
from playmat.pokemon.attacks import Forecast
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable, SpecialCondition
from playmat.pokemon.vocabulary.rules.shapes import Change
from playmat.pokemon.vocabulary.words import Modifier
from playmat.pokemon.zones import FaceDown


class Felt(Struct, frozen=True):
    """An effect on a Pokémon or a player, and the name of the card that it comes from."""

    source: str
    text: Phrase
    timed: bool
    query: str = ""
    change: int = 0
    """By how much it raises a number, if it is that kind of rule."""


class AbilityView(Struct, frozen=True):
    name: str
    announced: bool
    used: bool


class PokemonView(Struct, frozen=True):
    spot: int
    stack: Ids
    face_down: bool = False
    attached: Ids = ()
    damage: int = 0
    hp: int = 0
    conditions: tuple[SpecialCondition, ...] = ()
    energy: tuple[str, ...] = ()
    retreat_cost: int = 0
    weakness: str | None = None
    abilities: tuple[AbilityView, ...] = ()
    abilities_off: bool = False
    attacks: tuple[Forecast, ...] = ()
    """Against the opposing Active Pokémon, as if this one attacked now."""
    effects: tuple[Felt, ...] = ()
    resistance: str | None = None
    types: tuple[str, ...] = ()
    copy_of: Card | None = None
    """What it counts as, while it is a copy of another Pokémon."""
    lenders: tuple[Card, ...] = ()
    """The cards whose attacks it may use besides its own."""

    @property
    def card(self) -> int:
        return self.stack[-1]


class SideView(Struct, frozen=True):
    hand: Ids
    deck: int
    prizes: int
    discard: Ids
    playing: Ids
    aside: Ids
    active: PokemonView | None
    bench: tuple[PokemonView, ...]
    bench_size: int
    effects: tuple[Felt, ...]
    face_up_prizes: Ids = ()
    """For each Prize card's place, the card where it lies face up, or else NOTHING."""

    @property
    def pokemon(self) -> tuple[PokemonView, ...]:
        return (self.active, *self.bench) if self.active else self.bench


class View(Struct, frozen=True):
    cards: dict[int, Printing[Card]]
    """Every card that can be seen, by id."""
    turn: int
    """0 during set-up."""
    player: int
    sides: tuple[SideView, SideView]
    stadium: int
    used: tuple[str, ...]
    result: Result | None
    stadium_cards: Ids = ()
    """Both halves, where the Stadium is two cards."""
    format: str = ""
    """The option of that name, if the game has it."""
    as_energy: Mapping[int, str] = {}
    """The Pokémon cards that are attached as Energy, with the units of each."""

    def at(self, spot: int) -> PokemonView | None:
        return next(
            (each for side in self.sides for each in side.pokemon if each.spot == spot), None
        )


def view(table: PokemonTable, audience: int, shown: Sequence[int]) -> View:
    sight = Sight(table, audience, shown)

    def pokemon_view(pokemon: Pokemon) -> PokemonView:
        stack = sight.of(pokemon.owner, pokemon.stack)
        if isinstance(pokemon.stack, FaceDown):
            return PokemonView(
                pokemon.spot, stack, True, hp=0 if NOTHING in stack else pokemon.card.hp
            )
        return _face_up(table, pokemon, stack, sight.of(pokemon.owner, pokemon.attached))

    def side_view(player: int) -> SideView:
        side = table.sides[player]
        sight.cards.update((card, table.printings[card]) for card in side.face_up)
        return SideView(
            sight.of(player, side.hand),
            len(side.deck),
            len(side.prizes),
            sight.of(player, side.discard),
            sight.of(player, side.playing),
            sight.of(player, side.aside),
            pokemon_view(side.active) if side.active else None,
            tuple(pokemon_view(pokemon) for pokemon in side.bench),
            queries.bench_size(table, player),
            _felt_by_player(table, player),
            tuple([card if card in side.face_up else NOTHING for card in side.prizes]),
        )

    stadium = sight.of(0, table.stadium)
    sides = (side_view(0), side_view(1))
    return View(
        sight.cards,
        table.turn,
        table.player,
        sides,
        stadium[0] if stadium else NOTHING,
        table.used,
        table.result,
        stadium,
        str(table.options.get("format", "")),
        table.as_energy,
    )


def _face_up(table: PokemonTable, pokemon: Pokemon, stack: Ids, attached: Ids) -> PokemonView:
    text, scope = pokemon.card.script, attacks.attack_scope(table, pokemon)
    limits = table.used if pokemon.owner == table.player else ()
    abilities = [
        AbilityView(
            power.name,
            power.is_announced,
            power.name in pokemon.used or f"limit:{power.limit}" in limits,
        )
        for power in text.powers
    ]
    return PokemonView(
        pokemon.spot,
        stack,
        False,
        attached,
        pokemon.damage,
        queries.max_hp(table, pokemon),
        pokemon.conditions,
        tuple(queries.energy(table, pokemon)),
        queries.retreat_cost(table, pokemon),
        queries.weakness(table, pokemon),
        tuple(abilities),
        bool(applying(table, "abilities", pokemon)),
        tuple([attacks.forecast(attack, scope) for attack in queries.attacks_of(table, pokemon)]),
        _felt_by_pokemon(table, pokemon),
        queries.resistance(table, pokemon),
        queries.face(table, pokemon).types,
        pokemon.card if pokemon.true_card else None,
        tuple(
            card
            for modifier, source in applying(table, "extra_attacks", pokemon)
            for card in modifier.value(source.about(pokemon))
        ),
    )


def _felt_by_pokemon(table: PokemonTable, pokemon: Pokemon) -> tuple[Felt, ...]:
    timed_cards = table.timed and [each.card for each in table.timed if each.turn == table.turn]
    felt = [
        _felt(modifier, scope, modifier.felt(), timed=scope.card in timed_cards)
        for query, entries in sorted(in_force(table).modifiers.items())
        if entries and not (entries[0].text.about_players or entries[0].text.about_its_card)
        for modifier, scope in applying(table, query, pokemon)
        if modifier.matters_to(scope, pokemon)
    ]
    for timed in table.timed:
        if timed.spot == pokemon.spot and timed.turn > table.turn:
            text = say(
                "In turn {turn}, {rule:lower}", turn=timed.turn, rule=timed.rule.modifier.felt()
            )
            scope = Scope(table, timed.player, timed.card, timed.origin, pokemon)
            felt.append(_felt(timed.rule.modifier, scope, text, timed=True))
    return tuple(felt)


def _felt(modifier: Modifier, scope: Scope, text: Phrase, *, timed: bool) -> Felt:
    change = modifier.value(scope) if isinstance(modifier, Change) else 0
    return Felt(scope.table.cards[scope.card].name, text, timed, modifier.query, change)


def _felt_by_player(table: PokemonTable, player: int) -> tuple[Felt, ...]:
    kinds = ("cant_play", "play_needs_heads", "open_hand")
    bans = [ban for query in kinds for ban in applying(table, query, player)]
    return tuple(
        Felt(table.cards[scope.card].name, ban.felt(), scope.origin == "attack")
        for ban, scope in bans
    )
