"""Prints a hash of seeded games, which the compiled rules must share with their source."""

import pickle
from hashlib import sha256

from playmat.opponent.matches import Pairing
from playmat.opponent.players import ask, make_player
from tools.strength import beginners_decks, tournament_decks

_ANSWERS_BETWEEN_COPIES = 25


def fingerprint() -> str:
    digest = sha256()
    for seed, (_, deck) in enumerate(tournament_decks("pokemon") + beginners_decks()):
        for level in ("random", "normal"):
            game = Pairing("pokemon", (deck, deck), (level, level)).start(seed)
            player, answers = make_player("pokemon", level, seed), 0
            while not game.over:
                digest.update(
                    repr((game.decision.options, game.answer(ask(player, game)))).encode()
                )
                answers += 1
                if answers % _ANSWERS_BETWEEN_COPIES == 0:
                    game = game.copy()
            digest.update(repr(pickle.loads(pickle.dumps(game)).result).encode())
    return digest.hexdigest()


if __name__ == "__main__":
    print(fingerprint())
