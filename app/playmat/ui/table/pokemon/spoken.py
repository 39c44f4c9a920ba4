"""The Pokémon board in words, for a screen reader."""

from playmat.engine.moves import NOTHING
from playmat.language import noun, tr
from playmat.pokemon.energy_types import describe_units
from playmat.pokemon.narration import listed
from playmat.pokemon.view import PokemonView, View
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES
from playmat.ui.faces.controls import Chip
from playmat.ui.faces.pokemon.tiles import AttackButton
from playmat.ui.table.board import Situation
from playmat.ui.table.pieces import Piece
from playmat.ui.table.pokemon.effects import guises


def spoken(situation: Situation, piece: Piece) -> str:
    view: View = situation.view
    names = situation.names
    if isinstance(piece.face, AttackButton):
        return _attack(piece.face)
    match piece.key:
        case ("pokemon", int(spot)) if pokemon := view.at(spot):
            owner = int(pokemon in view.sides[1].pokemon)
            place = tr("Active Spot") if view.sides[owner].active is pokemon else tr("Bench")
            return f"{_pokemon(view, pokemon)}. {place}, {names[owner]}"
        case ("card", int(card)):
            holders = [
                name for name, side in zip(names, view.sides, strict=True) if card in side.hand
            ]
            place = tr("Stadium") if card in view.stadium_cards else tr("Being played")
            place = tr("Hand, {player}", player=holders[0]) if holders else place
            return f"{view.cards[card].card.title}. {place}"
        case ("prize", int(player), int(place)):
            slots = {
                "number": place + 1,
                "count": view.sides[player].prizes,
                "player": names[player],
            }
            prize = tr("Prize card {number} of {count}, {player}", **slots)
            face_up = view.cards.get(view.sides[player].face_up_prizes[place])
            return f"{face_up.card.title}. {prize}" if face_up else prize
        case ("active" | "bench" as zone, int(player), *_):
            place = tr("Active Spot") if zone == "active" else tr("Bench")
            return tr("{place}, {player}: empty", place=place, player=names[player])
        case ("deck" | "discard" | "hand" as zone, int(player)):
            side = view.sides[player]
            title, count = {
                "deck": (tr("Deck"), side.deck),
                "discard": (tr("Discard pile"), len(side.discard)),
                "hand": (tr("Hand"), len(side.hand)),
            }[zone]
            return f"{title}, {names[player]}: {noun('1 card', '{count} cards', count)}"
        case ("ban", int(player), _) if isinstance(piece.face, Chip):
            return tr("{player}: {ban}", player=names[player], ban=piece.face.text)
        case "table":
            return tr("The table")
    return ""


def _pokemon(view: View, pokemon: PokemonView) -> str:
    if pokemon.card == NOTHING:
        return tr("A face-down Pokémon")
    parts = [
        view.cards[pokemon.card].card.name,
        tr("{left} of {hp} HP", left=max(0, pokemon.hp - pokemon.damage), hp=pokemon.hp),
        *(str(CONDITION_NAMES[each]) for each in pokemon.conditions),
    ]
    if pokemon.attached:
        attached = listed(view.cards[card].card for card in pokemon.attached)
        parts.append(tr("with {cards}", cards=attached))
    effects = [*guises(view, pokemon), *dict.fromkeys(str(felt.text) for felt in pokemon.effects)]
    return ", ".join(parts + [text.rstrip(".") for text in effects])


def _attack(face: AttackButton) -> str:
    parts = [tr("Attack: {name}", name=face.name)]
    if face.cost:
        parts.append(tr("costs {energy}", energy=describe_units(face.cost)))
    if face.damage:
        parts.append(tr("{damage} damage", damage=face.damage))
    return ", ".join(parts + ([tr("Knocks Out")] if face.knocks_out else []))
