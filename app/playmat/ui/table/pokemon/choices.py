"""Choices among cards, laid out in a tray, and the ways out of any choice."""

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.language import tr
from playmat.pokemon.view import View
from playmat.ui.table.board import Tray, TrayCard
from playmat.ui.table.pieces import Action, Command, Mark
from playmat.ui.table.tray import stacks

_GAINS = ("to_hand", "to_bench", "to_aside", "attach", "evolve")


def ways_out(decision: Decision, can_put_back: bool) -> list[tuple[str, Action]]:
    answers: list[tuple[str, Action]] = []
    if DONE in decision.options:
        answers.append((_done(decision), (DONE,)))
    if can_put_back:
        answers.append((tr("Put back (Esc)"), Command("escape")))
    return answers


def _done(decision: Decision) -> str:
    if decision.picked or decision.kind != "cards" or decision.purpose == "look":
        return tr("Done")
    return tr("Take nothing") if decision.purpose in _GAINS else tr("Pick none")


def _tray_card(view: View, decision: Decision, stack: tuple[int, ...], spot: int) -> TrayCard:
    """A stack stays where it is, so that a second click on it picks a second copy."""
    picks = [Move("pick", card, spot) for card in stack]
    picked = tuple(pick for pick in decision.picked if pick in picks)
    another = next((pick for pick in picks if decision.allows(pick)), None)
    if picked:
        click: Action = (another,) if another else Command("unpick", picked[-1])
        return TrayCard(view.cards[stack[0]], stack, click, Mark.PICKED, picked)
    if decision.purpose == "look" and not another:
        return TrayCard(view.cards[stack[0]], stack)
    mark = Mark.TARGET if another else Mark.DIM
    return TrayCard(view.cards[stack[0]], stack, (another or picks[0],), mark)


def choice_tray(view: View, decision: Decision, can_put_back: bool) -> Tray | None:
    """The cards that can be picked come first, and copies are stacked."""
    spot, shown = NOTHING, decision.shown
    if decision.kind == "attached" and (holder := view.at(decision.options[0].spot)):
        spot, shown = holder.spot, holder.attached
    if not shown:
        return None
    in_order = sorted(shown, key=lambda card: view.cards[card].card.sort_key)
    cards = [_tray_card(view, decision, stack, spot) for stack in stacks(in_order, view.cards)]
    cards.sort(key=lambda stack: stack.mark is Mark.DIM)
    buttons = ways_out(decision, can_put_back)
    finished = DONE in decision.options and (bool(decision.picked) or len(decision.options) == 1)
    title = str(decision.prompt)
    if decision.options == [DONE] and decision.purpose != "look":
        more = tr("There is no other.") if decision.picked else tr("There is none.")
        title = f"{title} {more}"
    return Tray(title, cards, buttons, buttons[0][0] if finished else "")
