"""The terms on a card, as a tooltip."""

from html import escape
from typing import Any

from playmat.games import GAMES

TERMS_WIDTH = 270
_MOST_TERMS = 5


def terms_tooltip(card: Any) -> str:
    """Empty for what is no card."""
    guides = [game.guide for game in GAMES.values() if isinstance(card, game.cards.card_type)]
    terms = guides[0].terms(card)[:_MOST_TERMS] if guides else []
    rows = "".join(f"<tr><td>{escape(str(term))}</td></tr>" for term in terms)
    return rows and f'<table width="{TERMS_WIDTH}" cellspacing="3">{rows}</table>'
