"""Picks that a move raises: cards to discard, a DNA partner, a target."""

from collections.abc import Sequence

from playmat.digibattle.cards import Card
from playmat.digibattle.state import DigiTable
from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.language import Phrase, noun


async def pick_card(
    table: DigiTable,
    player: int,
    source: int,
    cards: Sequence[int],
    prompt: Phrase,
    purpose: str,
    so_far: Sequence[int] = (),
    left: int = 1,
) -> int:
    """`purpose` is `discard` or `partner` for a card in hand, and `target` for one in play."""
    firsts: dict[tuple[int, Card], int] = {}
    listed = {
        card: firsts.setdefault((table.owners[card], table.cards[card]), card) for card in cards
    }
    move = await Decision(
        player,
        "pick",
        prompt,
        [Move("pick", card) for card in firsts.values()],
        purpose,
        private=purpose != "target",
        twins={card: first for card, first in listed.items() if card != first},
        picked=[Move("pick", card) for card in so_far],
        left=left,
        source=source,
        in_the_open=True,
    )
    return move.card


async def discard_from_hand(table: DigiTable, player: int, count: int | str, source: int) -> None:
    """As a price, of the player's choice (D43). `count` may be `all`."""
    side = table.sides[player]
    picked = side.hand[:] if isinstance(count, str) else []
    while isinstance(count, int) and len(picked) < min(count, len(side.hand)):
        left = count - len(picked)
        prompt = noun(
            "Pay with a card from your hand.", "Pay with {count} cards from your hand.", left
        )
        others = [card for card in side.hand if card not in picked]
        picked.append(
            await pick_card(table, player, source, others, prompt, "discard", picked, left)
        )
    table.move(picked, side.hand, side.offline, "paid")
