"""The Digi-Battle board, put together."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from playmat.digibattle.cards import Card
from playmat.digibattle.view import View
from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.moves import NOTHING, Move
from playmat.engine.sandbox import Place
from playmat.engine.table import Options
from playmat.language import noun, tr
from playmat.ui import theme
from playmat.ui.faces.controls import Button, Chip, Label, Panel
from playmat.ui.faces.digibattle.cards import CardTile, WholeCard
from playmat.ui.faces.digibattle.sums import ScoreTrack
from playmat.ui.faces.digibattle.symbols import emblem
from playmat.ui.faces.drawing import Face, text_width
from playmat.ui.faces.emblems import Emblem
from playmat.ui.table.board import Situation, Spread, Tray, TrayCard
from playmat.ui.table.digibattle.advice import Advice, advise
from playmat.ui.table.digibattle.cards_in_sight import SidePieces, fighting
from playmat.ui.table.digibattle.geometry import Geometry
from playmat.ui.table.digibattle.gestures import Gestures
from playmat.ui.table.digibattle.spoken import spoken
from playmat.ui.table.pieces import Command, Key, Layer, Layout, Mark, Piece

_ALWAYS = {
    "coin": 750,
    "picks_first": 900,
    "goes_first": 900,
    "turned_up": 600,
    "turn": 750,
    "swapped": 800,
    "duel_won": 1700,
    "duel_tied": 1500,
    "duel_stopped": 1300,
    "scored": 1000,
    "fell_back": 800,
    "milled": 800,
    "reshuffle": 1200,
    "expired": 800,
    "discarded": 450,
    "drew": 300,
}
_COMPUTERS = {
    "drafted": 450,
    "revealed_option": 700,
    "digivolved": 1000,
    "paid": 600,
    "partnered": 700,
    "gave_up": 800,
    "played": 1200,
    "voided": 800,
    "passed": 700,
    "stayed": 500,
}


_ZONES = {
    "duel": "duel",
    "digivolve zone": "prepared",
    "prepared": "prepared",
    "prepared option": "prepared_option",
    "port": "port",
    "online": "online",
    "offline": "offline",
    "hidden": "hand",
    "other hand": "hand",
}
"""By the keys of their pieces."""


class DigiBoard:
    spoken = staticmethod(spoken)

    def spread(self, situation: Situation) -> Spread:
        view: View = situation.view
        decision, event = situation.decision, situation.event
        geometry, gestures = (
            Geometry(situation.area),
            Gestures(view, decision, situation.next_decision),
        )
        near = view.player if view.phase == "draft" and situation.shared_screen else situation.near
        track = ScoreTrack(
            situation.names, (view.sides[0].points, view.sides[1].points), view.options.target_score
        )
        layout = Layout([Piece("score track", geometry.score_track, track, Layer.SLOT)])
        for player, name in enumerate(situation.names):
            layout.pieces += SidePieces(
                view, player, name, player == near, situation.may_peek, geometry, gestures
            )
        spread = Spread(
            layout,
            tr("Duel {number}", number=view.turn) if view.turn else tr("Setting up"),
            chips=_phases(view),
        )
        spread.refusal_place = geometry.strip.adjusted(0, 0, -190, 0)
        if view.sides[near].duel:
            spread.featured = fighting(view, near, with_notes=True)
        if event and event.cards and event.kind != "drew" and event.cards[-1] in view.cards:
            spread.featured = WholeCard(view.card(event.cards[-1]))
        advice = Advice(situation.latest)
        if decision:
            advice = advise(view, decision)
            spread.advice = (
                tr("Press and hold your hand, or hold P, to see it. Drag from there to play.")
                if situation.may_peek and NOTHING in view.sides[near].hand
                else str(decision.prompt)
            )
            if view.phase in ("discard", "prepare") and view.turn:
                spread.advice = (
                    situation.recall(("duel_won", "duel_tied", "duel_stopped")) or spread.advice
                )
            if situation.shared_screen:
                advice = replace(
                    advice,
                    wanted=tr(
                        "{player}: {prompt}",
                        player=situation.names[decision.player],
                        prompt=advice.wanted,
                    ),
                )
            if situation.can_put_back:
                advice.buttons.append((tr("Put back (Esc)"), Command("escape"), "plain"))
        if view.phase == "draft":
            spread.tray = _draft(view, near, decision, advice.wanted)
        else:
            layout.pieces += _strip(geometry.strip, advice)
        if event and event.kind == "scored":
            tag = geometry.duel(event.player).adjusted(43, 58, -43, -150)
            layout.pieces.append(
                Piece(
                    "cue",
                    tag,
                    Chip(f"+{event.amount}", theme.GOLD, theme.INK, 30, "white"),
                    Layer.CUE,
                )
            )
        if (moved := event or situation.last_move) and moved.player != NOTHING:
            layout.source = geometry.zone(moved.player, moved.source, near)
            layout.destination = (
                geometry.zone(moved.player, moved.destination, near) if event else None
            )
        return spread

    def pile(self, situation: Situation, key: Hashable) -> Tray | None:
        view: View = situation.view
        match key:
            case ("offline", int(player)):
                cards = sorted(
                    view.sides[player].offline, key=lambda card: view.card(card).sort_key
                )
                size = noun("1 card", "{count} cards", len(cards))
                title = tr("Offline · {player} · {size}", player=situation.names[player], size=size)
                return Tray(title, [TrayCard(view.cards[card], (card,)) for card in cards])
        return None

    def tile(self, printing: Printing[Card], copies: int = 1) -> Face:
        return CardTile(printing.card)

    def whole(self, printing: Printing[Card]) -> Face:
        return WholeCard(printing.card)

    def emblem(self, printing: Printing[Card]) -> Emblem:
        return emblem(printing.card)

    def place_of(self, situation: Situation, key: Key) -> Place | None:
        match key:
            case "hand":
                return Place(situation.near, "hand")
            case (str(kind), int(player), *_) if kind in _ZONES:
                return Place(player, _ZONES[kind])
            case ("card", int(card)):
                sides = enumerate(situation.view.sides)
                return next((Place(at, "duel") for at, side in sides if card in side.duel), None)
        return None

    def is_pile(self, place: Place) -> bool:
        return place.zone in ("online", "offline")

    def pause(self, event: Event, by_computer: bool) -> int:
        return _ALWAYS.get(event.kind) or (_COMPUTERS.get(event.kind, 0) if by_computer else 0)

    def sequels(self, result: Result, options: Options) -> list[tuple[str, Options]]:
        return []

    def showcase(self, deck: Sequence[Printing[Card]]) -> list[Printing[Card]]:
        digimon = [printing for printing in deck if printing.card.level]
        return sorted(digimon, key=lambda printing: -printing.card.rank)[:3]


def _phases(view: View) -> list[tuple[str, bool]]:
    if view.turn:
        names = {
            "digivolve": tr("Digivolve"),
            "battle": tr("Battle"),
            "discard": tr("Regroup: draw"),
            "prepare": tr("Regroup: prepare"),
        }
    else:
        names = ({"draft": tr("Draft")} if view.options.draft else {}) | {
            "rookie": tr("Choose a Rookie"),
            "prepare": tr("Prepare"),
        }
    return [
        (f"›\xa0{name}" if phase == view.phase else name, phase == view.phase)
        for phase, name in names.items()
    ]


def _draft(view: View, player: int, decision: Decision | None, title: str) -> Tray:
    picks = [view.card(card) for card in view.sides[player].offline]
    names = {card.name for card in picks}
    bases = {way.from_ for card in picks for way in card.digivolves}
    if picks and decision:
        title = tr("{prompt} A green edge fits your picks.", prompt=title)

    def stack(card: int) -> TrayCard:
        pick = Move("pick", card)
        fits = view.card(card).name in bases or any(
            way.from_ in names for way in view.card(card).digivolves
        )
        refused = decision is not None and not decision.allows(pick)
        return TrayCard(
            view.cards[card],
            (card,),
            (pick,),
            Mark.DIM if refused else Mark.PLAYABLE if fits else Mark.NONE,
        )

    return Tray(
        title,
        [stack(card) for card in sorted(view.pool, key=lambda card: view.card(card).sort_key)],
    )


def _strip(strip: QRectF, advice: Advice) -> Iterator[Piece]:
    yield Piece("strip", strip, Panel(0.85), Layer.SLOT)
    right = strip.right() - 9
    for label, action, tone in advice.buttons:
        width = max(110, text_width(label, 15, True) + 32)
        right -= width
        yield Piece(
            ("button", label),
            QRectF(right, strip.top() + 9, width, 40),
            Button(label, tone, size=15),
            click=action,
            final=True,
        )
        right -= 8
    text = QRectF(strip.left() + 16, strip.top() + 6, right - strip.left() - 22, 46)
    yield Piece(
        "wanted",
        text.adjusted(0, 0, 0, -21 if advice.detail else 0),
        Label(advice.wanted, 16, theme.ACCENT),
    )
    if advice.detail:
        colour = theme.ROSE if advice.warning else theme.TEXT
        yield Piece(
            "detail",
            text.adjusted(0, 24, 0, 0),
            Label(advice.detail, 14, colour, bold=advice.warning),
        )
