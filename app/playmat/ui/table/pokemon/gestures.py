"""What clicking or dragging each piece asks of the game, under the decision that is open."""

from dataclasses import dataclass

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.language import tr
from playmat.pokemon.cards import Card
from playmat.pokemon.view import View
from playmat.ui.table.board import Situation
from playmat.ui.table.pieces import Action, Command, Drag, Handling, Key, Mark, Moves

TABLE = "table"


def spot_key(spot: int) -> Key:
    return ("pokemon", spot)


def _spot_of(key: Key | None) -> int:
    match key:
        case ("pokemon", int(spot)):
            return spot
    return NOTHING


@dataclass(frozen=True)
class Gestures:
    situation: Situation
    view: View
    decision: Decision | None

    def hand_card(self, player: int, card_id: int) -> Handling:
        decision = self.decision
        if decision is None or decision.player != player:
            return {}
        if decision.kind in ("turn", "set_up"):
            return self._playing(decision, card_id)
        pick = Move("pick", card_id)
        if decision.kind != "cards" or decision.shown:
            return {"mark": Mark.DIM, "click": (pick,)}
        if pick in decision.picked:
            return {"mark": Mark.PICKED, "click": Command("unpick", pick)}
        if not decision.allows(pick):
            return {"mark": Mark.DIM, "click": (pick,)}
        return {
            "mark": Mark.TARGET,
            "click": (pick,),
            "drag": Drag(lambda: self._table_and_targets(pick), lambda key: (pick,)),
        }

    def pokemon(self, player: int, spot: int, *, benched: bool) -> Handling:
        decision = self.decision
        if decision is None:
            return {}
        active = self.view.sides[player].active
        active_key = spot_key(active.spot) if active else ("active", player)
        if decision.kind == "pokemon":
            pick = Move("pick", NOTHING, spot)
            if not decision.allows(pick):
                picked = pick in decision.picked
                return {"mark": Mark.PICKED} if picked else {"mark": Mark.DIM, "click": (pick,)}
            if decision.purpose in ("promote", "switch", "pull_in"):
                return {
                    "mark": Mark.TARGET,
                    "click": (pick,),
                    "drag": Drag(lambda: {active_key: (pick,)}, lambda key: ()),
                }
            return {"mark": Mark.TARGET, "click": (pick,)}
        if decision.kind == "attached" and decision.options[0].spot == spot:
            return {"mark": Mark.AIMED}
        if decision.kind == "turn" and benched and player == decision.player:
            retreat = (Move("retreat", NOTHING, spot),)
            targets = {active_key: retreat} if decision.allows(retreat[0]) else {}
            hint = tr("Put it in the Active Spot to retreat. Esc puts it back.")
            return {
                "drag": Drag(
                    lambda: targets,
                    lambda key: retreat if key in (active_key, None) else (),
                    hint,
                    careful=True,
                )
            }
        return {}

    def retreat_button(self) -> Drag:
        options = self.decision.options if self.decision else []
        targets: dict[Key, Moves] = {
            spot_key(move.spot): (move,) for move in options if move.verb == "retreat"
        }
        hint = tr("Click the Benched Pokémon that takes its place. Esc cancels.")
        return Drag(lambda: targets, lambda key: (Move("retreat", NOTHING, _spot_of(key)),), hint)

    def prize(self, player: int, place: int) -> Handling:
        decision = self.decision
        if decision is None or decision.kind != "prize" or decision.player != player:
            return {}
        take = (Move("pick", value=place),)
        return {
            "mark": Mark.TARGET,
            "click": take,
            "drag": Drag(
                lambda: {("hand", player): take}, lambda key: (), tr("Drop it in your hand.")
            ),
        }

    def found_card(self) -> Handling:
        """A card set aside can be dragged to the Pokémon that is to get it."""
        decision = self.decision
        if decision is None or decision.kind != "pokemon" or decision.purpose != "attach":
            return {}
        targets: dict[Key, Moves] = {
            spot_key(move.spot): (move,) for move in decision.options if move != DONE
        }
        return {
            "mark": Mark.PLAYABLE,
            "drag": Drag(lambda: targets, lambda key: (Move("pick", NOTHING, _spot_of(key)),)),
        }

    def _playing(self, decision: Decision, card_id: int) -> Handling:
        card, side = self.view.cards[card_id].card, self.view.sides[decision.player]
        play = Move("play", card_id)
        # Some Evolution cards may start the game, or go straight to the Bench.
        stands_alone = card.in_play.is_basic_pokemon or (card.stage > 0 and decision.allows(play))
        onto: dict[Key, Moves] = {}
        if card.needs_target:
            moves = [Move("play", card_id, pokemon.spot) for pokemon in side.pokemon]
            onto = {spot_key(move.spot): (move,) for move in moves if decision.allows(move)}
        if card.needs_target and not stands_alone:
            # With no Pokémon named, the one that it nearly fits gives the best reason.
            fitting = (
                each.spot
                for each in side.pokemon
                if not card.stage or self.view.cards[each.card].card.name == card.evolves_from
            )
            likeliest = NOTHING if onto else next(fitting, NOTHING)

            def request(key: Key | None) -> Moves:
                return (
                    Move("play", card_id, likeliest if _spot_of(key) == NOTHING else _spot_of(key)),
                )

            return {
                "mark": Mark.PLAYABLE if onto else Mark.DIM,
                "drag": Drag(lambda: onto, request, _hint(card)),
            }
        if not decision.allows(play):
            return {"mark": Mark.DIM, "drag": Drag(dict, lambda key: (play,))}
        if stands_alone:
            free = [
                ("bench", decision.player, place)
                for place in range(len(side.bench), side.bench_size)
            ]
            places: dict[Key, Moves] = dict.fromkeys(
                free if side.active else [("active", decision.player)], (play,)
            )
            places |= onto
            hint = _bench_hint(card) if side.active else tr("Drop it on the Active Spot.")

            def elsewhere(key: Key | None) -> Action:
                if side.active is None:
                    return Command("explain", tr("Your first Pokémon goes in the Active Spot."))
                if decision.kind == "set_up" and key == spot_key(side.active.spot):
                    return Command("explain", tr("To change your Active Pokémon, press Undo."))
                return (Move("play", card_id, _spot_of(key)),)

            return {"mark": Mark.PLAYABLE, "drag": Drag(lambda: places, elsewhere, hint)}
        direct = tr("Drop {name} on the table, or straight on a lit Pokémon.", name=card.name)
        return {
            "mark": Mark.PLAYABLE,
            "click": (play,),
            "drag": Drag(
                lambda: self._table_and_targets(play), lambda key: (play,), _hint(card), direct
            ),
        }

    def _table_and_targets(self, move: Move) -> dict[Key, Moves]:
        """Where the next thing asked is a Pokémon, the card can be dropped straight on it."""
        targets: dict[Key, Moves] = {TABLE: (move,)}
        following = self.situation.next_decision(move)
        if following and following.kind == "pokemon":
            targets |= {
                spot_key(pick.spot): (move, pick) for pick in following.options if pick != DONE
            }
        return targets


def _bench_hint(card: Card) -> str:
    return tr("Put {name} on your Bench. Esc puts it back.", name=card.name)


def _hint(card: Card) -> str:
    if card.stage:
        return tr(
            "Put {name} on your {earlier}. Esc puts it back.",
            name=card.name,
            earlier=card.evolves_from,
        )
    if card.needs_target:
        return tr("Put {name} on one of your Pokémon. Esc puts it back.", name=card.title)
    return tr("Drop {name} on the table to play it. Esc puts it back.", name=card.name)
