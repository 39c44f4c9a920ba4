"""The ways in which cards and points move, whichever rule or card is behind it."""

from playmat.digibattle.state import DigiTable
from playmat.engine.endings import Result
from playmat.engine.events import Event

HAND_SIZE = 10


def draw(table: DigiTable, player: int) -> None:
    """Fill the hand, as far as Online goes."""
    side = table.sides[player]
    table.move(side.online.top(HAND_SIZE - len(side.hand)), side.online, side.hand, "drew")


def send_from_online(table: DigiTable, player: int, count: int, kind: str) -> bool:
    """The top cards go Offline, or all there are. True where that emptied Online."""
    side = table.sides[player]
    cards = side.online.top(count)
    table.move(cards, side.online, side.offline, kind)
    return bool(cards) and not side.online


def fall_back(table: DigiTable, player: int) -> None:
    """Every card above the Rookie goes Offline."""
    side = table.sides[player]
    table.move(side.duel[1:], side.duel, side.offline, "fell_back", subject=side.duel[0])


def clear_port(table: DigiTable, player: int, keep: tuple[str, ...] = ()) -> None:
    """All of a Power Port goes Offline, but for cards that stay in one of the ways to `keep`."""
    side = table.sides[player]
    leaving = [card for card in side.port if table.cards[card].stays not in keep]
    table.move(leaving, side.port, side.offline, "cleared_away")


def reshuffle(table: DigiTable, player: int) -> None:
    """The board but for the Rookie goes Offline, and Offline becomes Online (D60, D61)."""
    side = table.sides[player]
    table.emit(Event("reshuffle", player))
    fall_back(table, player)
    clear_port(table, player)
    table.move(side.offline[:], side.offline, side.online, "cleared_away")
    table.shuffle(player, side.online)


def after_online_shrank(table: DigiTable, player: int, *, emptied: bool) -> None:
    """What an empty Online costs: a Crest Tag (D58), and under `at_zero` a reshuffle (D62)."""
    side = table.sides[player]
    if not side.online:
        tags = [card for card in side.port if table.cards[card].stays == "until_loss"]
        table.move(tags, side.port, side.offline, "expired")
    if emptied and table.named.reshuffle == "at_zero":
        reshuffle(table, player)


def gain(table: DigiTable, player: int, points: int, source: int) -> None:
    """Any gain can end the game, even in the middle of a duel (D67, D68)."""
    if not points:
        return
    side = table.sides[player]
    side.points += points
    table.emit(Event("scored", player, subject=source, amount=points))
    if side.points >= table.named.target_score:
        table.finish(Result(player, ("points",)))
