"""Putting the whole screen together from a match, its board, and what the player has opened."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from playmat.engine.decisions import NOTHING
from playmat.engine.table import Result
from playmat.language import tr
from playmat.ui.faces.controls import Button, Notice
from playmat.ui.faces.drawing import Face
from playmat.ui.faces.log import Log
from playmat.ui.table import chrome
from playmat.ui.table.board import Board, Situation, Spread, Tray, TrayCard
from playmat.ui.table.chrome import Regions
from playmat.ui.table.game_log import GameLog
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Action, Command, Key, Layer, Layout, Piece
from playmat.ui.table.playback import Beat
from playmat.ui.table.tray import stacks, tray_pieces

_SHOWN_TO_BOTH = ("mulligan", "revealed")


@dataclass
class Glance:
    """What the player is looking at, which is no part of the game."""

    inspected: Key | None = None
    open_pile: Hashable | None = None
    board_in_front: bool = False
    """A tray or the result has been put aside for a look at the board."""
    log_scrolled: int = 0
    refusal: str = ""
    remark: str = ""


class Presenter:
    def __init__(self, match: Match, board: Board) -> None:
        self.match, self.board = match, board
        self._log = GameLog(match, board)
        self.log_length = 0

    def layout(
        self,
        regions: Regions,
        glance: Glance,
        beat: Beat | None,
        audience: int,
        near: int,
        can_undo: bool,
    ) -> Layout:
        """`audience` and `near` lag behind the match's own while a move is played back."""
        match = self.match
        # A coin in the air is not in the log yet.
        length = beat.frame.log_length - (beat.spin is not None) if beat else len(match.events)
        lines = self._log.lines(length, audience)
        self.log_length = len(lines)
        view = beat.frame.view if beat else match.view()
        situation = Situation(
            view, regions.board, near, match.names, match.computer is None, lines[-1].text
        )
        situation = replace(situation, event=beat.frame.event) if beat else self._at_rest(situation)
        spread = self.board.spread(situation)
        pieces = spread.layout.pieces
        pieces += chrome.top_bar(
            regions, spread.heading, spread.chips, can_undo, not match.game.over and not beat
        )
        if beat:
            pieces += self._cues(regions, beat, lines[-1].text)
            if spread.tray:
                pieces += tray_pieces(spread.tray, regions.tray, self.board)
            latest = "" if beat.spin or len(lines[-1].text) > 70 else f"{lines[-1].text}\n"
            advice = latest + tr("Click to skip ahead.")
        else:
            pieces += self._overlays(regions, glance, situation, spread)
            advice = self._outcome(match.game.result)[0] if match.game.result else spread.advice
            if match.seating.covered:
                advice = tr("The hands are covered.")
        if glance.refusal:
            pieces.append(
                chrome.refusal_bubble(spread.refusal_place or regions.tray, glance.refusal)
            )
        pointed_at = next((piece.about for piece in pieces if piece.key == glance.inspected), None)
        notice = Notice(glance.refusal or glance.remark or advice, bool(glance.refusal))
        inspected = (spread.featured if beat else None) or pointed_at or spread.featured
        pieces += chrome.side_bar(
            regions, inspected, Log(lines, min(glance.log_scrolled, max(0, len(lines) - 1))), notice
        )
        return spread.layout

    def _at_rest(self, situation: Situation) -> Situation:
        match = self.match
        drawn = next((each for each in reversed(match.events) if each.destination == "hand"), None)
        return replace(
            situation,
            decision=match.decision,
            next_decision=match.next_decision,
            can_put_back=match.can_put_back,
            recall=self._log.latest,
            may_peek=match.seating.in_the_open,
            last_move=drawn and drawn.seen(match.seating.audience),
        )

    def _cues(self, regions: Regions, beat: Beat, line: str) -> list[Piece]:
        event = beat.frame.event
        if event.kind == "coin":
            heads = bool(event.amount) if beat.spin is None else beat.spin > 0
            return [chrome.coin(regions, heads, beat.spin and abs(beat.spin))]
        if event.kind == "turn":
            return chrome.banner(regions, line)
        if event.kind in _SHOWN_TO_BOTH and NOTHING not in event.cards:
            printings = {card: self.match.game.table.printings[card] for card in event.cards}
            cards = [
                TrayCard(printings[stack[0]], stack) for stack in stacks(event.cards, printings)
            ]
            player = self.match.names[event.player]
            title = (
                tr("Mulligan · {player}", player=player)
                if event.kind == "mulligan"
                else tr("Shown · {player}", player=player)
            )
            return tray_pieces(Tray(title, cards), regions.tray, self.board)
        return []

    def _overlays(
        self, regions: Regions, glance: Glance, situation: Situation, spread: Spread
    ) -> list[Piece]:
        match, result = self.match, self.match.game.result
        if match.seating.covered:
            player = match.names[match.game.decision.player]
            text = tr("Make sure that only {player} can see the screen.", player=player)
            return chrome.dialog(
                regions,
                tr("Over to {player}", player=player),
                text,
                [(tr("Show my hand"), Command("uncover"))],
            )
        if glance.open_pile is not None and (pile := self.board.pile(situation, glance.open_pile)):
            close = Command("escape")
            outside = Piece(
                "outside the pile", regions.board, Face(), Layer.TRAY - 0.5, click=close, solid=True
            )
            return [
                outside,
                *tray_pieces(
                    replace(pile, buttons=[(tr("Close"), close)]), regions.tray, self.board
                ),
            ]
        if not result and not spread.tray:
            return []
        if glance.board_in_front:
            room = regions.tray
            rect = QRectF(room.right() - 214, room.center().y() - 20, 200, 40)
            label = tr("Back to the result") if result else tr("Back to the choice (Space)")
            return [
                Piece(
                    "bring back", rect, Button(label, "main"), Layer.TRAY, click=Command("toggle")
                )
            ]
        aside: tuple[str, Action] = (tr("See the board"), Command("toggle"))
        if result:
            buttons: list[tuple[str, Action]] = [(tr("Rematch"), Command("deal"))]
            buttons += [
                (label, Command("deal", options)) for label, options in self.board.sequels(result)
            ]
            return chrome.dialog(
                regions, *self._outcome(result), [*buttons, aside, (tr("Menu"), Command("menu"))]
            )
        assert spread.tray
        return tray_pieces(
            replace(spread.tray, buttons=[*spread.tray.buttons, aside]), regions.tray, self.board
        )

    def _outcome(self, result: Result) -> tuple[str, str]:
        match = self.match
        if result.winner is None:
            title = tr("It is a tie")
        elif match.computer and result.winner == 0:
            title = tr("You win!")
        else:
            title = tr("{player} wins", player=match.names[result.winner])
        return title, str(match.card_game.rules.explain(result, match.names))
