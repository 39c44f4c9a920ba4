"""The pieces for one player: the zones, the power and the hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from playmat.digibattle.cards import ABILITY_NAMES
from playmat.digibattle.view import SideView, View
from playmat.engine.moves import NOTHING, Move
from playmat.language import all_of, tr
from playmat.ui import theme
from playmat.ui.faces.controls import Back, Chip, Label, Slot
from playmat.ui.faces.digibattle.cards import CardTile, WholeCard
from playmat.ui.faces.drawing import CENTRE, LEFT, RIGHT, Face
from playmat.ui.table.digibattle import outlook
from playmat.ui.table.digibattle.geometry import Geometry
from playmat.ui.table.digibattle.gestures import Gestures
from playmat.ui.table.digibattle.power_sums import power_piece
from playmat.ui.table.pieces import Command, Handling, Key, Layer, Piece
from playmat.ui.table.rows import card_in_rows


def fighting(view: View, player: int, *, with_notes: bool = False) -> WholeCard:
    side, other = view.sides[player], view.sides[1 - player]
    card = view.card(side.duel[-1])
    notes = []
    if with_notes and len(side.duel) > 1:
        notes.append(
            tr(
                "On top of {cards}.",
                cards=all_of([view.card(each).name for each in side.duel[-2::-1]]),
            )
        )
    if with_notes and side.deck and NOTHING not in side.hand:
        notes += outlook.on_top(view, player)
    beats = view.card(other.duel[-1]).level if other.duel else None
    return WholeCard(
        card,
        side.power.colour if side.power else None,
        beats,
        tuple(notes),
        0 if with_notes else len(side.duel) - 1,
    )


@dataclass(frozen=True)
class SidePieces:
    view: View
    player: int
    name: str
    near: bool
    may_peek: bool
    geometry: Geometry
    gestures: Gestures

    @property
    def side(self) -> SideView:
        return self.view.sides[self.player]

    def __iter__(self) -> Iterator[Piece]:
        yield from self._duel_zone()
        yield from self._digivolve_zone()
        yield from self._port()
        yield from self._piles()
        yield power_piece(self.view, self.player, self.geometry.power(self.player))
        yield from self._own_hand() if self.near else self._other_hand()

    def _laid(self, verb: str, *, digimon: bool = True) -> list[Move]:
        return [
            move
            for move in self.side.sealed
            if move.verb == verb and bool(self.view.card(move.card).level) == digimon
        ]

    def _face_down(self, key: Key, card: int, rect: QRectF, handling: Handling) -> Iterator[Piece]:
        """Its owner sees what it is."""
        if card == NOTHING:
            yield Piece(key, rect, Back(), cards=(card,), **handling)
            return
        yield Piece(
            ("card", card),
            rect,
            CardTile(self.view.card(card)),
            cards=(card,),
            about=WholeCard(self.view.card(card)),
            **handling,
        )
        tag = QRectF(rect.center().x() - 34, rect.top() + 39, 68, 16)
        yield Piece(
            ("face down", card),
            tag,
            Chip(tr("face down"), theme.BLUE, size=10),
            Layer.MARKER,
            rides=("card", card),
        )

    def _duel_zone(self) -> Iterator[Piece]:
        side, player, rect = self.side, self.player, self.geometry.duel(self.player)
        yield Piece(("duel", player), rect, Slot(tr("Duel Zone")), Layer.SLOT, takes_drops=True)
        if side.duel:
            top = side.duel[-1]
            handling = self.gestures.card_in_play(player, top)
            yield Piece(
                ("card", top),
                rect,
                fighting(self.view, player),
                cards=side.duel[::-1],
                about=fighting(self.view, player, with_notes=True),
                **handling,
            )
            if granted := [
                ABILITY_NAMES[each]
                for each in side.abilities
                if each not in self.view.card(top).abilities
            ]:
                tag = QRectF(rect.left() + 14, rect.top() + 52, rect.width() - 28, 18)
                yield Piece(
                    ("granted", player),
                    tag,
                    Chip(tr("Has {abilities}", abilities=all_of(granted)), theme.BLUE, size=11),
                    Layer.MARKER,
                )
        place = self.geometry.new_rookie(player) if side.duel else rect
        for card in side.rookie:
            yield from self._face_down(("new rookie", player), card, place, {})
        for move in self._laid("swap"):
            yield from self._face_down(
                ("new rookie", player), move.card, place, self.gestures.laid_card(move)
            )
        if side.duel and (side.rookie or self._laid("swap")):
            label = QRectF(place.left(), place.top() - 15, place.width(), 14)
            yield Piece(
                ("new rookie label", player),
                label,
                Label(tr("New Rookie"), 11, align=CENTRE),
                Layer.SLOT,
            )

    def _digivolve_zone(self) -> Iterator[Piece]:
        player, rect = self.player, self.geometry.digivolve_zone(self.player)
        yield Piece(
            ("digivolve zone", player),
            rect,
            Slot(tr("Digivolve Zone")),
            Layer.SLOT,
            takes_drops=True,
        )
        for card in self.side.prepared:
            yield from self._face_down(
                ("prepared", player), card, rect, self.gestures.prepared_card(player)
            )
        for move in self._laid("prepare"):
            yield from self._face_down(
                ("prepared", player), move.card, rect, self.gestures.laid_card(move)
            )

    def _port(self) -> Iterator[Piece]:
        side, player = self.side, self.player
        laid = self._laid("prepare", digimon=False)
        count = len(side.port) + len(side.prepared_option) + len(laid)
        yield Piece(
            ("port", player),
            self.geometry.port(player),
            Slot("" if count else tr("Power Port")),
            Layer.SLOT,
            takes_drops=True,
        )
        rects = (self.geometry.port_card(player, place, count) for place in range(count))
        for card in side.port:
            face, about = CardTile(self.view.card(card)), WholeCard(self.view.card(card))
            yield Piece(
                ("card", card),
                next(rects),
                face,
                cards=(card,),
                about=about,
                **self.gestures.card_in_play(player, card),
            )
        for card in side.prepared_option:
            yield from self._face_down(("prepared option", player), card, next(rects), {})
        for move in laid:
            yield from self._face_down(
                ("prepared option", player), move.card, next(rects), self.gestures.laid_card(move)
            )

    def _piles(self) -> Iterator[Piece]:
        side, player = self.side, self.player
        online, offline, key = (
            self.geometry.online(player),
            self.geometry.offline(player),
            ("offline", player),
        )
        going = len(self._going_offline())
        yield Piece(
            ("online", player), online, Back(min(2, side.online - 1)) if side.online else Slot()
        )
        if side.offline:
            top = self.view.card(side.offline[-1])
            yield Piece(
                key,
                offline,
                CardTile(top),
                cards=side.offline,
                about=WholeCard(top),
                click=Command("open", key),
                takes_drops=True,
            )
        else:
            yield Piece(key, offline, Slot(), takes_drops=True)
        for name, rect, text in (
            ("online", online, tr("Online {count}", count=side.online)),
            (
                "offline",
                offline,
                tr("Offline {count}", count=len(side.offline)) + (f" +{going}" if going else ""),
            ),
        ):
            label = QRectF(rect.left() - 5, offline.bottom() + 4, rect.width() + 10, 15)
            yield Piece((f"{name} count", player), label, Label(text, align=CENTRE), Layer.SLOT)

    def _own_hand(self) -> Iterator[Piece]:
        view, side, player = self.view, self.side, self.player
        yield Piece("hand", self.geometry.hand, Face(), Layer.SLOT, home=True)
        yield self._name_plate(self.geometry.other_hand(player), self.name)
        if NOTHING in side.hand:
            for place in range(len(side.hand)):
                rect = card_in_rows(self.geometry.hand, place, len(side.hand))
                yield Piece(
                    ("hidden", player, place), rect, Back(), cards=(NOTHING,), peeks=self.may_peek
                )
            if self.may_peek:
                tag = QRectF(0, 0, 300, 30)
                tag.moveCenter(self.geometry.hand.center())
                text = tr("{player}: press and hold to peek", player=self.name)
                yield Piece(
                    "peek",
                    tag,
                    Chip(text, theme.CHROME, theme.player_colour(player), 14, theme.OUTLINE),
                    Layer.MARKER,
                    peeks=True,
                )
            return
        cards = self._cards_at_hand()
        for place, card_id in enumerate(cards):
            card, rect = view.card(card_id), card_in_rows(self.geometry.hand, place, len(cards))
            if view.phase == "draft":
                yield Piece(("drafted", card_id), rect, CardTile(card), about=WholeCard(card))
                continue
            ahead = (
                outlook.at_set_up if view.phase == "rookie" and not side.hand else outlook.in_hand
            )(view, player, card)
            face, about = (
                CardTile(card, ahead.brief, ahead.ready),
                WholeCard(card, notes=ahead.notes),
            )
            yield Piece(
                ("card", card_id),
                rect,
                face,
                cards=(card_id,),
                about=about,
                **self.gestures.hand_card(player, card_id),
            )
            if card_id in self._going_offline():
                tag = QRectF(rect.left() + 4, rect.top() + 38, rect.width() - 8, 20)
                yield Piece(
                    ("going", card_id),
                    tag,
                    Chip(tr("to Offline"), theme.INK, size=11),
                    Layer.MARKER,
                )

    def _cards_at_hand(self) -> Sequence[int]:
        """The hand; before there is one, the cards drafted so far or the Rookies to choose from."""
        decision = self.gestures.decision
        if self.view.phase == "draft":
            return self._sorted(self.side.offline)
        if decision and decision.kind == "rookie":
            return self._sorted(move.card for move in decision.options)
        return self._unlaid()

    def _going_offline(self) -> list[int]:
        """Cards that are marked for it, as far as they can be seen."""
        decision = self.gestures.decision
        paying = decision.picked if decision and decision.purpose == "discard" else ()
        marked = [move.card for move in self.side.sealed if move.verb == "discard"]
        return marked + [move.card for move in paying if move.card in self.side.hand]

    def _unlaid(self) -> tuple[int, ...]:
        laid = {move.card for move in self.side.sealed if move.verb != "discard"}
        return self._sorted(card for card in self.side.hand if card not in laid)

    def _sorted(self, cards: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(cards, key=lambda card: self.view.card(card).sort_key))

    def _other_hand(self) -> Iterator[Piece]:
        hand, player, area = self.side.hand, self.player, self.geometry.other_hand(self.player)
        yield Piece(("other hand", player), area, Face(), Layer.AREA)
        if hand and NOTHING not in hand:
            hand = self._unlaid()
            for place, card in enumerate(hand):
                rect, face = (
                    card_in_rows(area, place, len(hand), narrowest=90),
                    CardTile(self.view.card(card)),
                )
                yield Piece(
                    ("card", card), rect, face, cards=(card,), about=WholeCard(self.view.card(card))
                )
            return
        yield self._name_plate(
            area, tr("{player} · hand {count}", player=self.name, count=len(hand))
        )
        step = min(22, 220 / max(1, len(hand)))
        for place in range(len(hand)):
            left = area.left() + place * step if player else area.right() - 28 - place * step
            yield Piece(
                ("hidden", player, place),
                QRectF(left, area.top() + 2, 28, 38),
                Back(),
                cards=(NOTHING,),
            )

    def _name_plate(self, area: QRectF, text: str) -> Piece:
        player = self.player
        if self.view.turn and self.view.first_player == player:
            text = tr("{player} · first", player=text)
        rect = area.adjusted(240, 14, 0, 0) if player else area.adjusted(0, 14, -240, 0)
        return Piece(
            ("name", player),
            rect,
            Label(text, 15, theme.player_colour(player), RIGHT if player else LEFT),
            Layer.SLOT,
        )
