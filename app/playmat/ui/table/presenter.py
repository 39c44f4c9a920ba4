"""Putting the whole screen together from a match, its board, and what the player has opened."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from playmat.engine.moves import NOTHING
from playmat.language import tr
from playmat.records.game_log import GameLog, LogLine
from playmat.ui.faces.controls import Button
from playmat.ui.table import chrome, game_over
from playmat.ui.table.board import Board, Situation, Spread, Tray, TrayCard
from playmat.ui.table.chrome import BarButton, Question, Regions
from playmat.ui.table.director import Glance
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Command, Layer, Layout, Piece
from playmat.ui.table.playback import Beat
from playmat.ui.table.surroundings import open_pile, surrounded
from playmat.ui.table.tray import stacks, tray_pieces

_SHOWN_TO_BOTH = ("mulligan", "revealed")


class Presenter:
    """The audience and the near player lag behind the match's own while a move is played back."""

    def __init__(self, match: Match, board: Board) -> None:
        self.match, self.board = match, board
        self._log = GameLog(match.history)
        self._lines: tuple[LogLine, ...] = ()

    def situation(self, regions: Regions, beat: Beat | None, audience: int, near: int) -> Situation:
        match = self.match
        # A coin in the air is not in the log yet.
        length = beat.frame.log_length - (beat.spin is not None) if beat else None
        self._lines = self._log.lines(audience, events=length)
        view = beat.frame.view if beat else match.game.view_for(audience)
        situation = Situation(
            view, regions.board, near, match.names, not match.computer, self._lines[-1].text
        )
        if beat:
            return replace(situation, event=beat.frame.event)
        drawn = next((each for each in reversed(match.events) if each.destination == "hand"), None)
        return replace(
            situation,
            decision=match.decision if audience == match.seating.audience else None,
            next_decision=match.next_decision,
            can_put_back=match.can_put_back,
            recall=lambda kinds: self._log.latest(kinds, audience),
            may_peek=match.seating.in_the_open,
            last_move=drawn and drawn.seen(audience),
        )

    def layout(
        self,
        regions: Regions,
        glance: Glance,
        situation: Situation,
        beat: Beat | None,
        can_undo: bool,
    ) -> Layout:
        match, spread, latest = self.match, self.board.spread(situation), situation.latest
        pieces, result, lines = spread.layout.pieces, match.game.result, self._lines
        buttons = [
            BarButton(tr("Undo"), Command("undo"), can_undo),
            BarButton(tr("Redo"), Command("redo"), match.can_redo),
            BarButton(tr("Hint"), Command("hint"), match.decision is not None and not beat),
            BarButton(tr("Sandbox"), Command("sandbox")),
            BarButton(tr("Menu"), Command("menu")),
        ]
        pieces += chrome.top_bar(regions, spread.heading, spread.chips, buttons)
        standing = ""
        if match.terms.best_of > 1:
            number, score = len(match.terms.winners) + 1, game_over.score_line(match)
            standing = tr("Game {number} · {score}", number=number, score=score)
        if beat:
            pieces += self._cues(regions, beat, latest)
            if spread.tray:
                pieces += tray_pieces(spread.tray, regions.tray, self.board)
            advice = ("" if beat.spin or len(latest) > 70 else f"{latest}\n") + tr(
                "Click to skip ahead."
            )
        else:
            pieces += [] if glance.question else self._overlays(regions, glance, situation, spread)
            advice = game_over.title(match, result) if result else spread.advice
            if match.seating.covered:
                advice = tr("The hands are covered.")
            elif match.computer_to_move:
                advice = tr("The computer is thinking…")
                pieces.append(chrome.thinking_sign(regions))
        return surrounded(
            spread, regions, glance, lines, advice, playing_back=beat is not None, pinned=standing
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
            cover = Question(
                tr("Over to {player}", player=player),
                tr("Make sure that only {player} can see the screen.", player=player),
                [(tr("Show my hand"), Command("uncover"))],
            )
            return chrome.dialog(regions, cover)
        if glance.open_pile is not None and (pile := self.board.pile(situation, glance.open_pile)):
            return open_pile(pile, regions, self.board)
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
        if result:
            return chrome.dialog(regions, game_over.result_panel(match, self.board, result))
        assert spread.tray
        buttons = [*spread.tray.buttons, (tr("See the board"), Command("toggle"))]
        return tray_pieces(replace(spread.tray, buttons=buttons), regions.tray, self.board)
