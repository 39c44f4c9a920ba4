from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from playmat.language import use_translations


@pytest.fixture
def speak():
    """Switch to the language of a .po text until the test ends."""

    def load(po_text):
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(po_text.encode()), locale="de"), use_fuzzy=True)
        use_translations(GNUTranslations(BytesIO(compiled.getvalue())))

    yield load
    use_translations(NullTranslations())
