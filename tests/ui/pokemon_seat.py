"""The gestures for each move of Pokémon, and the scene held against the model."""

from collections import Counter

from playmat.engine.events import only
from playmat.engine.moves import DONE, NOTHING, YES
from playmat.language import tr
from playmat.pokemon import queries
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES
from playmat.pokemon.zones import OpenHand
from playmat.ui.faces.controls import Back, Button
from tests.ui.seat import Seat


class PokemonSeat(Seat):
    def pokemon(self, player, place):
        """Place 0 is the Active Spot."""
        return ("pokemon", self.model.sides[player].pokemon[place].spot)

    def make(self, move, *, by_clicks=False):
        """The gesture that a player would make for a move."""
        decision = self.match.game.decision
        player, side = decision.player, self.model.sides[decision.player]
        active = ("pokemon", side.active.spot) if side.active else ("active", player)
        carried = None
        if move.verb == "play":
            target = ("pokemon", move.spot) if move.spot != NOTHING else "table"
            card = self.model.cards[move.card]
            if card.in_play.kind == "pokemon" and move.spot == NOTHING:
                target = ("bench", player, len(side.bench)) if side.active else active
            carried = (("card", move.card), target)
        elif move.verb == "retreat" or decision.purpose == "promote":
            carried = (("pokemon", move.spot), active)
        elif decision.kind == "prize":
            carried = (("prize", player, move.value), ("hand", player))
        if carried is None:
            self.click(self._to_click(decision, move))
        elif not by_clicks:
            self.drag(*carried)
        else:
            self.click(carried[0])
            if self.match.game.over or self.match.game.decision is not decision:
                return
            self.click(carried[1])

    def _to_click(self, decision, move):
        if move.verb in ("ability", "attack", "stadium"):
            return ("move", move)
        if move.verb == "end":
            return self.button("End turn")
        if move == DONE:
            labels = ("Ready", "Done", "Take nothing", "Pick none")
            return next(key for label in labels for key in self.buttons(label))
        if decision.kind == "pokemon":
            return ("pokemon", move.spot)
        if decision.kind in ("cards", "attached"):
            in_tray = (item.piece.key for item in self.tray() if move.card in item.piece.cards)
            return next(in_tray, ("card", move.card))
        if decision.kind == "yes_no":
            first = decision.purpose == "go_first"
            return self.button(
                ("Go first" if first else "Yes")
                if move == YES
                else ("Go second" if first else "No")
            )
        return ("answer", decision.options.index(move))

    # The scene against the model, which is read here directly and not through a view.

    def assert_scene_is_model(self):
        model, items = self.model, self.items
        self.assert_at_rest()
        spots = {key[1] for key in items if key[0] == "pokemon"}
        assert spots == {pokemon.spot for pokemon in model.pokemon}
        face_up = set(model.stadium)
        for player, side in enumerate(model.sides):
            sees = bool(self.match.seating.audience & only(player))
            sees_hand = sees or isinstance(side.hand, OpenHand)
            count = Counter(key[0] for key in items if isinstance(key, tuple) and key[1] == player)
            assert count["hidden"] == (0 if sees_hand else len(side.hand))
            assert count["prize"] == len(side.prizes)
            assert items["deck count", player].face.text == tr("Deck {count}", count=len(side.deck))
            assert items["discard count", player].face.text == tr(
                "Discard {count}", count=len(side.discard)
            )
            assert items["discard", player].piece.cards == tuple(side.discard)
            face_up |= {*side.playing, *side.aside, *(side.hand if sees_hand else ())}
            for pokemon in side.pokemon:
                self._assert_pokemon_is_shown(pokemon, sees or model.turn > 0)
            bench = [items["pokemon", pokemon.spot].pos() for pokemon in side.bench]
            assert bench == sorted(bench, key=lambda place: place.x())
            assert len({place.y() for place in bench}) <= 1
            if side.active and bench:
                below = bench[0].y() > items["pokemon", side.active.spot].pos().y()
                assert below == (player == self.match.seating.near)
        shown = {key[1]: item.face.card for key, item in items.items() if key[0] == "card"}
        assert shown == {card: model.cards[card] for card in face_up}
        if self.match.decision and self.match.decision.top_level:
            for move in self.match.decision.options:
                if move.verb in ("attack", "ability") and isinstance(
                    items["move", move].face, Button
                ):
                    assert items["move", move].face.enabled

    def _assert_pokemon_is_shown(self, pokemon, seen):
        model, item = self.model, self.items["pokemon", pokemon.spot]
        if not seen:
            assert isinstance(item.face, Back)
            assert item.piece.about is None
            return
        held = [
            tr("{name} as Energy", name=card.name) if each in model.as_energy else card.name
            for each in pokemon.attached
            if "energy" not in model.printings[each].card.traits and (card := model.cards[each])
        ]
        assert (item.face.card, item.face.damage) == (pokemon.card, pokemon.damage)
        assert list(item.face.held) == held
        assert item.face.hp == queries.max_hp(model, pokemon)
        assert sorted(item.face.energy) == sorted(queries.energy(model, pokemon))
        assert sorted(item.piece.cards) == sorted(pokemon.stack + pokemon.attached)
        assert (
            item.rotation()
            == {None: 0, "asleep": -90, "paralyzed": 90, "confused": 180}[pokemon.turned]
        )
        markers = {
            each.face.text
            for key, each in self.items.items()
            if key[:2] == ("marker", pokemon.spot)
        }
        assert {each for each, name in CONDITION_NAMES.items() if str(name) in markers} == set(
            pokemon.conditions
        )
        badge = self.items.get(("damage", pokemon.spot))
        assert (badge.face.text if badge else "−0") == f"−{pokemon.damage}"
