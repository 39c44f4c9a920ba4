"""The course of each duel, counted from its events: turns, passes, payments and points."""

from playmat.digibattle.cards import Card
from playmat.digibattle.invariants import bills
from playmat.digibattle.invariants.sums import Sums, words
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.words import script
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.invariants import Broken

_HAND_SIZE = 10
_NEXT_MOVES = (
    *("revealed_option", "digivolved", "stayed", "battle"),
    *("played", "passed", "regroup", "game_over"),
)
"""By any of these, the move before it has been paid for and has scored."""


class DuelTally:
    def __init__(self, table: DigiTable) -> None:
        self._table, self._sums = table, Sums(table)
        self._points = [side.points for side in table.sides]
        self._first = table.first_player
        self._to_move = table.player
        self._had_turn = [table.phase != "digivolve" or side.done for side in table.sides]
        self._asked: Decision | None = None
        self._option: Card | None = None
        self._bill: bills.Bill | None = None
        self._earned = [0, 0]
        self._stacks: list[int | None] = [None, None]
        """How high each stack must be when the duel is over, where that is certain."""
        self._staying: list[tuple[str, ...]] = [(), ()]

    def check(self, decision: Decision | None) -> None:
        table, self._asked = self._table, decision
        if [side.points for side in table.sides] != self._points:
            raise Broken("points", f"the score is not the {self._points} that was earned")
        reached = [player for player in (0, 1) if self._points[player] >= table.named.target_score]
        result = table.result
        winners = [result.winner] if result and "conceded" not in result.reasons else []
        if reached != winners:
            raise Broken("points", f"the result {result} does not fit the score {self._points}")

    def hear(self, event: Event) -> None:
        if event.kind in _NEXT_MOVES:
            self._settle()
        if event.destination == "port":
            order = self._sums.order
            order[:] = [*(card for card in order if card not in event.cards), *event.cards]
        if event.source == "online" and event.cards:
            self._left_online(event)
        match event.kind:
            case "goes_first":
                self._goes_first(event.player)
            case "turn":
                self._begin_duel(event.player)
            case "revealed_option":
                self._option = self._table.cards[event.cards[0]]
            case "digivolved" | "stayed":
                self._digivolve_turn(event)
            case "played" | "passed":
                self._battle_turn(event)
            case "paid" | "partnered":
                if self._bill is None:
                    raise Broken("payment", "cards were paid for nothing")
                self._bill.pay(self._table, event)
            case "scored":
                self._score(event)
            case "duel_won" | "duel_tied":
                self._decide(event)
            case "duel_stopped":
                self._stacks = [len(side.duel) for side in self._table.sides]
                self._staying = [(), ()]
            case "reshuffle":
                self._reshuffle(event.player)
            case "regroup":
                self._end_duel()
            case "conceded":
                self._bill, self._earned = None, [0, 0]

    def _settle(self) -> None:
        if self._bill:
            self._bill.settle()
        self._bill = None
        if any(self._earned):
            raise Broken("points", f"{max(self._earned)} points were earned and not given")

    def _left_online(self, event: Event) -> None:
        if event.destination != "offline" and self._table.phase not in ("rookie", "discard"):
            raise Broken("limits", "a card was drawn outside a regroup")

    def _goes_first(self, player: int) -> None:
        named, self._first = self._table.named, player
        if named.first_player == "youngest" and named.youngest not in (None, f"p{player + 1}"):
            raise Broken("turns", "the youngest player does not start")

    def _begin_duel(self, player: int) -> None:
        if player != self._first:
            raise Broken("turns", "the duel is not begun by the last winner")
        self._to_move, self._had_turn = player, [False, False]

    def _take_turn(self, player: int) -> None:
        if player != self._to_move:
            raise Broken("turns", f"p{player + 1} moves out of turn")
        self._to_move = player if self._sums.passed[1 - player] else 1 - player

    def _digivolve_turn(self, event: Event) -> None:
        table, player = self._table, event.player
        if self._had_turn[player]:
            raise Broken("turns", f"p{player + 1} has a second digivolve turn in one duel")
        self._take_turn(player)
        self._had_turn[player] = True
        option, self._option = self._option, None
        if event.kind == "stayed":
            if player == self._first and table.sides[player].prepared:
                raise Broken("turns", "the first player passes with a Digimon prepared")
            return
        if event.source != "prepared":
            raise Broken("limits", "a Digimon that was not prepared is digivolved into")
        old, new = table.cards[event.subject], table.cards[event.cards[0]]
        self._bill = bills.for_digivolving(table, player, old, new, option)
        self._sums.digivolved[player] = True
        self._earned[player] = self._sums.points_at_once(player, new, "digivolve")

    def _battle_turn(self, event: Event) -> None:
        table, sums, player = self._table, self._sums, event.player
        if sums.passed[player]:
            raise Broken("turns", f"p{player + 1} moves after a pass, which is final")
        if not all(self._had_turn):
            raise Broken("turns", "the battle begins before both digivolve turns")
        self._take_turn(player)
        asked, self._asked = self._asked, None
        if event.kind == "passed":
            sums.passed[player] = True
            was_asked = asked and (asked.kind, asked.player) == ("battle", player)
            if table.sides[player].hand and not was_asked:
                raise Broken("secrets", "a pass that nobody chose tells what a hand lacks")
            return
        card = table.cards[event.cards[0]]
        if card.kind not in ("force_fx", "power_blast"):
            raise Broken("limits", f"{card.name} is played in a battle")
        if not sums.all_hold(script(card).only_if, player, card):
            raise Broken("limits", f"{card.name} is played against its restriction")
        sums.played[player].append(card.name)
        self._bill = bills.for_option(table, player, card)
        self._earned[player] = sums.points_at_once(player, card, "play")

    def _score(self, event: Event) -> None:
        earned, self._earned[event.player] = self._earned[event.player], 0
        if event.amount != earned:
            raise Broken("points", f"{event.amount} points were given for {earned} earned")
        self._points[event.player] += earned

    def _decide(self, event: Event) -> None:
        table, sums = self._table, self._sums
        if not all(sums.passed):
            raise Broken("turns", "the duel is decided before both have passed")
        powers = [sums.power(player) for player in (0, 1)]
        winner = None if powers[0] == powers[1] else powers.index(max(powers))
        told = event.player if event.kind == "duel_won" else None
        if (told, dict(event.steps)) != (winner, {"high": max(powers), "low": min(powers)}):
            raise Broken("power", f"the cards give {powers}, and the duel went {event.steps}")
        if winner is not None:
            self._first, self._earned[winner] = winner, sums.prize(winner)
        for player, side in enumerate(table.sides):
            lost = winner == 1 - player
            knocked_back = winner is None and words(table.digimon(1 - player), "knock_back")
            self._stacks[player] = 1 if lost or knocked_back else len(side.duel)
            lasting = ("lasting",) if lost else ("lasting", "until_loss")
            self._staying[player] = lasting if table.named.lasting_options == "as_printed" else ()

    def _reshuffle(self, player: int) -> None:
        table, side = self._table, self._table.sides[player]
        short = table.phase == "discard" and len(side.hand) < _HAND_SIZE
        if side.online or not (short or table.named.reshuffle == "at_zero"):
            raise Broken("limits", "a reshuffle that nothing called for")
        self._stacks[player] = 1

    def _end_duel(self) -> None:
        table, sums = self._table, self._sums
        for side, height, staying in zip(table.sides, self._stacks, self._staying, strict=True):
            if len(side.duel) != height:
                raise Broken("limits", f"a stack of {len(side.duel)} is left, and not {height}")
            for card in (table.cards[card] for card in side.port):
                if card.stays not in staying:
                    raise Broken("limits", f"{card.name} stays in a Power Port after the duel")
        self._stacks = [None, None]
        sums.digivolved, sums.passed, sums.played = [False, False], [False, False], [[], []]
