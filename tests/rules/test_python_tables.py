"""A realistic error reaches every row of the tables behind the plain Python rules."""

import pytest

from diagnose import analyze
from diagnose.knowledge.store import table


def call_error(key):
    function, _, argument = key.rstrip("]").partition("[")
    if argument and not argument.isdigit():
        return f"TypeError: {function}() missing 1 required positional argument: '{argument}'"
    given = int(argument or 7)
    return f"TypeError: {function}() takes {given - 1} positional arguments but {given} were given"


TABLES = {
    "required-arguments": ("use", call_error),
    "overridden-methods": ("library", call_error),
    "none-attributes": ("use", "AttributeError: 'NoneType' object has no attribute '{}'".format),
    "syntax-errors": ("use", "SyntaxError: {}".format),
    "usual-imports": ("statement", "NameError: name '{}' is not defined".format),
}


@pytest.mark.parametrize("name", TABLES)
def test_each_row_gives_its_fix(name):
    field, error_for = TABLES[name]
    rows = table(name, dict[str, dict[str, str]])
    fixes = {key: " ".join(fix.summary for fix in analyze(error_for(key)).findings[0].fixes) for key in rows}
    assert [key for key, row in rows.items() if row[field] not in fixes[key]] == []
