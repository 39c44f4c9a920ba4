"""The questions that the table asks before something that may be an accident."""

from collections.abc import Sequence

from playmat.engine.moves import NOTHING, Move
from playmat.language import any_of, tr
from playmat.records.history import Step
from playmat.ui.table.chrome import Question
from playmat.ui.table.match import Match, informs
from playmat.ui.table.pieces import Command, Moves

_NO = Command("escape")


def warning(match: Match, moves: Moves) -> Question | None:
    game = match.game
    if match.seating.in_the_open and game.decision.kind != "digivolve":
        # The other player is watching, and the warning would tell what this hand holds.
        return None
    forgone = match.card_game.aids.forgone(game.table, game.decision, moves[0])
    if not forgone:
        return None
    anyway = {"attack": tr("Attack anyway"), "end": tr("End turn anyway")}
    return Question(
        tr("Before you go on"),
        tr("You can still {things}.", things=any_of(forgone)),
        [
            (anyway.get(moves[0].verb, tr("Go on anyway")), Command("anyway", moves)),
            (tr("Go back"), _NO),
            (tr("Go on, and never warn me"), Command("never warn", moves)),
        ],
        gentle=True,
    )


def consent_to_undo(match: Match, steps: Sequence[Step]) -> Question | None:
    """A move that showed nothing, and that nobody has answered, is its player's own business."""
    mover = steps[0].player
    to_move = mover if match.game.over else match.game.decision.player
    if to_move == mover and not informs(steps):
        return None
    names = {"player": match.names[mover], "other": match.names[1 - mover]}
    return Question(
        tr("Does {other} agree?", **names),
        tr("This takes back a move by {player}, and a card or a coin has been seen since.", **names)
        if informs(steps)
        else tr("This takes back a move by {player}, after play has passed on.", **names),
        [(tr("{other} agrees", **names), Command("undo", True)), (tr("No"), _NO)],
        for_both=True,
    )


def consent_to_look(command: str) -> Question:
    return Question(
        tr("Do both players agree?"),
        tr("This can show the cards that each of you is hiding."),
        [(tr("We agree"), Command(command, True)), (tr("No"), _NO)],
        for_both=True,
    )


def concession(match: Match) -> Question:
    player = match.names[match.game.decision.player]
    return Question(
        tr("Concede this game?"),
        tr("It counts as a loss.") if match.computer else tr("{player} loses it.", player=player),
        [(tr("Play on"), _NO), (tr("Concede"), Command("concede", True))],
    )


def another_try() -> Question:
    """After a fault in the computer's move, where no move of a person's came before it."""
    return Question(
        tr("The computer could not move"),
        tr("It can try again, or you can play on against another level (Practice menu)."),
        [(tr("Try again"), Command("go on")), (tr("Menu"), Command("menu"))],
    )


def by_hand(match: Match, move: Move) -> Question | None:
    """For a card that the rules refuse because its text is not supported."""
    table = match.game.table
    if move.verb != "play" or move.card == NOTHING or not table.cards[move.card].unsupported:
        return None
    return Question(
        tr("Play it by hand?"),
        tr(
            "Playmat does not know what {card} does. In the sandbox you can put it where it "
            "goes and carry out its text yourself.",
            card=table.cards[move.card].name,
        ),
        [(tr("Open the sandbox"), Command("sandbox")), (tr("Put it back"), _NO)],
    )
