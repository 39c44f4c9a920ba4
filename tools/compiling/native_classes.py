"""Spells a module's records out as the plain classes that mypyc turns into C structs.

A msgspec Struct is the quickest record for the interpreter, but compiled code would have to look
each of its fields up by name, and gain nothing.
"""

import ast

_RECORD_BASES = ("Struct", "Copyable")

_HEADING = """
import typing

if typing.TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
"""
_RECORD = """
def __init__(self, {parameters}) -> None:
    {assignments}

def __copy__(self) -> "{type}":
    return {name}({values})

def __reduce__(self) -> tuple[typing.Any, ...]:
    return {name}, ({values},)

def __repr__(self) -> str:
    return "{name}" + repr(({values},))
"""
_EQUALITY = """
def __eq__(self, other: object) -> bool:
    return isinstance(other, {name}) and self.__reduce__() == other.__reduce__()

def __hash__(self) -> int:
    return hash(self.__reduce__())
"""
_PICKLING = """
def __getstate__(self) -> dict[str, object]:
    # mypyc's own leaves out the slots of a subclass that is not compiled.
    names = getattr(self, "__mypyc_attrs__") + getattr(self, "__slots__", ())
    return {name: getattr(self, name) for name in names if hasattr(self, name)}

def __setstate__(self, state: dict[str, object]) -> None:
    for name, value in state.items():
        setattr(self, name, value)
"""


def with_native_classes(source: str) -> str:
    """A module with no class stays as it is, and so keeps its line numbers in a traceback."""
    module = ast.parse(source)
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    if not classes:
        return source
    for node in classes:
        if any(ast.unparse(base) in _RECORD_BASES for base in node.bases):
            names = _spell_out(node)
            module.body += ast.parse(f"setattr({node.name}, '__struct_fields__', {names})").body
        else:
            _open_up(node)
    return _HEADING + ast.unparse(module)


def _spell_out(record: ast.ClassDef) -> tuple[str, ...]:
    """Gives the names of its fields."""
    fields = [node for node in record.body if isinstance(node, ast.AnnAssign)]
    names = tuple(ast.unparse(field.target) for field in fields)
    options = {option.arg: ast.literal_eval(option.value) for option in record.keywords}
    record.bases = [base for base in record.bases if ast.unparse(base) not in _RECORD_BASES]
    methods = (_RECORD + _EQUALITY * options.get("eq", True)).format(
        name=record.name,
        type=record.name + "".join(ast.unparse(b).removeprefix("Generic") for b in record.bases),
        parameters=", ".join(map(_parameter, fields)),
        assignments="; ".join(map(_assignment, fields)),
        values=", ".join(f"self.{name}" for name in names),
    )
    record.body = ast.parse(methods).body + [node for node in record.body if node not in fields]
    record.keywords = []
    record.decorator_list.append(_expression("typing.final"))
    if not options.get("gc", True) and not record.bases:
        record.decorator_list.append(_expression("mypyc_attr(acyclic=True)"))
    return names


def _starts_empty(field: ast.AnnAssign) -> bool:
    """msgspec gives each record an empty list or dict of its own."""
    return isinstance(field.value, ast.List | ast.Dict)


def _parameter(field: ast.AnnAssign) -> str:
    if _starts_empty(field):
        return f"{ast.unparse(field.target)}: typing.Any = None"
    return ast.unparse(field)


def _assignment(field: ast.AnnAssign) -> str:
    name = value = ast.unparse(field.target)
    if field.value and _starts_empty(field):
        value = f"{ast.unparse(field.value)} if {name} is None else {name}"
    return f"self.{name}: {ast.unparse(field.annotation)} = {value}"


def _open_up(table: ast.ClassDef) -> None:
    """A table is copied and pickled without its `__init__`, and Digi-Battle subclasses one."""
    table.body = [node for node in table.body if not ast.unparse(node).startswith("__slots__")]
    is_base = any(ast.unparse(base).startswith("Generic") for base in table.bases)
    options = f"serializable=True, allow_interpreted_subclasses={is_base}"
    if is_base:
        table.body += ast.parse(_PICKLING).body
    table.decorator_list.append(_expression(f"mypyc_attr({options})"))


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body
