"""The translations: each is one gettext file, `resources/languages/CODE.po`."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from playmat.catalogue.cache import cached
from playmat.catalogue.folders import bundled, files_in
from playmat.language import use_translations

ENGLISH = "en"

_OWN_NAME = re.compile(r'"X-Language-Name: (.+?)\\n"')
_HEADER_LENGTH = 4000


@cache
def languages() -> dict[str, str]:
    """Each code, with what the language calls itself."""
    names = {ENGLISH: "English"}
    for path in files_in(bundled("resources", "languages"), ".po"):
        with path.open(encoding="utf-8") as file:
            named = _OWN_NAME.search(file.read(_HEADER_LENGTH))
        names[path.stem] = named[1] if named else path.stem
    return names


def best_language(wanted: Iterable[str]) -> str:
    """The first that there is among tags such as `sv-FI`, or else English."""
    for tag in wanted:
        code = tag.replace("-", "_")
        for each in (code, code.partition("_")[0].lower()):
            if each in languages():
                return each
    return ENGLISH


def use_language(code: str) -> None:
    use_translations(_translations(code))


@cache
def _translations(code: str) -> NullTranslations:
    """Compiling takes a third of a second, so it is kept."""
    if code == ENGLISH:
        return NullTranslations()
    source = bundled("resources", "languages", f"{code}.po").read_bytes()

    def compiled() -> bytes:
        import polib

        return polib.pofile(source.decode()).to_binary()

    return GNUTranslations(BytesIO(cached(f"language-{code}", [source], bytes, compiled)))
