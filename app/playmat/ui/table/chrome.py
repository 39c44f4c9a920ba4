"""What surrounds every board: the top bar, the side bar, and the panels that cover the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from playmat.language import tr
from playmat.ui import theme
from playmat.ui.faces.controls import Button, Chip, Coin, Fill, Label, Notice, Panel
from playmat.ui.faces.drawing import CENTRE, Face, text_height, text_width
from playmat.ui.faces.log import Log
from playmat.ui.table.pieces import Action, Command, Layer, Piece

LEAST_SIZE = QSizeF(1280, 720)
"""The table is laid out at this size or larger, and scaled to the window."""
_TOP_BAR = 36
_SIDE_BAR = 290
_HAND = 146


@dataclass(frozen=True)
class Regions:
    size: QSizeF

    @property
    def board(self) -> QRectF:
        return QRectF(0, _TOP_BAR, self.size.width() - _SIDE_BAR, self.size.height() - _TOP_BAR)

    @property
    def tray(self) -> QRectF:
        """Above the hand, which stays in sight."""
        return self.board.adjusted(12, 8, -12, -_HAND)

    @property
    def side_bar(self) -> QRectF:
        return QRectF(self.board.right(), 0, _SIDE_BAR, self.size.height())


def top_bar(
    regions: Regions,
    heading: str,
    chips: Sequence[tuple[str, bool]],
    can_undo: bool,
    can_concede: bool,
) -> list[Piece]:
    z, bar = Layer.CHROME + 1, QRectF(0, 0, regions.board.width(), _TOP_BAR)
    pieces = [
        Piece("top bar", bar, Fill(theme.CHROME), Layer.CHROME),
        Piece("heading", QRectF(14, 0, 178, _TOP_BAR), Label(heading, 15, theme.TEXT), z),
    ]
    right = bar.right() - 4
    for label, command, enabled in (
        (tr("Menu"), "menu", True),
        (tr("New game (F2)"), "deal", True),
        (tr("Concede"), "concede", can_concede),
        (tr("Undo"), "undo", can_undo),
    ):
        width = text_width(label, 12, True) + 22
        right -= width + 6
        pieces.append(
            Piece(
                command,
                QRectF(right, 6, width, 24),
                Button(label, enabled=enabled, size=12),
                Layer.COVER + 2,
                click=Command(command),
            )
        )
    width = min(122, (right - 200) / max(1, len(chips)))
    for index, (text, ready) in enumerate(chips):
        chip = (
            Chip(text, "#17493c", theme.MINT, 11)
            if ready
            else Chip(text, theme.RAISED, theme.QUIET, 11)
        )
        pieces.append(
            Piece(("chip", index), QRectF(198 + index * width, 8, width - 6, 20), chip, z)
        )
    return pieces


def side_bar(regions: Regions, inspected: Face | None, log: Log, notice: Notice) -> list[Piece]:
    z, bar = Layer.CHROME + 1, regions.side_bar
    left, width = bar.left() + 14, bar.width() - 28
    inspector = QRectF(left, 12, width, 366)
    hint = Label(tr("Point at a card to read it."), 13, theme.FAINT, CENTRE)
    advice = QRectF(left, bar.bottom() - 86, width, 74)
    return [
        Piece("side bar", bar, Fill(theme.CHROME), Layer.CHROME, home=True, solid=True),
        Piece("inspector", inspector, inspected or hint, z),
        Piece(
            "log",
            QRectF(left, inspector.bottom() + 14, width, advice.top() - inspector.bottom() - 22),
            log,
            z,
        ),
        Piece("notice", advice, notice, z),
    ]


def refusal_bubble(place: QRectF, text: str) -> Piece:
    """On the board, where the eyes are when a card slides back."""
    width = place.width()
    rect = QRectF(0, 0, width, max(58, text_height(text, width - 20, 13, True) + 18))
    rect.moveCenter(place.center())
    return Piece("refusal", rect, Notice(text, refusal=True), Layer.COVER + 3)


def coin(regions: Regions, heads: bool, spin: float | None) -> Piece:
    """`spin` is how much of its width a turning coin shows; None once it has landed."""
    rect = QRectF(0, 0, 110 * (spin or 1), 110)
    rect.moveCenter(regions.tray.center())
    return Piece(
        "coin", rect, Coin("" if spin else tr("Heads") if heads else tr("Tails"), heads), Layer.CUE
    )


def banner(regions: Regions, text: str) -> list[Piece]:
    rect = QRectF(0, 0, text_width(text, 24, True) + 70, 56)
    rect.moveCenter(regions.tray.center())
    return [
        Piece("banner", rect, Panel(), Layer.CUE),
        Piece("banner text", rect, Label(text, 24, theme.GOLD, CENTRE), Layer.CUE + 1),
    ]


def dialog(
    regions: Regions, title: str, text: str, buttons: Sequence[tuple[str, Action]]
) -> list[Piece]:
    """A panel that takes over the table. The first button is the main one."""
    z = Layer.COVER + 1
    widths = [max(120, text_width(label, 14, True) + 32) for label, _ in buttons]
    row = sum(widths) + 10 * (len(widths) - 1)
    panel = QRectF(0, 0, max(480, row + 60), 216)
    panel.moveCenter(regions.tray.center())
    inner = panel.adjusted(24, 20, -24, -20)
    pieces = [
        Piece("shade", regions.board, Fill("#05090c", 0.55), Layer.COVER, solid=True),
        Piece("dialog", panel, Panel(), Layer.COVER + 0.5),
        Piece(
            "dialog title",
            QRectF(inner.left(), inner.top(), inner.width(), 50),
            Label(title, 32, theme.GOLD, CENTRE),
            z,
        ),
        Piece(
            "dialog text",
            QRectF(inner.left(), inner.top() + 54, inner.width(), 62),
            Label(text, 15, theme.TEXT, CENTRE, bold=False),
            z,
        ),
    ]
    left = panel.center().x() - row / 2
    for index, ((label, action), width) in enumerate(zip(buttons, widths, strict=True)):
        face = Button(label, "plain" if index else "main")
        pieces.append(
            Piece(
                ("dialog button", index),
                QRectF(left, inner.bottom() - 42, width, 42),
                face,
                z,
                click=action,
            )
        )
        left += width + 10
    return pieces
