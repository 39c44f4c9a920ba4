"""Everything that a game of Digi-Battle has to remember (D1). Nothing here knows a rule."""

from collections.abc import Iterator
from typing import Literal, Self

from msgspec import Struct

from playmat.catalogue.records import read_record
from playmat.digibattle.cards import Card
from playmat.digibattle.options import NamedOptions
from playmat.engine.chance import Chance
from playmat.engine.moves import Move
from playmat.engine.table import Options, Table
from playmat.engine.zones import Facing, Zone

Phase = Literal["draft", "rookie", "digivolve", "battle", "discard", "prepare"]
"""`discard` and `prepare` are the two steps of a regroup; set-up ends with `prepare` too."""


class Online(Zone, name="online", facing=Facing.DOWN):
    __slots__ = ()


class Hand(Zone, name="hand", facing=Facing.OWNER):
    __slots__ = ()


class Offline(Zone, name="offline", facing=Facing.UP):
    __slots__ = ()


class Duel(Zone, name="duel", facing=Facing.UP):
    """The Rookie first, and the fighting Digimon last (D3)."""

    __slots__ = ()


class FaceDownRookie(Zone, name="rookie", facing=Facing.OWNER):
    """A starting or swapped-in Rookie, face down in the Duel Zone (D10, D63)."""

    __slots__ = ()


class Prepared(Zone, name="prepared", facing=Facing.OWNER):
    """The Digivolve Zone."""

    __slots__ = ()


class PreparedOption(Zone, name="prepared_option", facing=Facing.OWNER):
    """The face-down option in the Power Port (D18)."""

    __slots__ = ()


class Port(Zone, name="port", facing=Facing.UP):
    __slots__ = ()


class Pool(Zone, name="pool", facing=Facing.UP):
    """The cards of a draft that nobody has picked."""

    __slots__ = ()


class Side(Struct, eq=False):
    online: Online
    hand: Hand
    offline: Offline
    duel: Duel
    rookie: FaceDownRookie
    prepared: Prepared
    prepared_option: PreparedOption
    port: Port
    points: int = 0
    done: bool = False
    """Has had a digivolve turn, has passed in the battle, or has made this step's choice."""
    sealed: tuple[Move, ...] = ()
    """This step's choice so far. No card moves until both players have chosen (D72)."""
    digivolved: bool = False
    played: tuple[str, ...] = ()
    """The names of the options played in this duel."""

    @classmethod
    def empty(cls) -> "Side":
        return cls(
            Online(),
            Hand(),
            Offline(),
            Duel(),
            FaceDownRookie(),
            Prepared(),
            PreparedOption(),
            Port(),
        )

    @property
    def zones(self) -> tuple[Zone, ...]:
        return (
            self.online,
            self.hand,
            self.offline,
            self.duel,
            self.rookie,
            self.prepared,
            self.prepared_option,
            self.port,
        )

    def copy(self) -> "Side":
        return Side(
            Online(self.online),
            Hand(self.hand),
            Offline(self.offline),
            Duel(self.duel),
            FaceDownRookie(self.rookie),
            Prepared(self.prepared),
            PreparedOption(self.prepared_option),
            Port(self.port),
            self.points,
            self.done,
            self.sealed,
            self.digivolved,
            self.played,
        )


class DigiTable(Table[Card]):
    """`turn` counts the duels, and is 0 until the first."""

    __slots__ = ("first_player", "named", "phase", "play_order", "player", "pool", "sides")

    def __init__(self, chance: Chance, options: Options) -> None:
        super().__init__(chance, options)
        self.named = read_record(dict(options), NamedOptions)
        self.sides = (Side.empty(), Side.empty())
        self.pool = Pool()
        self.phase: Phase = "rookie"
        self.first_player = 0
        self.player = 0
        """Who decides now."""
        self.play_order: tuple[int, ...] = ()
        """The cards of both Power Ports, in the order in which they came (D36)."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.named, twin.phase, twin.play_order = self.named, self.phase, self.play_order
        twin.first_player, twin.player = self.first_player, self.player
        twin.sides, twin.pool = (self.sides[0].copy(), self.sides[1].copy()), Pool(self.pool)
        return twin

    def moved(self, source: Zone, destination: Zone) -> None:
        if isinstance(source, Port) or isinstance(destination, Port):
            in_ports = self.sides[0].port + self.sides[1].port
            staying = [card for card in self.play_order if card in in_ports]
            self.play_order = (*staying, *(card for card in in_ports if card not in staying))

    def zones(self) -> Iterator[tuple[int, Zone]]:
        for player, side in enumerate(self.sides):
            for zone in side.zones:
                yield player, zone
        # Cards count as the first player's until they are drafted.
        yield 0, self.pool

    def digimon(self, player: int) -> Card:
        """The top face-up card of a Duel Zone (D3)."""
        return self.cards[self.sides[player].duel[-1]]

    def begin(self, phase: Phase, player: int) -> None:
        self.phase, self.player = phase, player
        for side in self.sides:
            side.done, side.sealed = False, ()
