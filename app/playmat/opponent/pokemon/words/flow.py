"""Words that wrap other words."""

from typing import Any

from playmat.engine.moves import NOTHING
from playmat.opponent.pokemon.situation import GAME, PRIZE
from playmat.opponent.pokemon.words.appraisal import Appraisal, appraises
from playmat.pokemon.traces import Timed

_DRAWBACKS = ("cant_attack", "cant_retreat", "attack_needs_heads")


@appraises("flip")
def _flip(text: Appraisal, word: Any) -> float:
    return (text.of(word.heads) + text.of(word.tails)) / 2


@appraises("if")
def _if(text: Appraisal, word: Any) -> float:
    return text.of(word.then if word.is_.holds(text.scope) else word.else_)


@appraises("if_you_do", "in_full", "together")
def _each(text: Appraisal, word: Any) -> float:
    return text.of(word.effects)


@appraises("may")
def _may(text: Appraisal, word: Any) -> float:
    return max(0, text.of(word.effects))


@appraises("either")
def _either(text: Appraisal, word: Any) -> float:
    return max(type(text)(text.now, text.scope, text.blow).of([each]) for each in word.effects)


@appraises("repeat")
def _repeat(text: Appraisal, word: Any) -> float:
    return sum(text.of(word.do) for _ in range(max(1, word.for_each.count(text.scope))))


@appraises("choose", "each")
def _choose(text: Appraisal, word: Any) -> float:
    worths = []
    for pokemon in word.among.find(text.scope):
        text.scope.it = pokemon
        worths.append(text.of(word.do))
    count = None if word.word == "each" else word.up_to or word.count
    return sum(sorted(worths, reverse=True)[:count])


@appraises("during")
def _during(text: Appraisal, word: Any) -> float:
    now, table, scope = text.now, text.now.table, text.scope
    queries = [rule.modifier.query for rule in word.rules]
    targets = word.on.find(scope) if word.on else []
    if word.turn == "while_in_play":
        return 0
    if word.turn != "this_turn":
        on_own = any(target.owner == now.player for target in targets)
        return -30 if on_own and any(query in _DRAWBACKS for query in queries) else 12
    before = now.attack_worth()
    if "prizes" in queries:
        return PRIZE if before >= PRIZE else 0
    timed = table.timed
    table.in_force, table.timed = (
        None,
        timed
        + tuple(
            Timed(rule, scope.origin, scope.player, scope.card, table.turn, spot)
            for rule in word.rules
            for spot in [target.spot for target in targets] or [NOTHING]
        ),
    )
    after = now.attack_worth()
    table.in_force, table.timed = None, timed
    return after - before


@appraises("copy_attack", "mirror")
def _copy_attack(text: Appraisal, word: Any) -> float:
    """Its damage is in the forecast, and the rest is judged when the attack is chosen."""
    return 0


@appraises("end_turn")
def _end_turn(text: Appraisal, word: Any) -> float:
    """It is ranked beside the attacks, which is its whole price."""
    return 0


@appraises("take_prizes")
def _take_prizes(text: Appraisal, word: Any) -> float:
    return GAME if word.count >= len(text.now.side.prizes) else PRIZE * int(word.count)
