"""The whole card, for the inspector, with its live values where it is in play."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from playmat.engine.cards import Printing
from playmat.language import Phrase, noun, tr
from playmat.pokemon.card_text import (
    ability_label,
    ability_texts,
    attack_texts,
    body_text,
    kind_line,
)
from playmat.pokemon.cards import RESISTANCE, Attack, Card
from playmat.pokemon.energy_types import TYPE_NAMES
from playmat.pokemon.view import PokemonView
from playmat.storage.pictures.albums import Wanted
from playmat.ui import theme
from playmat.ui.card_pictures.gallery import PicturedFace
from playmat.ui.faces.drawing import (
    RIGHT,
    TOP_LEFT,
    pill,
    text_height,
    text_width,
    write,
)
from playmat.ui.faces.emblems import paint_art, paint_badge
from playmat.ui.faces.paper import paint_note, paint_paper
from playmat.ui.faces.pictures import paint_close_up, paint_illustration
from playmat.ui.faces.pokemon.symbols import emblem, paint_units, type_emblem

_HEADING = 23
_LEAST_ART = 26
_MOST_ATTACKS = 3


@dataclass(frozen=True)
class _Section:
    text: str
    name: str = ""
    cost: str | None = None
    """None for an Ability, or where there is no name."""
    damage: str = ""
    highlighted: bool = False
    label: str = ""
    """What the card calls an Ability."""
    off: bool = False

    def height(self, width: float, size: int) -> float:
        heading = _HEADING if self.name else 0
        return (
            heading
            + text_height(self.text, width - 12 * self.highlighted, size)
            + 6
            + 6 * self.highlighted
        )


@dataclass(frozen=True)
class WholeCard(PicturedFace):
    printing: Printing[Card]
    live: PokemonView | None = None
    notes: tuple[str, ...] = ()
    """What is attached to it and what is in force on it."""
    radius = 12

    @property
    def wanted(self) -> Wanted:
        return Wanted("pokemon", self.printing.card.printings, self.printing.code)

    @property
    def _types(self) -> tuple[str, ...]:
        return self.live.types if self.live else ()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card = self.printing.card
        # A print knows nothing of damage, changed costs or what is in force.
        if not (self.live or self.notes) and paint_close_up(painter, self.wanted, rect):
            return
        paint_paper(painter, rect, self.radius)
        inner = rect.adjusted(11, 7, -11, -7)
        self._paint_head(painter, inner)
        inner.setTop(inner.top() + 43)
        inner.setBottom(self._paint_foot(painter, inner))
        sections, width = self._sections(), inner.width()
        for size in range(13 if card.kind == "pokemon" else 15, 6, -1):
            needed = sum(section.height(width, size) for section in sections)
            if needed + _LEAST_ART + 6 <= inner.height():
                break
        art = min(inner.height() - needed - 6, 150 if sections else inner.height())
        window = QRectF(inner.left(), inner.top(), width, art)
        if art >= 8 and not paint_illustration(painter, self.wanted, window):
            paint_art(painter, emblem(card, self._types), card.name, window)
        top = inner.top() + max(0, art) + 6
        for index, section in enumerate(sections):
            height = section.height(width, size)
            if index and section.name:
                painter.fillRect(
                    QRectF(inner.left(), top - 2, width, 0.8), QColor(theme.PAPER_LINE)
                )
            _paint_section(painter, section, QRectF(inner.left(), top, width, height), size)
            top += height

    def _sections(self) -> list[_Section]:
        card, live = self.printing.card, self.live
        sections = [_Section(text)] if (text := str(body_text(card))) else []
        off = bool(live and live.abilities_off)
        label = tr("Switched off") if off else str(ability_label(card))
        sections += [
            _Section(str(text), name, label=label, off=off) for name, text in ability_texts(card)
        ]
        costs = {attack.name: attack.cost for attack in live.attacks} if live else {}
        sections += [
            _Section(
                str(text), attack.name, costs.get(attack.name, attack.cost), attack.printed_damage
            )
            for attack, text in self._attacks()
        ]
        return sections + (
            [_Section("\n".join(self.notes), highlighted=True)] if self.notes else []
        )

    def _attacks(self) -> list[tuple[Attack, Phrase]]:
        """Its own, and those that it is granted while there is room for them."""
        own = attack_texts(self.printing.card)
        granted = [
            each for card in (self.live.lenders if self.live else ()) for each in attack_texts(card)
        ]
        return own + granted if len(own + granted) <= _MOST_ATTACKS else own

    def _paint_head(self, painter: QPainter, inner: QRectF) -> None:
        card, live = self.printing.card, self.live
        write(
            painter,
            QRectF(inner.left(), inner.top(), inner.width(), 14),
            str(kind_line(card)),
            10,
            emblem(card).ink,
            bold=True,
        )
        title = QRectF(inner.left(), inner.top() + 13, inner.width() - 24, 28)
        emblems = [type_emblem(each) for each in self._types] or [emblem(card)]
        for index, each in enumerate(reversed(emblems)):
            centre = QPointF(inner.right() - 10 - 21 * index, title.center().y())
            paint_badge(painter, each, centre, 10)
        title.setRight(title.right() - 21 * (len(emblems) - 1))
        if card.hp:
            hp = tr("{hp} HP", hp=live.hp if live else card.hp)
            if live and live.damage:
                hp = tr("{left}/{hp} HP", left=max(0, live.hp - live.damage), hp=live.hp)
            write(painter, title, hp, 14, theme.INK, bold=True, align=RIGHT)
            title.setRight(title.right() - text_width(hp, 14, True) - 6)
        write(painter, title, card.title, 20, theme.INK, bold=True)

    def _paint_foot(self, painter: QPainter, inner: QRectF) -> float:
        """Gives the height at which the foot begins."""
        card, live = self.printing.card, self.live
        last = QRectF(inner.left(), inner.bottom() - 15, inner.width(), 15)
        write(
            painter,
            last,
            " · ".join(filter(None, (self.printing.code, card.mark))),
            10,
            theme.SOFT_INK,
            align=RIGHT,
        )
        last.setWidth(last.width() - 80)
        if card.kind != "pokemon" and not live:
            rule = {
                "supporter": tr("One Supporter a turn"),
                "stadium": tr("One Stadium a turn"),
                "tool": tr("One Tool a Pokémon"),
                "item": tr("Any number a turn"),
            }
            write(
                painter,
                last,
                rule.get(card.kind, tr("Attach one Energy a turn")),
                11,
                theme.SOFT_INK,
            )
            return last.top() - 4
        prizes = noun("Gives up 1 Prize card", "Gives up {count} Prize cards", card.prizes)
        if card.kind == "pokemon":
            write(painter, last, str(prizes), 11, theme.SOFT_INK)
        now = live if live and not live.face_down else card
        weakness, resistance = now.weakness, now.resistance
        facts = [
            tr("Weak to {type} ×2", type=TYPE_NAMES[weakness]) if weakness else tr("No Weakness")
        ]
        if resistance:
            facts.append(
                tr("Resists {type} −{amount}", type=TYPE_NAMES[resistance], amount=RESISTANCE)
            )
        facts.append(
            tr(
                "Retreat {cost}",
                cost=live.retreat_cost if live and not live.face_down else card.retreat,
            )
        )
        height = 26 if resistance else 16
        write(
            painter,
            QRectF(inner.left(), last.top() - height, inner.width(), height),
            " · ".join(facts),
            11,
            theme.INK,
            bold=True,
        )
        return last.top() - height - 2


def _paint_section(painter: QPainter, section: _Section, rect: QRectF, size: int) -> None:
    if section.highlighted:
        paint_note(painter, rect, section.text, size)
        return
    if section.name:
        row = QRectF(rect.left(), rect.top(), rect.width(), _HEADING)
        lead = QRectF(row.left(), row.center().y() - 8, 52, 16)
        if section.cost is None:
            lead.setWidth(max(52, text_width(section.label, 10, True) + 12))
            pill(
                painter, lead, section.label, theme.SOFT_INK if section.off else theme.RED, size=10
            )
        else:
            lead.setWidth(max(52, min(4, len(section.cost)) * 17))
            paint_units(painter, section.cost, lead)
            write(painter, row, section.damage, 16, theme.INK, bold=True, align=RIGHT)
        row.adjust(lead.width() + 6, 0, -text_width(section.damage, 16, True) - 4, 0)
        write(
            painter,
            row,
            section.name,
            14,
            theme.INK if section.cost is not None or section.off else theme.RED,
            bold=True,
        )
        rect = rect.adjusted(0, _HEADING, 0, 0)
    write(
        painter,
        rect,
        section.text,
        size,
        theme.SOFT_INK if section.name else theme.INK,
        align=TOP_LEFT,
        least=7,
    )
