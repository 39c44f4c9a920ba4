"""What each Digimon in hand can become, and what is missing, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from playmat.digibattle import requirements
from playmat.digibattle.cards import Card
from playmat.digibattle.prospects import Prospect, next_steps, partners, way_in
from playmat.digibattle.requirements import Means
from playmat.digibattle.view import View
from playmat.language import all_of, any_of, tr

_BRIEF = 40


@dataclass(frozen=True)
class Outlook:
    brief: str = ""
    """For the card itself."""
    notes: tuple[str, ...] = ()
    """For the inspector."""
    ready: bool = False


def in_hand(view: View, player: int, card: Card) -> Outlook:
    if not card.level or not view.sides[player].duel:
        return Outlook()
    deck, means = view.sides[player].deck, view.means(player)
    steps, entry = next_steps(card, deck, means), way_in(card, deck, means)
    notes = _step_notes(steps) or [tr("It leads to nothing in this deck.")]
    brief = [_arrow(steps, 1 if entry else 3)] if steps else []
    if entry:
        on_card, note = _entry_words(card, entry, means, may_swap=view.turn > 0)
        brief.insert(0, on_card)
        notes.insert(0, note)
    if needing := next((new for new in means.hand if card in partners(new, means)), None):
        notes.insert(0, tr("Keep it in hand: it is the DNA partner for {name}.", name=needing.name))
        return Outlook(tr("DNA partner for {name}", name=needing.name), tuple(notes), True)
    ready = not entry.missing if entry else any(not step.missing for step in steps)
    return Outlook("\n".join(brief or [tr("Leads nowhere")]), tuple(notes), ready)


def _entry_words(card: Card, entry: Prospect, means: Means, *, may_swap: bool) -> tuple[str, str]:
    """How a Digimon can be prepared or why it can't: briefly, and in full."""
    base = entry.base
    rookies = [held.name for held in means.hand if held.level == means.base.level == "rookie"]
    if may_swap and base in rookies and list(map(str, entry.missing)) == [base]:
        return tr("Swap {name} in first", name=base), tr(
            "Swap {name} in first, in a regroup.", name=base
        )
    if entry.missing:
        needs = tr("Needs {things}", things=_missing(entry))
        brief = (
            needs if len(needs) <= _BRIEF else tr("Needs {thing} and more", thing=entry.missing[0])
        )
        return brief, tr("To prepare it you lack {things}.", things=_missing(entry))
    if joined := partners(card, means):
        names = any_of([each.name for each in joined])
        note = tr(
            "You can prepare it on {name}, with {other} as DNA partner.", name=base, other=names
        )
        return tr("Fits {name} + {other}", name=base, other=joined[0].name), note
    if requirements.refusal(others := means.without(card), card, None):
        option = requirements.options_for(others, card)[0].name
        return tr("Fits with {option}", option=option), tr(
            "You can prepare it on {name} with {option}.", name=base, option=option
        )
    return tr("Fits {name}", name=base), tr("You can prepare it on {name}.", name=base)


def on_top(view: View, player: int) -> list[str]:
    """Where the fighting Digimon can go from here."""
    side = view.sides[player]
    if side.prepared:
        return [tr("{name} is prepared.", name=view.card(side.prepared[0]).name)]
    return _step_notes(next_steps(view.card(side.duel[-1]), side.deck, view.means(player)))


def at_set_up(view: View, player: int, rookie: Card) -> Outlook:
    """With no hand yet, what counts is whether the deck has all that a line needs."""
    deck = view.sides[player].deck
    means = Means(rookie, deck, len(deck), pays_from_hand=False)
    steps = list({step.new: step for step in _line(rookie, deck, means)}.values())
    if not steps:
        return Outlook(tr("Leads nowhere"), (tr("It leads to nothing in this deck."),))
    reached = [
        step.new.name for step in sorted(steps, key=lambda step: step.new.rank) if not step.missing
    ]
    notes = [tr("It can become {names}.", names=all_of(reached))] if reached else []
    notes += [
        tr("For {name}, the deck lacks {things}.", name=step.new.name, things=_missing(step))
        for step in steps
        if step.missing
    ]
    return Outlook(_arrow(steps, 3), tuple(notes), bool(reached))


def _line(card: Card, deck: tuple[Card, ...], means: Means) -> Iterator[Prospect]:
    steps = [step for step in next_steps(card, deck, means) if step.new.rank > card.rank]
    yield from steps
    for step in steps:
        if not step.missing:
            yield from _line(step.new, deck, means)


def _missing(prospect: Prospect) -> str:
    return str(all_of(prospect.missing))


def _step_notes(steps: list[Prospect]) -> list[str]:
    at_hand = [step.new.name for step in steps if not step.missing]
    undrawn = [step.new.name for step in steps if list(map(str, step.missing)) == [step.new.name]]
    notes = [tr("It can become {names}.", names=any_of(at_hand))] if at_hand else []
    if undrawn:
        notes.append(tr("It leads to {names}, not in your hand.", names=all_of(undrawn)))
    for step in steps:
        if step.new.name not in at_hand + undrawn:
            things = all_of([thing for thing in step.missing if str(thing) != step.new.name])
            notes.append(tr("{name} also needs {things}.", name=step.new.name, things=things))
    return notes


def _arrow(steps: list[Prospect], most: int) -> str:
    names = list(dict.fromkeys(step.new.name for step in steps))
    lines = [f"›\xa0{name}" for name in names[:most]]
    if len(names) > most:
        lines[-1] += f"\xa0+{len(names) - most}"
    return "\n".join(lines)
