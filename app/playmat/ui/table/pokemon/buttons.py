"""Attacks, Abilities, retreating and ending the turn, as buttons by the cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSizeF

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.language import tr
from playmat.pokemon.attacks import Forecast
from playmat.pokemon.card_text import ability_label
from playmat.pokemon.cards import Card
from playmat.pokemon.legal import END_TURN, USE_STADIUM
from playmat.pokemon.view import PokemonView, View
from playmat.ui import theme
from playmat.ui.faces.controls import Button, Chip, Tone
from playmat.ui.faces.pokemon.tiles import AttackButton
from playmat.ui.table.pieces import Layer, Piece
from playmat.ui.table.pokemon.effects import card_with_attack, counts_as, whole_pokemon
from playmat.ui.table.pokemon.geometry import Geometry
from playmat.ui.table.pokemon.gestures import Gestures, spot_key


class _IdleChip(Chip):
    """Tab passes over it, and a screen reader says that it can't be used."""

    enabled = False


def attack_button(
    view: View, decision: Decision, move: Move, forecast: Forecast, owner: PokemonView
) -> Piece:
    """Still to be given its place."""
    if forecast.may_be_more:
        damage = f"{forecast.damage}+" if forecast.damage else forecast.printed
    else:
        damage = str(forecast.damage) if forecast.damage or forecast.printed else ""
    # A copied attack is paid for already.
    cost = forecast.cost if move.spot == NOTHING else ""
    room = min(4, max(len(each.cost) for each in owner.attacks)) if move.spot == NOTHING else 0
    face = AttackButton(
        forecast.name, cost, damage, forecast.knocks_out, decision.allows(move), room
    )
    about = card_with_attack(view, owner, forecast.name)
    return Piece(("move", move), QRectF(), face, about=about, click=(move,), final=True)


def _use(card: Card, name: str) -> str:
    """A Trainer that is in play as a Pokémon has no Ability; its own text discards it."""
    if name == card.name:
        return tr("Discard {name}", name=name)
    return tr("{kind}: {name}", kind=ability_label(card), name=name)


@dataclass(frozen=True)
class Buttons:
    view: View
    decision: Decision
    geometry: Geometry
    gestures: Gestures

    def __iter__(self) -> Iterator[Piece]:
        decision = self.decision
        active = self.view.sides[decision.player].active
        if decision.kind == "set_up" and DONE in decision.options:
            yield Piece(
                "ready", self.geometry.end_turn, Button(tr("Ready"), "main", size=15), click=(DONE,)
            )
        elif decision.kind == "turn" and active:
            yield from self._beside_active(active)
            yield from self._under_cards()
            tone: Tone = "main" if len(decision.options) == 1 else "outline"
            yield Piece(
                "end turn",
                self.geometry.end_turn,
                Button(tr("End turn"), tone, size=15),
                click=(END_TURN,),
                final=True,
            )

    def _beside_active(self, active: PokemonView) -> Iterator[Piece]:
        abilities = [ability for ability in active.abilities if ability.announced]
        count = len(abilities) + len(active.attacks) + 1
        rects = (self.geometry.button(index, count) for index in range(count))
        about, card = whole_pokemon(self.view, active), counts_as(self.view, active).card
        for ability in abilities:
            move = Move("ability", NOTHING, active.spot, ability.name)
            if active.abilities_off and ability.name in {each.name for each in card.abilities}:
                label = tr("{name} · switched off", name=ability.name)
            elif ability.used:
                label = tr("{name} · used", name=ability.name)
            else:
                label = _use(card, ability.name)
            face = Button(label, "warning", self.decision.allows(move))
            yield Piece(("move", move), next(rects), face, about=about, click=(move,))
        for forecast in active.attacks:
            move = Move("attack", value=forecast.name)
            button = attack_button(self.view, self.decision, move, forecast, active)
            yield replace(button, rect=next(rects))
        rect = next(rects)
        rect.setSize(rect.size().boundedTo(QSizeF(124, 30)))
        allowed = any(move.verb == "retreat" for move in self.decision.options)
        face = Button(tr("Retreat ({cost})", cost=active.retreat_cost), "outline", allowed, 13)
        yield Piece(
            "retreat", rect, face, about=about, drag=self.gestures.retreat_button(), movable=False
        )

    def _under_cards(self) -> Iterator[Piece]:
        player = self.decision.player
        side = self.view.sides[player]
        for place, pokemon in enumerate(side.bench):
            card = self.geometry.bench(player, place, max(side.bench_size, len(side.bench)))
            abilities = [ability for ability in pokemon.abilities if ability.announced]
            for index, ability in enumerate(abilities):
                move = Move("ability", NOTHING, pokemon.spot, ability.name)
                width = (card.width() + 2) / len(abilities)
                rect = QRectF(card.left() - 1 + index * width, card.bottom() - 3, width, 19)
                about = whole_pokemon(self.view, pokemon)
                is_own_text = ability.name == self.view.cards[pokemon.card].card.name
                yield Piece(
                    ("move", move),
                    rect,
                    self._chip(tr("Discard") if is_own_text else ability.name, move),
                    Layer.MARKER,
                    about=about,
                    click=(move,),
                    rides=spot_key(pokemon.spot),
                )
        if (
            self.view.stadium != NOTHING
            and self.view.cards[self.view.stadium].card.script.announced
        ):
            card = self.geometry.stadium
            rect = QRectF(card.left(), card.bottom() + 5, card.width(), 22)
            yield Piece(
                ("move", USE_STADIUM),
                rect,
                self._chip(tr("Use Stadium"), USE_STADIUM),
                Layer.MARKER,
                click=(USE_STADIUM,),
            )

    def _chip(self, label: str, move: Move) -> Chip:
        return (
            Chip(label, theme.RED, size=11, edge="white")
            if self.decision.allows(move)
            else _IdleChip(label, theme.HOVERED, theme.QUIET, 11)
        )
