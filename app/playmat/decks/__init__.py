"""Deck lists: reading them and judging them."""
