"""What is wanted of the player now, and what it would cost them."""

from dataclasses import dataclass, field

from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.prospects import partners
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING
from playmat.language import all_of, any_of, tr
from playmat.ui.faces.controls import Tone
from playmat.ui.table.pieces import Action


@dataclass(frozen=True)
class Advice:
    wanted: str
    detail: str = ""
    warning: bool = False
    buttons: list[tuple[str, Action, Tone]] = field(default_factory=list)


def advise(view: View, decision: Decision) -> Advice:
    """Nothing here may depend on a hand that is face down, as on the open board."""
    match decision.kind:
        case "rookie":
            return Advice(
                tr("Drag a Rookie to your Duel Zone."),
                tr("Point at one to see what it can become in this deck."),
            )
        case "discard":
            return _discarding(view, decision.player)
        case "prepare":
            return _preparing(view, decision)
        case "digivolve" if not view.sides[decision.player].prepared:
            pass
        case "digivolve" if PASS in decision.options:
            buttons: list[tuple[str, Action, Tone]] = [(tr("Pass and lose it"), (PASS,), "outline")]
            return Advice(
                tr("Drag your prepared card onto your Digimon, or pass."),
                _preview(view, decision.player),
                buttons=buttons,
            )
        case "digivolve":
            return Advice(
                tr("Drag your prepared card onto your Digimon."),
                tr("The first player must digivolve."),
            )
        case "battle":
            return _battling(view, decision)
        case "pick" if decision.purpose == "discard":
            return Advice(
                str(decision.prompt),
                tr("Drag cards to your Offline pile: {count} to go.", count=decision.left),
            )
    return Advice(str(decision.prompt))


def _preview(view: View, player: int) -> str:
    """The two base powers after digivolving, for a player whose prepared card is in sight."""
    lost = tr("If you pass, the prepared card goes Offline and nothing is paid.")
    prepared = view.sides[player].prepared[0]
    if prepared == NOTHING:
        return lost
    new, theirs = view.card(prepared), view.card(view.sides[1 - player].duel[-1])
    assert new.battle_type and theirs.battle_type
    own, other = new.attacks[theirs.battle_type][1], theirs.attacks[new.battle_type][1]
    return tr(
        "It would be {own} against {other}, before options. {lost}", own=own, other=other, lost=lost
    )


def _battling(view: View, decision: Decision) -> Advice:
    own, theirs = view.sides[decision.player], view.sides[1 - decision.player]
    assert own.power and theirs.power
    lead = own.power.total - theirs.power.total
    if lead > 0:
        standing = tr("You lead by {lead}.", lead=lead)
    else:
        standing = tr("You are {lead} behind.", lead=-lead) if lead else tr("The powers are equal.")
    if theirs.done:
        detail = tr("{standing} They have passed, so your pass ends the duel.", standing=standing)
    else:
        detail = tr(
            "{standing} A pass is final: they may go on playing, and you may not.",
            standing=standing,
        )
    tone: Tone = "main" if theirs.done and lead > 0 else "outline"
    stuck = NOTHING not in own.hand and decision.options == [PASS]
    wanted = (
        tr("You have no Power Option to play now.")
        if stuck
        else tr("Drag a Power Option to your Power Port, or pass.")
    )
    return Advice(
        wanted,
        detail,
        buttons=[(tr("Pass (final)"), (PASS,), tone)],
    )


def _discarding(view: View, player: int) -> Advice:
    side = view.sides[player]
    going = {move.card for move in side.sealed}
    port = [card for card in side.port if card not in going]
    detail = tr("Draw {draws}, Online has {online}.", draws=side.draws, online=side.online)
    emptied = side.draws >= side.online
    reshuffles = side.draws > side.online or (
        emptied and side.draws > 0 and view.options.reshuffle == "at_zero"
    )
    lost = (
        [*side.duel[:0:-1], *port]
        if reshuffles
        else [card for card in port if emptied and view.card(card).stays == "until_loss"]
    )
    names = all_of([view.card(card).name for card in lost] or [""])
    if reshuffles and lost:
        detail = tr(
            "{detail} That is a reshuffle, which costs you {cards}.", detail=detail, cards=names
        )
    elif reshuffles:
        detail = tr("{detail} That is a reshuffle, which costs you nothing.", detail=detail)
    elif lost:
        detail = tr("{detail} An empty Online costs you {cards}.", detail=detail, cards=names)
    elif emptied and view.options.payment == "online":
        detail = tr("{detail} With Online empty you can't pay for a Champion.", detail=detail)
    button: tuple[str, Action, Tone] = (
        tr("Reshuffle and draw") if reshuffles else tr("Draw"),
        (DONE,),
        "warning" if lost else "main",
    )
    return Advice(
        tr("Drag unwanted cards to your Offline pile, then draw up to ten."),
        detail,
        bool(lost),
        [button],
    )


def _preparing(view: View, decision: Decision) -> Advice:
    side = view.sides[decision.player]
    laid = [view.card(move.card) for move in side.sealed if move.verb == "prepare"]
    digimon = next((card for card in laid if card.level), None)
    ready: tuple[str, Action, Tone] = (
        tr("Ready"),
        (DONE,),
        "main" if DONE in decision.options else "outline",
    )
    detail = tr("Until you press Ready, a click takes a card back.")
    if DONE not in decision.options:
        wanted = (
            tr("Now drag its Digivolve option to your Power Port.")
            if digimon
            else tr("Now drag the Digimon to your Digivolve Zone.")
        )
        return Advice(wanted, detail, buttons=[ready])
    if digimon is None:
        verbs = {move.verb for move in decision.options}
        wanted = (
            tr("Drag a Digimon to your Digivolve Zone, if you like.")
            if "prepare" in verbs
            else tr("Nothing in your hand can digivolve now.")
        )
        swap = tr("You may also lay another Rookie on yours.") if "swap" in verbs else ""
        return Advice(wanted, detail if side.sealed else swap, buttons=[ready])
    base = view.means(decision.player).base.name
    empties = len(laid) == 1 and any(
        way.from_ == base and way.pay == side.online > 0 for way in digimon.digivolves
    )
    if empties and (view.options.reshuffle, view.options.payment) == ("at_zero", "online"):
        return Advice(
            tr("{name} is prepared.", name=digimon.name),
            tr("Paying for it empties Online, and the reshuffle takes it at once."),
            True,
            [ready],
        )
    if len(laid) == 1 and (joined := partners(digimon, view.means(decision.player))):
        names = any_of([each.name for each in joined])
        detail = tr(
            "When you digivolve, {name} from your hand is spent as DNA partner.", name=names
        )
    if any(card.cost.hand == "all" for card in laid):
        return Advice(
            tr("{name} is prepared.", name=digimon.name),
            tr("Digivolving this way sends your whole hand Offline."),
            True,
            [ready],
        )
    return Advice(tr("{name} is prepared.", name=digimon.name), detail, buttons=[ready])
