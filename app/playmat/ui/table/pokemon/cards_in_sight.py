"""The pieces for one player's cards: Pokémon in play, the hand and the piles."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from playmat.engine.moves import NOTHING
from playmat.language import noun, tr
from playmat.pokemon.set_up import PRIZE_CARDS
from playmat.pokemon.view import PokemonView, SideView, View
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES
from playmat.ui import theme
from playmat.ui.faces.controls import Back, Chip, Label, Slot
from playmat.ui.faces.drawing import CENTRE, RIGHT, Face
from playmat.ui.faces.pokemon.badges import Badge
from playmat.ui.faces.pokemon.tiles import CardTile, PokemonTile, PrizeTile
from playmat.ui.faces.pokemon.whole_card import WholeCard
from playmat.ui.table.pieces import Command, Layer, Piece
from playmat.ui.table.pokemon.effects import badges, counts_as, held, in_words, whole_pokemon
from playmat.ui.table.pokemon.geometry import Geometry
from playmat.ui.table.pokemon.gestures import Gestures, spot_key

ANGLES = {"asleep": -90, "paralyzed": 90, "confused": 180}
_BADGE_PLACES = {0: (89, 31), -90: (33, -4), 90: (51, -4), 180: (89, 74)}
"""Where the damage lies on the Active Pokémon's art, for each way that the card is turned."""
_MARKERS = 6
_CONDITION_COLOURS = {
    "asleep": "#3d5a99",
    "burned": "#c8431c",
    "confused": "#a8367f",
    "paralyzed": "#8f6d00",
    "poisoned": "#6d2fa3",
}


@dataclass(frozen=True)
class SidePieces:
    view: View
    player: int
    name: str
    geometry: Geometry
    gestures: Gestures

    @property
    def side(self) -> SideView:
        return self.view.sides[self.player]

    def __iter__(self) -> Iterator[Piece]:
        yield from self._in_play()
        yield from self._hand()
        yield from self._prizes()
        yield from self._bans()
        yield from self._piles()

    def _in_play(self) -> Iterator[Piece]:
        side, player, geometry = self.side, self.player, self.geometry
        labelled = player == geometry.near
        if side.active:
            yield from self._pokemon(side.active, geometry.active(player), benched=False)
        else:
            yield Piece(
                ("active", player),
                geometry.active(player),
                Slot(tr("Active Spot")),
                Layer.SLOT,
                takes_drops=True,
            )
        size = max(side.bench_size, len(side.bench))
        for place in range(size):
            rect = geometry.bench(player, place, size)
            if place < len(side.bench):
                yield from self._pokemon(side.bench[place], rect, benched=True)
            else:
                slot = Slot(tr("Bench") if labelled and place == len(side.bench) else "")
                yield Piece(("bench", player, place), rect, slot, Layer.SLOT, takes_drops=True)

    def _pokemon(self, pokemon: PokemonView, rect: QRectF, *, benched: bool) -> Iterator[Piece]:
        key, cards = spot_key(pokemon.spot), (*reversed(pokemon.stack), *pokemon.attached)
        if pokemon.card == NOTHING:
            yield Piece(key, rect, Back(), cards=cards, takes_drops=True)
            return
        printing = counts_as(self.view, pokemon)
        own_name = self.view.cards[pokemon.card].card.name
        face = PokemonTile(
            printing.card.in_play,
            pokemon.hp,
            pokemon.damage,
            pokemon.energy,
            held(self.view, pokemon),
            len(pokemon.stack) - 1,
            printing.code,
            pokemon.types,
            own_name if pokemon.copy_of else "",
        )
        handling = self.gestures.pokemon(self.player, pokemon.spot, benched=benched)
        if not handling.keys() & {"click"} and len(cards) > 1 and not benched:
            handling["click"] = Command("open", key)
        angle = next((ANGLES[each] for each in pokemon.conditions if each in ANGLES), 0)
        yield Piece(
            key,
            rect,
            face,
            angle=angle,
            cards=cards,
            about=whole_pokemon(self.view, pokemon),
            takes_drops=True,
            **handling,
        )
        if pokemon.damage:
            across, down = (rect.width() - 37, 25) if benched else _BADGE_PLACES[angle]
            badge = QRectF(rect.left() + across, rect.top() + down, 42, 19)
            yield Piece(
                ("damage", pokemon.spot),
                badge,
                Chip(f"−{pokemon.damage}", theme.RED, edge="white"),
                Layer.MARKER,
                rides=key,
            )
        if pokemon.face_down:
            tag = QRectF(rect.center().x() - 36, rect.bottom() - 20, 72, 16)
            yield Piece(
                ("face down", pokemon.spot),
                tag,
                Chip(tr("face down"), theme.BLUE, size=10),
                Layer.MARKER,
                rides=key,
            )
        yield from self._bench_badge(pokemon, rect) if benched else self._markers(pokemon, rect)

    def _bench_badge(self, pokemon: PokemonView, rect: QRectF) -> Iterator[Piece]:
        """On the edge that faces the middle of the table."""
        top = rect.top() - 11 if self.player == self.geometry.near else rect.bottom() - 4
        for badge in badges(self.view, pokemon, 1):
            width = min(rect.width() + 4, badge.width(15))
            yield Piece(
                ("marker", pokemon.spot, 0),
                QRectF(rect.center().x() - width / 2, top, width, 15),
                badge,
                Layer.MARKER,
                rides=spot_key(pokemon.spot),
            )

    def _markers(self, pokemon: PokemonView, rect: QRectF) -> Iterator[Piece]:
        """Upright beside the Active Pokémon, however its card is turned."""
        faces: list[Face] = [
            Chip(str(CONDITION_NAMES[each]), _CONDITION_COLOURS[each], edge="white")
            for each in pokemon.conditions
        ]
        if ANGLES.keys() & set(pokemon.conditions):
            health = tr("{left}/{hp} HP", left=max(0, pokemon.hp - pokemon.damage), hp=pokemon.hp)
            faces.append(Chip(health, theme.GREEN, edge="white"))
        faces += badges(self.view, pokemon, _MARKERS - len(faces))
        step = min(24, (rect.height() + 3) / max(1, len(faces)))
        top = min(rect.top() + 30, rect.bottom() + 3 - step * len(faces))
        for index, face in enumerate(faces):
            width = min(130, face.width(step - 3)) if isinstance(face, Badge) else 84
            yield Piece(
                ("marker", pokemon.spot, index),
                QRectF(rect.left() - width + 4, top + index * step, width, step - 3),
                face,
                Layer.MARKER,
            )

    def _hand(self) -> Iterator[Piece]:
        hand, player, geometry, cards = self.side.hand, self.player, self.geometry, self.view.cards
        area = geometry.hand(player)
        yield Piece(("hand", player), area, Face(), Layer.SLOT, home=True)
        if player != geometry.near:
            count = QRectF(area.right() - 76, area.top(), 74, area.height())
            yield Piece(
                ("hand count", player),
                count,
                Label(tr("Hand {count}", count=len(hand)), align=RIGHT),
                Layer.SLOT,
            )
        if NOTHING in hand:
            for place in range(len(hand)):
                yield Piece(
                    ("hidden", player, place),
                    geometry.hand_card(player, place, len(hand), face_down=True),
                    Back(),
                    cards=(NOTHING,),
                )
            return
        for place, card in enumerate(sorted(hand, key=lambda card: cards[card].card.sort_key)):
            rect = geometry.hand_card(player, place, len(hand))
            face = CardTile(cards[card].card, code=cards[card].code)
            yield Piece(
                ("card", card),
                rect,
                face,
                cards=(card,),
                about=WholeCard(cards[card]),
                **self.gestures.hand_card(player, card),
            )

    def _prizes(self) -> Iterator[Piece]:
        side, player, geometry = self.side, self.player, self.geometry
        left = noun("1 Prize card left", "{count} Prize cards left", side.prizes)
        plate = geometry.name_plate(player)
        to_move = self.view.turn and self.view.player == player
        yield Piece(
            ("name", player),
            plate.adjusted(0, 0, 0, -16),
            Label(self.name, 14, theme.ACCENT if to_move else theme.TEXT),
            Layer.SLOT,
        )
        if self.view.turn:
            yield Piece(
                ("prize count", player), plate.adjusted(0, 18, 0, 0), Label(str(left)), Layer.SLOT
            )
        for place in range(max(PRIZE_CARDS, side.prizes)):
            rect = geometry.prize(player, place)
            if place < side.prizes:
                yield from self._prize(place, rect)
            else:
                yield Piece(("no prize", player, place), rect, Slot(), Layer.SLOT)

    def _prize(self, place: int, rect: QRectF) -> Iterator[Piece]:
        key, handling = ("prize", self.player, place), self.gestures.prize(self.player, place)
        if printing := self.view.cards.get(self.side.face_up_prizes[place]):
            yield Piece(key, rect, PrizeTile(printing.card), about=WholeCard(printing), **handling)
            return
        yield Piece(key, rect, Back(), **handling)
        # Such a question is answered with the number of a place.
        asked = self.gestures.decision
        if asked and asked.kind == "number" and asked.purpose in ("look", "turn_up"):
            tag = QRectF(rect.center().x() - 12, rect.center().y() - 12, 24, 24)
            number = Chip(str(place + 1), theme.GOLD, theme.INK, 14)
            yield Piece(("prize number", self.player, place), tag, number, Layer.MARKER)

    def _bans(self) -> Iterator[Piece]:
        bans = {str(felt.text): felt for felt in self.side.effects}
        for index, (text, felt) in enumerate(bans.items()):
            yield Piece(
                ("ban", self.player, index),
                self.geometry.player_effect(self.player, index, len(bans)),
                Chip(text, theme.FLAGGED, theme.ROSE, 11),
                Layer.MARKER,
                about=Label(in_words(felt), 16, theme.ROSE, CENTRE),
            )

    def _piles(self) -> Iterator[Piece]:
        side, player = self.side, self.player
        deck, discard = self.geometry.deck(player), self.geometry.discard(player)
        yield Piece(("deck", player), deck, Back(min(2, side.deck - 1)) if side.deck else Slot())
        key = ("discard", player)
        if side.discard:
            top = self.view.cards[side.discard[-1]]
            yield Piece(
                key,
                discard,
                CardTile(top.card, code=top.code),
                cards=side.discard,
                about=WholeCard(top),
                click=Command("open", key),
            )
        else:
            yield Piece(key, discard, Slot())
        for name, rect, text in (
            ("deck", deck, tr("Deck {count}", count=side.deck)),
            ("discard", discard, tr("Discard {count}", count=len(side.discard))),
        ):
            label = QRectF(rect.left() - 4, rect.bottom() + 5, rect.width() + 8, 16)
            yield Piece((f"{name} count", player), label, Label(text, align=CENTRE), Layer.SLOT)
