"""What the table tells the player to do next."""

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE
from playmat.language import say, tr
from playmat.pokemon.view import View

_TYPE_QUESTIONS = {
    "weakness": say("Choose the type of the new Weakness."),
    "resistance": say("Choose the type of the new Resistance."),
    "energy": say("Choose the type of Energy."),
    "type": say("Choose this Pokémon's new type."),
}


def advice(view: View, decision: Decision) -> str:
    if decision.kind == "set_up" and decision.options == [DONE]:
        return tr("You have no more Basic Pokémon to put down. Press Ready.")
    if decision.kind == "prize":
        return tr("{prompt} Drag it to your hand, or click it.", prompt=decision.prompt)
    if decision.kind == "cards" and decision.picked and DONE not in decision.options:
        return tr("{prompt} {count} more to pick.", prompt=decision.prompt, count=decision.left)
    if decision.kind == "option" and decision.purpose in _TYPE_QUESTIONS:
        return str(_TYPE_QUESTIONS[decision.purpose])
    if decision.kind != "turn":
        return str(decision.prompt)
    if len(decision.options) == 1:
        return tr("There is nothing left to do. Press End turn.")
    return _first_turn(view, decision) if view.turn <= 2 else str(decision.prompt)


def _first_turn(view: View, decision: Decision) -> str:
    """One thing at a time, for someone who has never seen the table."""
    playable = [view.cards[move.card].card for move in decision.options if move.verb == "play"]
    for card in playable:
        # A Pokémon whose Ability works as it is benched is often better kept in hand.
        if card.is_basic_pokemon and not any(power.when for power in card.script.powers):
            return tr(
                "Drag {name} from your hand to your Bench. Cards with a green edge can be played.",
                name=card.name,
            )
    for card in playable:
        if "energy" in card.traits:
            return tr(
                "Drag {name} onto a Pokémon to power its attacks. One Energy a turn.",
                name=card.title,
            )
    if any(move.verb == "attack" for move in decision.options):
        return tr("Play any other cards. Then click an attack, which ends your turn.")
    for card in playable:
        if card.kind == "tool":
            return tr(
                "You can drag {name} onto a Pokémon. End turn when you are done.", name=card.name
            )
        if "trainer" in card.traits:
            return tr(
                "You can drag {name} onto the table to play it. End turn when you are done.",
                name=card.name,
            )
    if view.turn == 1 and view.format != "classic":
        return tr("The player who goes first can't attack yet. Press End turn.")
    return tr("You can't attack yet. Press End turn.")


def chips(view: View) -> list[tuple[str, bool]]:
    """What may be done once a turn."""
    if not view.turn or view.result:
        return []
    names = {
        "energy": tr("Energy"),
        "supporter": tr("Supporter"),
        "stadium": tr("Stadium"),
        "retreat": tr("Retreat"),
    }
    if view.format == "classic":
        # 1999 has no Supporters or Stadiums, and no limit on retreating (C7).
        names = {"energy": names["energy"]}
    states = []
    for key, name in names.items():
        if key == "supporter" and view.turn == 1:
            states.append((tr("{thing}: not yet", thing=name), False))
        elif key in view.used:
            states.append((tr("{thing}: used", thing=name), False))
        else:
            states.append((tr("{thing}: ready", thing=name), True))
    return states
