"""From two decks, or from the Starter cards, to the first duel (D9-D14)."""

from playmat.digibattle import piles, regroup
from playmat.digibattle.state import DigiTable
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.moves import Move, Refusal
from playmat.engine.notation import PLAYERS
from playmat.language import noun, say

DECK_SIZE = 30


async def set_up(table: DigiTable) -> None:
    if table.named.draft:
        await _draft(table)
    table.begin("rookie", 0)
    await _choose_rookies(table)
    table.begin("prepare", table.player)
    while not await regroup.choose(table):
        pass
    regroup.lay_down(table)
    named = table.named
    if named.first_player == "youngest" and named.youngest:
        table.first_player = PLAYERS.index(named.youngest)
    else:
        table.first_player = _toss(table)
    table.emit(Event("goes_first", table.first_player))
    regroup.begin_duel(table)


def _toss(table: DigiTable) -> int:
    return 0 if table.flip(0, "first_player") else 1


async def _draft(table: DigiTable) -> None:
    """Picked cards lie Offline, in sight of both, until the decks are full."""
    table.begin("draft", _toss(table))
    table.emit(Event("picks_first", table.player))
    while left := DECK_SIZE - len(table.sides[table.player].offline):
        player = table.player
        options = [
            move for card in table.pool if not draft_refusal(table, move := Move("pick", card))
        ]
        prompt = noun("Pick your last card.", "Pick a card for your deck: {count} to go.", left)
        move = await Decision(player, "draft", prompt, options, left=left)
        table.give(move.card, player)
        table.move([move.card], table.pool, table.sides[player].offline, "drafted")
        table.player = 1 - player
    for side in table.sides:
        table.move(side.offline[:], side.offline, side.online, "cleared_away")


def draft_refusal(table: DigiTable, move: Move) -> Refusal | None:
    def rookies(cards: list[int]) -> int:
        return sum(table.cards[card].level == "rookie" for card in cards)

    if move.verb != "pick" or move.card not in table.pool:
        return Refusal("D9", say("Pick one of the cards that lie face up."))
    own, other = table.sides[table.player].offline, table.sides[1 - table.player].offline
    if table.cards[move.card].level == "rookie":
        if rookies(table.pool) == 1 and not rookies(other):
            return Refusal("D9", say("That is the last Rookie, and the other deck has none."))
    elif len(own) == DECK_SIZE - 1 and not rookies(own):
        return Refusal("D9", say("Your deck has no Rookie, so your last pick must be one."))
    return None


async def _choose_rookies(table: DigiTable) -> None:
    prompt = say("Choose the Rookie that starts for you.")
    while not all(side.done for side in table.sides):
        table.player = next(player for player, side in enumerate(table.sides) if not side.done)
        side = table.sides[table.player]
        deck = sorted(side.online, key=lambda card: table.cards[card].sort_key)
        options = [Move("pick", card) for card in deck if table.cards[card].level == "rookie"]
        side.sealed = (
            await Decision(table.player, "rookie", prompt, options, private=True, shown=deck),
        )
        side.done = True
    for player, side in enumerate(table.sides):
        [choice], side.sealed = side.sealed, ()
        table.move([choice.card], side.online, side.rookie, "laid_rookie")
        table.shuffle(player, side.online)
        piles.draw(table, player)
    for side in table.sides:
        table.move(side.rookie[:], side.rookie, side.duel, "turned_up")
