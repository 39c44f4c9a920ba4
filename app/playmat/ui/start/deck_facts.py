"""What the start screen asks of the games. It imports this late, so that its window comes first."""

from playmat.catalogue.errors import InputError
from playmat.catalogue.own_cards import own_card_files
from playmat.decks.verdict import Remark, Verdict
from playmat.games import GAMES
from playmat.language import tr
from playmat.storage.deck_library import judge_text, of_another_game
from playmat.storage.saved_decks import saved_decks
from playmat.ui.faces.drawing import Face
from playmat.ui.lists.paste_dialog import Purpose
from playmat.ui.table.boards import BOARDS


def obstacles_in(game: str, verdict: Verdict) -> tuple[Remark, ...]:
    return of_another_game(game, verdict) or verdict.obstacles


def is_usable(game: str, verdict: Verdict) -> bool:
    """Unsupported cards can be played by hand."""
    return verdict.legal and not of_another_game(game, verdict)


def usable(game: str, text: str, name: str) -> Verdict | None:
    try:
        verdict = judge_text(text, name)
    except InputError:
        return None
    return verdict if is_usable(game, verdict) else None


def pasting_to_play(game: str) -> Purpose:
    return Purpose(
        tr("Your own deck list"),
        tr("Use this deck"),
        lambda deck: obstacles_in(game, deck),
        lambda deck: is_usable(game, deck),
    )


def format_title(deck: Verdict) -> str:
    return str(GAMES[deck.game].deck_rules.formats[deck.format])


def showcase(deck: Verdict) -> list[tuple[str, Face]]:
    """The names and faces of the cards that say most about a deck."""
    board = BOARDS[deck.game]
    return [
        (printing.card.name, board.tile(printing)) for printing in board.showcase(deck.printings())
    ]


def skipped_files() -> list[str]:
    """The user's cards and decks that can't be read."""
    games = GAMES.values() if own_card_files() else ()
    cards = dict.fromkeys(str(each) for game in games for each in game.catalogue().problems)
    problems = [
        *cards,
        *(each.problem for game in GAMES for each in saved_decks(game) if each.problem),
    ]
    return [tr("Skipped: {problem}.", problem=problem) for problem in problems]
