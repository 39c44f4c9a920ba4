"""The one error for input that can't be read."""

from collections.abc import Iterable


class InputError(Exception):
    """Names the file, the line and the cause, as far as each is known."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(cause, line, file)
        self.cause = cause
        self.line = line
        self.file = file

    def at(self, line: int | None = None, file: str | None = None) -> "InputError":
        """The same error, with whatever it lacks of its place filled in."""
        return InputError(self.cause, self.line or line, self.file or file)

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


def nearest(word: str, known: Iterable[str], limit: int = 1) -> list[str]:
    """The known words that this one may be a slip for, the likeliest first."""
    # Imported here because only mistakes need it, and it would slow every start.
    from rapidfuzz import fuzz, process

    found = process.extract(
        word,
        list(known),
        scorer=fuzz.ratio,
        processor=str.casefold,
        score_cutoff=65,
        limit=None,
    )
    return [match for _, match in sorted({(-score, match) for match, score, _ in found})[:limit]]


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """The cause for a word that isn't known, with the nearest one that is."""
    guesses = nearest(word, known)
    shown = word if len(word) <= 80 else word[:80] + "…"
    return f'unknown {kind} "{shown}"' + (f'; did you mean "{guesses[0]}"?' if guesses else "")
