from gettext import GNUTranslations
from io import BytesIO

import polib
import pytest

from playmat.language import use_translations
from playmat.storage.languages import use_language

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


@pytest.fixture
def speak():
    """Switch to the language of a .po text until the test ends."""

    def load(po_text):
        use_translations(GNUTranslations(BytesIO(polib.pofile(HEADER + po_text).to_binary())))

    return load
