"""Where everything lies on the Digi-Battle board.

The players face each other from left and right and never change sides. Only the hand at the
bottom changes hands.
"""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from playmat.ui.table.rows import card_in_rows, hand_area, spare_height


@dataclass(frozen=True)
class Geometry:
    area: QRectF

    def _place(self, player: int, inset: float, top: float, width: float, height: float) -> QRectF:
        """`inset` is the distance from the middle of the board to the rectangle's inner edge."""
        middle = self.area.center().x()
        left = middle + inset if player else middle - inset - width
        return QRectF(left, self.area.top() + spare_height(self.area) / 2 + top, width, height)

    @property
    def score_track(self) -> QRectF:
        return self._place(0, -481, 6, 962, 46)

    def other_hand(self, player: int) -> QRectF:
        return self._place(player, 8, 57, 473, 41)

    def power(self, player: int) -> QRectF:
        return self._place(player, 5, 106, 146, 256)

    def duel(self, player: int) -> QRectF:
        return self._place(player, 160, 106, 206, 256)

    def digivolve_zone(self, player: int) -> QRectF:
        return self._place(player, 379, 106, 102, 134)

    def new_rookie(self, player: int) -> QRectF:
        """Across the corner of the Rookie that it will replace."""
        return self._place(player, 379, 262, 102, 100)

    def port(self, player: int) -> QRectF:
        return self._place(player, 5, 372, 328, 92)

    def port_card(self, player: int, place: int, count: int) -> QRectF:
        return card_in_rows(
            self.port(player).adjusted(3, 6, -3, -6), place, count, widest=92, narrowest=62
        )

    def offline(self, player: int) -> QRectF:
        return self._place(player, 343, 372, 68, 75)

    def online(self, player: int) -> QRectF:
        return self._place(player, 423, 372, 56, 73)

    @property
    def strip(self) -> QRectF:
        """Says what is wanted now, and holds the buttons for it."""
        return self._place(0, -481, 474, 962, 58)

    @property
    def hand(self) -> QRectF:
        return hand_area(self.area)

    def zone(self, player: int, name: str, near: int) -> QRectF | None:
        hand = self.hand if player == near else self.other_hand(player)
        places = {
            "online": self.online(player),
            "offline": self.offline(player),
            "hand": hand,
            "prepared": self.digivolve_zone(player),
        }
        return places.get(name)
