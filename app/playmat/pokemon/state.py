"""Everything that a game of Pokémon has to remember (P5). Nothing here knows a rule."""

from collections.abc import Iterable, Iterator, Mapping
from operator import add, attrgetter
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from msgspec import Struct

from playmat.engine.cards import Printing
from playmat.engine.chance import Chance
from playmat.engine.copyable import Copyable
from playmat.engine.limits import ENDLESS, MAX_SET_OFF, MAX_STEPS
from playmat.engine.table import Options, Table
from playmat.engine.zones import Zone
from playmat.pokemon.cards import Card, energy_form
from playmat.pokemon.rulebooks import rulebook_of
from playmat.pokemon.traces import Deed, KnockOut, Timed
from playmat.pokemon.zones import (
    Aside,
    Attached,
    Deck,
    Discard,
    Hand,
    Playing,
    Prizes,
    Stack,
    Stadium,
)

if TYPE_CHECKING:
    from playmat.pokemon.in_force import InForce

SpecialCondition = Literal["asleep", "burned", "confused", "paralyzed", "poisoned"]
TURN_OVER = "turn"
"""In `used` from the moment that a turn allows no more moves, until the next begins."""


_IN_PLAY = frozenset((Stack, Attached, Stadium))
_UNSETTLED_BY_A_LOSS = frozenset((Stack, Stadium, Prizes))


class Pokemon(Copyable, eq=False, gc=False):
    """A Pokémon in play. Its `spot` stays with it when it moves or evolves."""

    spot: int
    owner: int
    card: Card
    stack: Zone
    attached: Attached
    since: int = 0
    """The turn in which it came into play or last evolved."""
    damage: int = 0
    turned: SpecialCondition | None = None
    """Asleep, Confused or Paralyzed, which turn the card and so replace each other (P98)."""
    turned_in: int = 0
    poison: int = 0
    """The counters that Poison puts on it in each Checkup."""
    burned: bool = False
    confusion: int = 0
    """The counters that tails costs it while Confused, where an attack set another number."""
    used: tuple[str, ...] = ()
    """The Abilities that it has used this turn."""
    doomed: bool = False
    """Knocked Out by an effect, and waiting for the next check (P91)."""
    true_card: Card | None = None
    """Its top card, while `card` is a copy of another Pokémon's."""

    def copy(self) -> "Pokemon":
        pokemon = self.__copy__()
        pokemon.own_stack()
        pokemon.own_attached()
        return pokemon

    def own_stack(self) -> Zone:
        """The stack, to move cards in or out of: a twin of the table may share the old one."""
        self.stack = type(self.stack)(self.stack)
        return self.stack

    def own_attached(self) -> Attached:
        """As `own_stack`."""
        self.attached = Attached(self.attached)
        return self.attached

    @property
    def printed(self) -> Card:
        return self.true_card or self.card

    @property
    def conditions(self) -> tuple[SpecialCondition, ...]:
        conditions = (self.turned,) if self.turned else ()
        poisoned: tuple[SpecialCondition, ...] = ("poisoned",) if self.poison else ()
        burned: tuple[SpecialCondition, ...] = ("burned",) if self.burned else ()
        return conditions + poisoned + burned


class Side(Struct, eq=False, gc=False):
    """One player's cards."""

    deck: Deck
    hand: Hand
    discard: Discard
    prizes: Prizes
    playing: Playing
    aside: Aside
    active: Pokemon | None = None
    bench: list[Pokemon] = []
    knocked_out: tuple[KnockOut, ...] = ()
    face_up: tuple[int, ...] = ()
    """The Prize cards that an effect has turned over."""

    def twin(self) -> "Side":
        return Side(
            Deck(self.deck),
            type(self.hand)(self.hand),
            Discard(self.discard),
            Prizes(self.prizes),
            Playing(self.playing) if self.playing else Playing(),
            Aside(self.aside) if self.aside else Aside(),
            self.active.__copy__() if self.active else None,
            [pokemon.__copy__() for pokemon in self.bench],
            self.knocked_out,
            self.face_up,
        )

    @property
    def face_down_places(self) -> list[int]:
        """Where the Prize cards that nobody has turned over lie, counted from 1."""
        return [place for place, card in enumerate(self.prizes, 1) if card not in self.face_up]

    @property
    def pokemon(self) -> list[Pokemon]:
        """The Active Pokémon, then the Bench."""
        return [self.active, *self.bench] if self.active else self.bench[:]


class PokemonTable(Table[Card]):
    FIELDS: ClassVar[tuple[str, ...]] = (
        "_ranks",
        "as_energy",
        "extra_tools",
        "first_player",
        "has_guises",
        "history",
        "in_force",
        "is_settled",
        "locks",
        "next_spot",
        "player",
        "rulebook",
        "set_off",
        "shrinks_first",
        "sides",
        "stadium",
        "steps",
        "timed",
        "used",
    )
    __slots__ = FIELDS

    def __init__(self, chance: Chance, options: Options) -> None:
        super().__init__(chance, options)
        self.rulebook = rulebook_of(options.get("format"))
        self.sides = (_empty_side(), _empty_side())
        self.stadium = Stadium()
        self.first_player = 0
        self.player = 0
        """Whose turn it is, or last was during a Checkup."""
        self.used: tuple[str, ...] = ()
        """What that player may do once a turn and has done."""
        self.timed: tuple[Timed, ...] = ()
        self.history: tuple[Deed, ...] = ()
        self.locks: tuple[int, ...] = ()
        """The cards whose Ability locks are working, in their order of arrival (P69)."""
        self.shrinks_first: int | None = None
        """Whose Stadium has left play in this move; their Bench is cut down first (P55)."""
        self.next_spot = 0
        self.extra_tools = False
        """Whether a Pokémon may be holding several Tools, which is then checked after each move."""
        self.has_guises = False
        """Whether anything that `guises.py` keeps up to date is so now."""
        self.as_energy: Mapping[int, str] = {}
        """The Pokémon cards that are attached as Energy, with the units of each."""
        self.steps = self.set_off = 0
        """The effects and the triggers of the open move, which are limited."""
        self.is_settled = False
        """Whether nothing has been hurt, evolved or taken off the board since it came to rest."""
        self._ranks: list[int] = []
        self.in_force: InForce | None = None
        """An index of what is in play, dropped at each change of the board that matters to it."""

    def copy(self) -> Self:
        twin = self.twin()
        twin.loosen()
        return twin

    def twin(self) -> Self:
        twin = super().copy()
        twin.sides = (self.sides[0].twin(), self.sides[1].twin())
        twin.stadium = Stadium(self.stadium)
        twin.first_player, twin.player, twin.used = self.first_player, self.player, self.used
        twin.extra_tools, twin.has_guises = self.extra_tools, self.has_guises
        twin.rulebook, twin.as_energy = self.rulebook, self.as_energy
        twin.timed, twin.locks, twin.next_spot = self.timed, self.locks, self.next_spot
        twin.shrinks_first, twin.history, twin.in_force = (
            self.shrinks_first,
            self.history,
            self.in_force,
        )
        twin.steps = twin.set_off = 0
        twin.is_settled, twin._ranks = self.is_settled, self._ranks
        return twin

    def count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            self.finish(ENDLESS)

    def count_trigger(self) -> None:
        self.set_off += 1
        if self.set_off > MAX_SET_OFF:
            self.finish(ENDLESS)

    def keep_timed(self, kept: Iterable[Timed]) -> None:
        """End every timed effect but these."""
        timed = tuple(kept)
        if len(timed) < len(self.timed):
            self.timed, self.in_force = timed, None

    def loosen(self) -> None:
        self.in_force, self.is_settled = None, False
        for pokemon in self.pokemon:
            pokemon.own_stack()
            pokemon.own_attached()

    def moved(self, source: Zone, destination: Zone) -> None:
        if type(source) in _UNSETTLED_BY_A_LOSS:
            self.is_settled = False
        if type(source) in _IN_PLAY or type(destination) in _IN_PLAY:
            self.in_force = None
            if self.as_energy:
                held = {card for pokemon in self.pokemon for card in pokemon.attached}
                self.set_as_energy({c: units for c, units in self.as_energy.items() if c in held})
        if type(source) is Prizes:
            for side in self.sides:
                if side.face_up:
                    side.face_up = tuple(card for card in side.face_up if card in side.prizes)

    def turned_up(self) -> tuple[int, ...]:
        return self.sides[0].face_up + self.sides[1].face_up

    def set_as_energy(self, as_energy: Mapping[int, str]) -> None:
        self.as_energy = as_energy
        self.reprint(self.printings)

    def reprint(self, printings: list[Printing[Card]]) -> None:
        super().reprint(printings)
        self._ranks = []
        for card, units in self.as_energy.items():
            self.cards[card] = energy_form(self.cards[card], units)

    def ranks(self) -> list[int]:
        """For each id a number, by which they sort as their cards' `sort_key` does."""
        if len(self._ranks) != len(self.cards):
            kinds, count = sorted(set(self.cards), key=attrgetter("sort_key")), len(self.cards)
            starts = {card: place * count for place, card in enumerate(kinds)}
            self._ranks = list(map(add, map(starts.__getitem__, self.cards), range(count)))
        return self._ranks

    def conditions_changed(self) -> None:
        """A lock may rest on its Pokémon's Special Conditions (C14)."""
        if self.in_force and self.in_force.has_locks:
            self.in_force = None

    def zones(self) -> Iterator[tuple[int, Zone]]:
        for player, side in enumerate(self.sides):
            for zone in (side.deck, side.hand, side.discard, side.prizes, side.playing, side.aside):
                yield player, zone
            for pokemon in side.pokemon:
                yield player, pokemon.stack
                yield player, pokemon.attached
        if self.stadium:
            yield self.owners[self.stadium[0]], self.stadium

    def zone_to_reorder(self, card: int) -> Zone | None:
        side = self.sides[self.owners[card]]
        for zone in (side.hand, side.deck, side.discard):
            if card in zone:
                return zone
        for pokemon in side.pokemon:
            if card in pokemon.attached:
                return pokemon.own_attached()
            if card in pokemon.stack:
                return pokemon.own_stack()
        return super().zone_to_reorder(card)

    def new_pokemon(self, card: int, stack: Zone) -> Pokemon:
        """A Pokémon that is about to come into play."""
        self.next_spot += 1
        return Pokemon(
            self.next_spot,
            self.owners[card],
            self.cards[card].in_play,
            stack,
            Attached(),
            self.turn,
        )

    @property
    def pokemon(self) -> list[Pokemon]:
        """Every Pokémon in play, those of the player whose turn it is first."""
        own, other = self.sides[self.player], self.sides[1 - self.player]
        if own.active and other.active:
            return [own.active, *own.bench, other.active, *other.bench]
        return own.pokemon + other.pokemon

    def at(self, spot: int) -> Pokemon | None:
        side = self.sides[self.player]
        if (active := side.active) is not None and active.spot == spot:
            return active
        for pokemon in side.bench:
            if pokemon.spot == spot:
                return pokemon
        side = self.sides[1 - self.player]
        for pokemon in side.bench:
            if pokemon.spot == spot:
                return pokemon
        return side.active if side.active and side.active.spot == spot else None

    def is_active(self, pokemon: Pokemon) -> bool:
        return self.sides[pokemon.owner].active is pokemon


def _empty_side() -> Side:
    return Side(Deck(), Hand(), Discard(), Prizes(), Playing(), Aside())
