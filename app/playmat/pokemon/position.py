"""A position as a file gives it, and the table that it stands for."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.index import fold
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.sizes import check_sizes
from playmat.catalogue.yaml_files import line_of
from playmat.engine.cards import Printing
from playmat.engine.chance import Chance, unused
from playmat.engine.moves import NOTHING
from playmat.engine.notation import PLAYERS, PlayerName
from playmat.pokemon import guises, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.energy_types import UNITS
from playmat.pokemon.in_force import remember_locks
from playmat.pokemon.rulebooks import Format
from playmat.pokemon.state import Pokemon, PokemonTable, SpecialCondition
from playmat.pokemon.traces import Deed, Happening, KnockOut, Origin, Timed
from playmat.pokemon.vocabulary import reading  # noqa: F401  (makes the words of `effects` known)
from playmat.pokemon.vocabulary.words import QuotedEffect, QuotedModifier
from playmat.pokemon.zones import Stack

MAX_PILE = 200
FILLER = "Basic Water Energy SVE 3"
_CLASSIC_FILLER = "Water Energy BS 102"

_Number = Annotated[int, Meta(ge=0, le=1_000_000)]
_Names = Annotated[list[str], Meta(max_length=MAX_PILE)]
_Pile = _Names | Annotated[int, Meta(ge=0, le=MAX_PILE)]


class _AsEnergy(Record):
    card: str
    provides: Annotated[str, Meta(pattern=UNITS, min_length=1)]


class _Spot(Record):
    card: str
    under: _Names = []
    attached: Annotated[list[_AsEnergy | str], Meta(max_length=MAX_PILE)] = []
    damage: Annotated[int, Meta(ge=0, le=1_000_000, multiple_of=COUNTER)] = 0
    conditions: list[SpecialCondition] = []
    new: bool = False
    poison: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    confusion: _Number = 0
    paralyzed_this_turn: bool = False
    knocked_out: bool = False
    used: list[str] = []


class _Lost(Record):
    card: str
    turn: _Number | None = None
    by_attack_damage: bool = True


class _Side(Record):
    active: _Spot | str | None
    bench: Annotated[list[_Spot | str], Meta(max_length=MAX_PILE)] = []
    hand: _Pile = 0
    deck: _Pile = 20
    discard: _Pile = 0
    prizes: _Pile = 6
    face_up_prizes: Annotated[list[int], Meta(max_length=MAX_PILE)] = []
    knocked_out: list[_Lost | str] = []


class _Stadium(Record):
    card: str
    owner: PlayerName = "p1"


class _Deed(Record):
    what: Happening
    by: PlayerName
    card: str | None = None
    on: str | None = None
    turn: _Number | None = None
    name: str = ""
    amount: _Number = 0
    effect: QuotedEffect | None = None

    def __post_init__(self) -> None:
        if (self.what == "affected") != (self.effect is not None):
            raise ValueError('"affected" and "effect" go together')


class _Effect(Record):
    rule: QuotedModifier
    from_: str
    by: PlayerName
    origin: Origin = "attack"
    on: str | None = None
    turn: _Number | None = None
    until: _Number = 0
    stays: bool = False
    tied_to: str | None = None


class _Position(Record):
    p1: _Side
    p2: _Side
    format: Format = "standard"
    turn: Annotated[int, Meta(ge=1, le=1_000_000)] = 5
    to_move: PlayerName = "p1"
    stadium: _Stadium | str | None = None
    used: list[
        Annotated[
            str, Meta(pattern="^(energy|supporter|stadium(_effect)?|retreat(_failed)?|limit:.+)$")
        ]
    ] = []
    effects: Annotated[list[_Effect], Meta(max_length=MAX_PILE)] = []
    history: Annotated[list[_Deed], Meta(max_length=MAX_PILE)] = []
    locks: list[str] = []
    coins: list[Literal["heads", "tails"]] = []
    seed: int = 0
    chance: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=6, max_length=6)] | None = (
        None
    )
    tiebreaker: bool = False


def spot_at(table: PokemonTable, path: str) -> Pokemon:
    """The Pokémon at `p1.active` or `p2.bench.3`. LookupError where there is none."""
    pokemon = None
    match path.split("."):
        case ["p1" | "p2" as player, "active"]:
            pokemon = table.sides[PLAYERS.index(player)].active
        case ["p1" | "p2" as player, "bench", place] if place.isdecimal() and len(place) < 4:
            bench = table.sides[PLAYERS.index(player)].bench
            pokemon = bench[int(place) - 1] if 0 < int(place) <= len(bench) else None
        case _:
            raise InputError(f'"{path}" is not a spot, such as p1.active or p2.bench.1')
    if pokemon is None:
        raise LookupError(f"there is no Pokémon at {path}")
    return pokemon


def path_of(table: PokemonTable, pokemon: Pokemon) -> str:
    player, side = PLAYERS[pokemon.owner], table.sides[pokemon.owner]
    return (
        f"{player}.active"
        if side.active is pokemon
        else f"{player}.bench.{side.bench.index(pokemon) + 1}"
    )


def read_position(written: Mapping[str, Any]) -> PokemonTable:
    return _Reader(read_record(written, _Position), strict=True).build(written)


def read_still(written: Mapping[str, Any]) -> PokemonTable:
    sides = {
        name: {"active": None} | side
        for name in PLAYERS
        if isinstance(side := written.get(name), dict)
    }
    return _Reader(read_record({**written, **sides}, _Position), strict=False).build(written)


def _ability_named(card: Card, name: str, line: int | None) -> str:
    # It may be another card's: a Pokémon that is exchanged in play keeps what it has used.
    for each in (card, *catalogue().cards):
        for ability in each.abilities:
            if fold(ability.name) == fold(name):
                return ability.name
    raise InputError(unknown("Ability", name, (own.name for own in card.abilities)), line)


class _Reader:
    """Walks the typed position beside the YAML that it came from, which knows the lines."""

    def __init__(self, position: _Position, *, strict: bool) -> None:
        self.position, self.strict = position, strict
        coins = tuple(coin == "heads" for coin in position.coins)
        options: dict[str, bool | str] = {"tiebreaker": True} if position.tiebreaker else {}
        if position.format != "standard":
            options["format"] = position.format
        self.is_classic = position.format == "classic"
        self.table = PokemonTable(
            Chance(position.seed, position.chance or unused(), coins), options
        )

    def build(self, node: Any) -> PokemonTable:
        table, position = self.table, self.position
        table.turn, table.player = position.turn, PLAYERS.index(position.to_move)
        table.first_player = table.player if table.turn % 2 else 1 - table.player
        table.used = tuple(position.used)
        for player, side in enumerate((position.p1, position.p2)):
            self._side(player, side, node[PLAYERS[player]])
        if position.stadium:
            stadium = (
                _Stadium(position.stadium)
                if isinstance(position.stadium, str)
                else position.stadium
            )
            line = line_of(node, "stadium")
            table.stadium.append(
                self._add(stadium.card, PLAYERS.index(stadium.owner), line, "stadium")
            )
            first = table.cards[table.stadium[0]]
            for half in catalogue().named(first.name) if "two_part" in first.tags else ():
                if half is not first:
                    table.stadium.append(
                        self._add(half.printings[0], PLAYERS.index(stadium.owner), line)
                    )
        for index, deed in enumerate(position.history):
            line = line_of(node["history"], index)
            check_sizes(node["history"][index].get("effect"), line)
            table.history += (self._deed(deed, line),)
        for index, effect in enumerate(position.effects):
            line = line_of(node["effects"], index)
            check_sizes(node["effects"][index]["rule"], line)
            table.timed += (self._timed(effect, line),)
        table.locks = tuple(
            table.stadium[0]
            if path == "stadium" and table.stadium
            else self._at(path, line_of(node, "locks")).stack[-1]
            for path in position.locks
        )
        guises.renew(table)
        remember_locks(table)
        if self.strict:
            self._check_limits(node)
        return table

    def _find(self, name: str, line: int | None) -> Printing[Card]:
        try:
            return catalogue().find(
                name,
                lambda card: (
                    self.position.format in card.formats and card.is_of_1999 == self.is_classic
                ),
            )
        except InputError as error:
            raise error.at(line) from None

    def _add(self, name: str, owner: int, line: int | None, *traits: str) -> int:
        printing = self._find(name, line)
        if traits and printing.card.in_play.traits.isdisjoint(traits):
            kinds = " or ".join(
                trait.capitalize().replace("Pokemon", "Pokémon") for trait in traits
            )
            raise InputError(f"{printing.card.name} can't be here: only {kinds} cards can", line)
        return self.table.add_card(printing, owner)

    def _pile(self, pile: list[str] | int, owner: int, node: Any, *traits: str) -> list[int]:
        filler = _CLASSIC_FILLER if self.is_classic else FILLER
        names = [filler] * pile if isinstance(pile, int) else pile
        return [
            self._add(name, owner, line_of(node, index), *traits)
            for index, name in enumerate(names)
        ]

    def _side(self, player: int, written: _Side, node: Any) -> None:
        side = self.table.sides[player]
        line = line_of(node, "active")
        if written.active is not None:
            side.active = self._pokemon(written.active, player, node["active"], line)
        elif self.strict:
            raise InputError("a player needs an Active Pokémon", line)
        for index, spot in enumerate(written.bench):
            line = line_of(node["bench"], index)
            side.bench.append(self._pokemon(spot, player, node["bench"][index], line))
            if side.bench[-1].conditions:
                raise InputError("only an Active Pokémon can have Special Conditions", line)
        side.hand += self._pile(written.hand, player, node.get("hand"))
        side.deck += reversed(self._pile(written.deck, player, node.get("deck")))
        side.discard += self._pile(written.discard, player, node.get("discard"))
        side.prizes += self._pile(written.prizes, player, node.get("prizes"))
        if self.strict and not side.prizes:
            raise InputError(
                "a player with no Prize cards left has already won", line_of(node, "prizes")
            )
        for place in sorted(set(written.face_up_prizes)):
            if not 0 < place <= len(side.prizes):
                raise InputError(
                    f"there is no Prize card number {place}", line_of(node, "face_up_prizes")
                )
            side.face_up += (side.prizes[place - 1],)
        for each in written.knocked_out:
            lost = _Lost(each) if isinstance(each, str) else each
            card = self._find(lost.card, line_of(node, "knocked_out")).card.in_play
            side.knocked_out += (
                KnockOut(lost.turn or self.table.turn - 1, card, lost.by_attack_damage),
            )

    def _pokemon(self, written: _Spot | str, owner: int, node: Any, line: int | None) -> Pokemon:
        table = self.table
        spot, node = (_Spot(written), {}) if isinstance(written, str) else (written, node)
        top = self._add(spot.card, owner, line_of(node, "card") or line, "pokemon")
        pokemon = table.new_pokemon(
            top, Stack([*self._pile(spot.under, owner, node.get("under"), "pokemon"), top])
        )
        pokemon.attached += [
            self._attached(each, owner, line_of(node["attached"], index))
            for index, each in enumerate(spot.attached)
        ]
        pokemon.damage, pokemon.doomed = spot.damage, spot.knocked_out
        pokemon.used = tuple(
            _ability_named(pokemon.card, name, line_of(node, "used")) for name in spot.used
        )
        pokemon.since = table.turn if spot.new else 0
        pokemon.poison = spot.poison if "poisoned" in spot.conditions else 0
        pokemon.burned = "burned" in spot.conditions
        if pokemon.burned and not table.rulebook.has_burns:
            raise InputError("no Pokémon can be Burned in Classic", line)
        pokemon.confusion = spot.confusion if "confused" in spot.conditions else 0
        turned = [each for each in spot.conditions if each not in ("poisoned", "burned")]
        if len(turned) > 1:
            raise InputError("a Pokémon can be only one of Asleep, Confused and Paralyzed", line)
        pokemon.turned = turned[0] if turned else None
        pokemon.turned_in = table.turn if spot.paralyzed_this_turn else 0
        table.extra_tools |= sum(table.cards[card].kind == "tool" for card in pokemon.attached) > 1
        return pokemon

    def _attached(self, written: _AsEnergy | str, owner: int, line: int | None) -> int:
        if isinstance(written, _AsEnergy):
            card = self._add(written.card, owner, line, "pokemon")
            self.table.set_as_energy({**self.table.as_energy, card: written.provides})
            return card
        kinds = () if self._find(written, line).card.attaches else ("energy", "tool")
        return self._add(written, owner, line, *kinds)

    def _deed(self, deed: _Deed, line: int | None) -> Deed:
        pokemon = self._at(deed.on, line) if deed.on else None
        if deed.card:
            card = self._find(deed.card, line).card
        elif pokemon:
            card = pokemon.card
        else:
            raise InputError('an entry of the history needs "card" or "on"', line)
        return Deed(
            deed.what,
            self.table.turn if deed.turn is None else deed.turn,
            PLAYERS.index(deed.by),
            card if deed.what in ("played", "spent") else card.in_play,
            pokemon.spot if pokemon else NOTHING,
            deed.name,
            deed.amount,
            deed.effect and deed.effect.written,
        )

    def _timed(self, effect: _Effect, line: int | None) -> Timed:
        player = PLAYERS.index(effect.by)
        spot = self._at(effect.on, line).spot if effect.on else NOTHING
        # The source is only named, so it is a card that lies in no zone.
        source = self._add(effect.from_, player, line)
        return Timed(
            effect.rule,
            effect.origin,
            player,
            source,
            effect.turn or self.table.turn,
            spot,
            effect.until,
            effect.stays,
            self._at(effect.tied_to, line).spot if effect.tied_to else NOTHING,
        )

    def _at(self, path: str, line: int | None) -> Pokemon:
        try:
            return spot_at(self.table, path)
        except LookupError as error:
            raise InputError(str(error), line) from None
        except InputError as error:
            raise error.at(line) from None

    def _check_limits(self, node: Any) -> None:
        table = self.table
        for player, side in enumerate(table.sides):
            written = node[PLAYERS[player]]
            if len(side.bench) > (size := queries.bench_size(table, player)):
                raise InputError(f"this Bench holds only {size} Pokémon", line_of(written, "bench"))
            for index, pokemon in enumerate(side.pokemon):
                line = line_of(written["bench"], index - 1) if index else line_of(written, "active")
                if queries.tool_room(table, pokemon) < 0:
                    raise InputError("a Pokémon can hold only one Tool", line)
                if pokemon.damage >= (hp := queries.max_hp(table, pokemon)) and not pokemon.doomed:
                    raise InputError(
                        f"{pokemon.card.name} has {hp} HP and would be Knocked Out already", line
                    )
