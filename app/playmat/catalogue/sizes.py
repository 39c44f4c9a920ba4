"""Limits on what is said of a card, since a number there may be how often something is done."""

import re

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import line_of

MAX_NUMBER = 9_999
MAX_TEXT = 200

_LEADING_NUMBER = re.compile(r"\d*")


def check_sizes(node: object, line: int | None = None) -> None:
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            check_sizes(value, line_of(node, key) or line)
    elif isinstance(node, str):
        if len(node) > MAX_TEXT:
            raise InputError(f"a text is over the limit of {MAX_TEXT} characters", line)
        # Damage may be written as 30+.
        if (digits := _LEADING_NUMBER.match(node)) and digits[0]:
            check_sizes(int(digits[0]), line)
    elif isinstance(node, int) and abs(node) > MAX_NUMBER:
        raise InputError(f"the number {node} is over the limit of {MAX_NUMBER:,}", line)
