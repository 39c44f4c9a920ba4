"""The gestures for each move of Digi-Battle, and the scene held against the model."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from playmat.digibattle import power
from playmat.engine.events import only
from playmat.engine.moves import DONE
from playmat.language import tr
from tests.ui.seat import LEFT, Seat


class DigiSeat(Seat):
    def text(self, key):
        return self.items[key].face.text

    def make(self, move, *, by_clicks=False):
        """The gesture that a player would make for a move."""
        decision = self.match.game.decision
        player = decision.player
        if move == DONE or move.verb == "pass":
            self.click(
                next(key for key in self.items if key[0] == "button" and "Esc" not in key[1])
            )
        elif decision.kind == "draft":
            self.click(
                next(item.piece.key for item in self.tray() if move.card in item.piece.cards)
            )
        elif move.verb == "digivolve":
            key = ("card", move.card) if ("card", move.card) in self.items else ("prepared", player)
            self.click(key) if by_clicks else self.drag(key, ("duel", player))
        elif ("card", move.card) not in self.items:
            self.drag_from_hidden_hand(move.card, (self._zone(decision, move), player))
        elif by_clicks or decision.purpose == "target":
            self.click(("card", move.card))
        else:
            self.drag(("card", move.card), (self._zone(decision, move), player))

    def drag_from_hidden_hand(self, card, target):
        """Look at the hand to find the card, let go, and then drag its back."""
        viewport, first = self.table.viewport(), self.point(("hidden", self.model.player, 0))
        QTest.mousePress(viewport, LEFT, pos=first)
        place = self.point(("card", card))
        QTest.mouseRelease(viewport, LEFT, pos=first)
        assert ("card", card) not in self.items
        self.gestures += 1
        QTest.mousePress(viewport, LEFT, pos=place)
        QTest.mouseMove(viewport, place + QPoint(8, -20))
        self.drop(target)

    def _zone(self, decision, move):
        if "discard" in (move.verb, decision.purpose):
            return "offline"
        if move.verb == "swap" or decision.kind == "rookie":
            return "duel"
        return (
            "digivolve zone"
            if move.verb == "prepare" and self.model.cards[move.card].level
            else "port"
        )

    def assert_scene_is_model(self):
        model, items, decision = self.model, self.items, self.match.decision
        self.assert_at_rest()
        face_up = (
            {move.card for move in decision.options}
            if decision and decision.kind == "rookie"
            else set()
        )
        for player, side in enumerate(model.sides):
            secret = side.hand + side.rookie + side.prepared + side.prepared_option
            face_up |= {*side.duel[-1:], *side.port}
            backs = [
                key
                for key in items
                if key[0] in ("hidden", "new rookie", "prepared", "prepared option")
                and key[1] == player
            ]
            if self.match.seating.audience & only(player):
                face_up |= set(secret)
                assert not backs
            else:
                assert len(backs) == len(secret)
            assert self.text(("online count", player)) == tr(
                "Online {count}", count=len(side.online)
            )
            assert self.text(("offline count", player)).split(" +")[0] == tr(
                "Offline {count}", count=len(side.offline)
            )
            assert items["score track"].face.points[player] == side.points
            for zone, cards in (("duel", side.duel[-1:]), ("port", side.port)):
                assert all(
                    items[zone, player].piece.rect.contains(items["card", card].piece.rect)
                    for card in cards
                )
            if side.duel:
                sums = power.power(model, player)
                assert items["card", side.duel[-1]].face.attack == sums.colour
                assert [total for _, total in items["power", player].face.steps] == [
                    sums.base,
                    *(change.total for change in sums.changes),
                ]
        shown = {key[1]: item.face.card for key, item in items.items() if key[0] == "card"}
        assert shown == {card: model.cards[card] for card in face_up}
        glance = self.table.director.glance
        if not (glance.board_in_front or glance.question or glance.open_pile):
            assert {card for item in self.tray() for card in item.piece.cards} == set(
                model.pool if model.phase == "draft" and not self.match.game.over else ()
            )
