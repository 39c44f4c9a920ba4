"""What clicking or dragging each piece asks of the game, under the decision that is open."""

from collections.abc import Callable
from dataclasses import dataclass

from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import Move, Refusal
from playmat.language import tr, verbatim
from playmat.ui.table.pieces import Action, Command, Drag, Handling, Key, Mark, Moves


@dataclass(frozen=True)
class Gestures:
    view: View
    decision: Decision | None
    next_decision: Callable[[Move], Decision | None]

    def hand_card(self, player: int, card_id: int) -> Handling:
        decision = self.decision
        if decision is None or decision.player != player:
            return {}
        move, zone, hint = self._use_of(decision, card_id)
        if move in decision.picked:
            return {"mark": Mark.PICKED, "click": Command("unpick", move)}
        if not decision.allows(move):
            return {"mark": Mark.DIM, "drag": Drag(dict, lambda key: (move,))}
        misplaced = Command("explain", Refusal("D1", verbatim(hint)))
        handling: Handling = {
            "click": (move,),
            "drag": Drag(lambda: self._places(move, (zone, player)), lambda key: misplaced, hint),
        }
        if decision.kind != "discard":
            handling["mark"] = Mark.TARGET if decision.kind == "pick" else Mark.PLAYABLE
        return handling

    def laid_card(self, move: Move) -> Handling:
        """A card of a sealed choice can be taken back until Ready."""
        if self.decision is None or move not in self.decision.picked:
            return {}
        back = Command("unpick", move)
        return {
            "click": back,
            "drag": Drag(
                lambda: {"hand": back}, lambda key: (), tr("Drop it in your hand to take it back.")
            ),
        }

    def prepared_card(self, player: int) -> Handling:
        decision = self.decision
        if decision is None or decision.kind != "digivolve" or decision.player != player:
            return {}
        up, away = decision.options[0], Move("pass")
        targets: dict[Key, Action] = {("duel", player): (up,)} if up != away else {}

        def request(key: Key | None) -> Moves:
            return (away,) if key == ("offline", player) else ()

        return {
            "mark": Mark.PLAYABLE,
            "click": (up,),
            "drag": Drag(lambda: targets, request, tr("Drop it on your Digimon.")),
        }

    def card_in_play(self, player: int, card_id: int) -> Handling:
        """A Digimon or an option as a target, or a lasting option that may go Offline."""
        decision = self.decision
        if decision is None:
            return {}
        if decision.purpose == "target" and decision.allows(pick := Move("pick", card_id)):
            return {"mark": Mark.TARGET, "click": (pick,)}
        if decision.kind == "discard" and card_id in self.view.sides[decision.player].port:
            return self.hand_card(player, card_id)
        return {}

    def _use_of(self, decision: Decision, card_id: int) -> tuple[Move, str, str]:
        """The move that a card in hand stands for, the zone that it goes to, and a hint."""
        card = self.view.card(card_id)
        slots = {"name": card.name}
        to_port = tr("{name} goes in your Power Port.", **slots)
        to_offline = tr("Drop {name} on your Offline pile.", **slots)
        to_duel = tr("{name} goes in your Duel Zone.", **slots)
        match decision.kind:
            case "rookie":
                return Move("pick", card_id), "duel", to_duel
            case "discard":
                return Move("discard", card_id), "offline", to_offline
            case "prepare" if card.level == "rookie":
                return Move("swap", card_id), "duel", to_duel
            case "prepare" if card.level:
                return (
                    Move("prepare", card_id),
                    "digivolve zone",
                    tr("{name} goes in your Digivolve Zone.", **slots),
                )
            case "prepare":
                return Move("prepare", card_id), "port", to_port
            case "pick" if decision.purpose == "discard":
                return Move("pick", card_id), "offline", to_offline
            case "pick":
                return Move("pick", card_id), "port", to_port
        return Move("play", card_id), "port", to_port

    def _places(self, move: Move, zone: Key) -> dict[Key, Action]:
        """Where the next thing asked is a target, the card can be dropped straight on it."""
        places: dict[Key, Action] = {zone: (move,)}
        following = self.next_decision(move) if move.verb == "play" else None
        if following and following.purpose == "target":
            places |= {("card", pick.card): (move, pick) for pick in following.options}
        return places
