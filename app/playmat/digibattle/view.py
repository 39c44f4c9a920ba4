"""What a player may know of a game (D70, D71), with the sums worked out."""

from collections.abc import Sequence

from msgspec import Struct

from playmat.digibattle import power
from playmat.digibattle.cards import Card
from playmat.digibattle.options import NamedOptions
from playmat.digibattle.piles import HAND_SIZE
from playmat.digibattle.power import Power
from playmat.digibattle.requirements import Means
from playmat.digibattle.state import DigiTable, Phase
from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.events import only
from playmat.engine.moves import Move
from playmat.engine.sight import Ids, Sight


class SideView(Struct, frozen=True):
    hand: Ids
    online: int
    offline: Ids
    duel: Ids
    rookie: Ids
    prepared: Ids
    prepared_option: Ids
    port: Ids
    points: int
    done: bool
    digivolved: bool
    sealed: tuple[Move, ...]
    """Empty for anyone but its owner, as is `deck`."""
    deck: tuple[Card, ...]
    """All of this player's cards, wherever they are."""
    power: Power | None
    abilities: tuple[str, ...]
    worth: int
    """The points that a win would give, as things stand."""

    @property
    def free_hand(self) -> Ids:
        """The hand without the cards of a sealed choice."""
        laid = {move.card for move in self.sealed}
        return tuple(card for card in self.hand if card not in laid)

    @property
    def draws(self) -> int:
        return max(0, HAND_SIZE - len(self.free_hand))


class View(Struct, frozen=True):
    cards: dict[int, Printing[Card]]
    """Every card that can be seen, by id."""
    turn: int
    """The number of the duel; 0 during set-up."""
    phase: Phase
    player: int
    first_player: int
    sides: tuple[SideView, SideView]
    pool: Ids
    play_order: Ids
    options: NamedOptions
    result: Result | None

    def card(self, card_id: int) -> Card:
        return self.cards[card_id].card

    def means(self, player: int) -> Means:
        """What a player, whose hand is in sight, has to digivolve with after any Rookie swap."""
        side = self.sides[player]
        swaps = [move.card for move in side.sealed if move.verb == "swap"]
        base = self.card((*side.duel, *side.rookie, *swaps)[-1])
        hand = [self.card(card) for card in side.hand if card not in swaps]
        return Means(base, hand, side.online, self.options.payment == "hand")


def view(table: DigiTable, audience: int, shown: Sequence[int]) -> View:
    sight = Sight(table, audience, shown)
    fighting = all(side.duel for side in table.sides)

    def side_view(player: int) -> SideView:
        side, own = table.sides[player], bool(audience & only(player))
        deck = [table.cards[card] for zone in side.zones for card in zone] if own else []
        return SideView(
            sight.of(player, side.hand),
            len(side.online),
            sight.of(player, side.offline),
            sight.of(player, side.duel),
            sight.of(player, side.rookie),
            sight.of(player, side.prepared),
            sight.of(player, side.prepared_option),
            sight.of(player, side.port),
            side.points,
            side.done,
            side.digivolved,
            side.sealed if own and table.phase != "rookie" else (),
            tuple(sorted(deck, key=lambda card: card.sort_key)),
            power.power(table, player) if fighting else None,
            tuple(sorted(power.abilities(table, player))) if fighting else (),
            power.points_for_a_win(table, player) if fighting else 0,
        )

    sides, pool = (side_view(0), side_view(1)), sight.of(0, table.pool)
    return View(
        sight.cards,
        table.turn,
        table.phase,
        table.player,
        table.first_player,
        sides,
        pool,
        table.play_order,
        table.named,
        table.result,
    )
