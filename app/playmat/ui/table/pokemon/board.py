"""The Pokémon board, put together."""

from collections import Counter
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF

from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.moves import NOTHING
from playmat.engine.sandbox import Place
from playmat.engine.table import Options
from playmat.language import noun, tr
from playmat.pokemon.cards import Card
from playmat.pokemon.view import View
from playmat.ui import theme
from playmat.ui.faces.controls import Fill, Slot
from playmat.ui.faces.drawing import Face
from playmat.ui.faces.emblems import Emblem
from playmat.ui.faces.pokemon.symbols import emblem
from playmat.ui.faces.pokemon.tiles import CardTile
from playmat.ui.faces.pokemon.whole_card import WholeCard
from playmat.ui.table.board import Situation, Spread, Tray, TrayCard
from playmat.ui.table.pieces import Key, Layer, Layout, Piece
from playmat.ui.table.pokemon import cues
from playmat.ui.table.pokemon.advice import advice, chips
from playmat.ui.table.pokemon.buttons import Buttons
from playmat.ui.table.pokemon.cards_in_sight import SidePieces
from playmat.ui.table.pokemon.choices import choice_tray
from playmat.ui.table.pokemon.effects import whole_pokemon
from playmat.ui.table.pokemon.geometry import Geometry
from playmat.ui.table.pokemon.gestures import TABLE, Gestures
from playmat.ui.table.pokemon.questions import question_pieces, stage_pieces
from playmat.ui.table.pokemon.spoken import spoken
from playmat.ui.table.tray import stacks


class PokemonBoard:
    pause = staticmethod(cues.pause)
    spoken = staticmethod(spoken)

    def spread(self, situation: Situation) -> Spread:
        view: View = situation.view
        decision, event = situation.decision, situation.event
        geometry = Geometry(situation.area, situation.near)
        gestures = Gestures(situation, view, decision)
        layout = Layout(_shared_pieces(view, geometry))
        for player, name in enumerate(situation.names):
            layout.pieces += SidePieces(view, player, name, geometry, gestures)
        spread = Spread(
            layout,
            _heading(view, situation),
            chips=chips(view),
            featured=_featured(view, situation),
        )
        spread.refusal_place = geometry.stage
        question, asked = None, ""
        if decision:
            layout.pieces += Buttons(view, decision, geometry, gestures)
            spread.advice = advice(view, decision)
            spread.tray = choice_tray(view, decision, situation.can_put_back)
            if not spread.tray and decision.kind not in ("turn", "set_up"):
                question, asked = decision, spread.advice
                if situation.shared_screen:
                    asked = tr(
                        "{player}: {prompt}", player=situation.names[decision.player], prompt=asked
                    )
        layout.pieces += (
            question_pieces(view, geometry, gestures, question, asked, situation.can_put_back)
            if question
            else stage_pieces(view, geometry, gestures)
        )
        if event and event.player != NOTHING:
            layout.pieces += list(cues.cue_pieces(view, event, layout.pieces))
            layout.source = geometry.zone(event.player, event.source)
            layout.destination = geometry.zone(event.player, event.destination)
        elif situation.last_move:
            layout.source = geometry.zone(situation.last_move.player, situation.last_move.source)
            layout.destination = geometry.deck(situation.near)
        return spread

    def pile(self, situation: Situation, key: Hashable) -> Tray | None:
        view: View = situation.view
        match key:
            case ("discard", int(player)):
                cards = sorted(
                    view.sides[player].discard, key=lambda card: view.cards[card].card.sort_key
                )
                size = noun("1 card", "{count} cards", len(cards))
                title = tr(
                    "Discard pile · {player} · {size}", player=situation.names[player], size=size
                )
            case ("pokemon", int(spot)) if pokemon := view.at(spot):
                cards = [*reversed(pokemon.stack), *pokemon.attached]
                title = tr("{name} and the cards on it", name=view.cards[pokemon.card].card.name)
            case _:
                return None
        return Tray(
            title, [TrayCard(view.cards[stack[0]], stack) for stack in stacks(cards, view.cards)]
        )

    def tile(self, printing: Printing[Card], copies: int = 1) -> Face:
        return CardTile(printing.card, copies, printing.code)

    def whole(self, printing: Printing[Card]) -> Face:
        return WholeCard(printing)

    def emblem(self, printing: Printing[Card]) -> Emblem:
        return emblem(printing.card)

    def place_of(self, situation: Situation, key: Key) -> Place | None:
        view: View = situation.view
        match key:
            case ("pokemon", int(spot)):
                owner = any(each.spot == spot for each in view.sides[1].pokemon)
                return Place(int(owner), "pokemon", spot)
            case ("active" | "bench" | "hand" | "deck" | "discard" as zone, int(player), *_):
                return Place(player, zone)
            case ("prize" | "no prize" | "hidden" as kind, int(player), _):
                return Place(player, "hand" if kind == "hidden" else "prizes")
        is_stadium = key in ("no stadium", *(("card", card) for card in view.stadium_cards))
        return Place(view.player, "stadium") if is_stadium else None

    def is_pile(self, place: Place) -> bool:
        return place.zone in ("deck", "discard", "prizes")

    def sequels(self, result: Result, options: Options) -> list[tuple[str, Options]]:
        is_classic = options.get("format") == "classic"
        label = tr("Play Sudden Death") if is_classic else tr("Play a tiebreaker")
        return [(label, {"tiebreaker": True})] if result.winner is None else []

    def showcase(self, deck: Sequence[Printing[Card]]) -> list[Printing[Card]]:
        copies = Counter(printing.card for printing in deck if printing.card.kind == "pokemon")
        best = sorted(copies, key=lambda card: -card.hp * (1 + card.stage) * min(2, copies[card]))
        return [Printing(card, card.printings[0]) for card in best[:3]]


def _shared_pieces(view: View, geometry: Geometry) -> list[Piece]:
    area = geometry.area
    left = geometry.stadium.right() + 14
    line = QRectF(left, geometry.middle, area.right() - left - 16, 1)
    pieces = [
        Piece(
            TABLE,
            geometry.table,
            Face(),
            Layer.AREA,
            takes_drops=True,
            beacon=("play here", Slot(tr("Play it here"))),
        ),
        Piece("play here", geometry.play_here, Face(), Layer.SLOT),
        Piece("halfway line", line, Fill(theme.OUTLINE, 0.3), Layer.AREA),
    ]
    if view.stadium == NOTHING and view.format != "classic":
        pieces.append(Piece("no stadium", geometry.stadium, Slot(tr("Stadium")), Layer.SLOT))
    return pieces + [
        Piece(
            ("card", card),
            geometry.stadium_card(index, len(view.stadium_cards)),
            CardTile(view.cards[card].card, code=view.cards[card].code),
            cards=(card,),
            about=WholeCard(view.cards[card]),
        )
        for index, card in enumerate(view.stadium_cards)
    ]


def _heading(view: View, situation: Situation) -> str:
    if not view.turn:
        return tr("Setting up")
    if view.result:
        return tr("Turn {turn} · Game over", turn=view.turn)
    if view.player == situation.near and not situation.shared_screen:
        return tr("Turn {turn} · Your turn", turn=view.turn)
    return tr("Turn {turn} · {player}", turn=view.turn, player=situation.names[view.player])


def _featured(view: View, situation: Situation) -> Face | None:
    """The card that an event or a question is about, or else the near Active Pokémon."""
    if event := situation.event:
        pokemon = view.at(event.spot)
        if pokemon and pokemon.card != NOTHING and event.kind != "attached":
            return whole_pokemon(view, pokemon)
        for card in (
            *view.sides[view.player].playing,
            *(event.cards if event.kind != "drew" else ()),
        ):
            if card in view.cards:
                return WholeCard(view.cards[card])
    if situation.decision and situation.decision.source in view.cards:
        return WholeCard(view.cards[situation.decision.source])
    active = view.sides[situation.near].active
    return whole_pokemon(view, active) if active and active.card != NOTHING else None
