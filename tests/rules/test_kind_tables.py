"""Every row of `mix-ups` is reached by a realistic error, through the tables of classes and attributes."""

import pytest

from diagnose import analyze
from diagnose.knowledge.store import TABLES_DIR, table
from diagnose.knowledge.yaml_files import read_yaml

CLASSES = table("class-kinds", dict[str, dict[str, object]])
ATTRIBUTES = table("attribute-kinds", dict[str, dict[str, str]])
USES = {
    "callable": "'{}' object is not callable",
    "iterable": "'{}' object is not iterable",
    "subscriptable": "'{}' object is not subscriptable",
    "assignable": "'{}' object does not support item assignment",
    "sized": "object of type '{}' has no len()",
}


def classes_of(owner):
    """A row's owner is a kind, or else the name of a class."""
    return [name.replace("*", "Tile") for name, row in CLASSES.items() if row["kind"] == owner][:4] or [owner]


def errors_for(key):
    if ", not " in key:
        owner, _, use = key.rpartition(", not ")
        return [f"TypeError: {USES[use].format(name)}" for name in classes_of(owner)]
    if " for " in key:
        owner, _, wanted = key.partition(" for ")
        attributes = [name for name, row in ATTRIBUTES.items() if wanted in (row["wanted"], row.get("like"))]
    else:
        owner, *attributes = key.rsplit(".", 1)
    errors = [
        f"AttributeError: '{name}' object has no attribute '{each}'"
        for name in classes_of(owner)
        for each in attributes
    ]
    if key.endswith(" for a tensor"):
        errors.append(f"TypeError: relu(): argument 'input' (position 1) must be Tensor, not {classes_of(owner)[0]}")
    return errors


def gives(error, row):
    finding = analyze(error).findings[0]
    return row["reason"] in finding.cause and finding.fixes[0].summary == row["remedy"]


@pytest.mark.parametrize("path", sorted((TABLES_DIR / "mix-ups").glob("*.yaml")), ids=lambda path: path.stem)
def test_each_row_gives_its_reason_and_remedy(path):
    rows = read_yaml(path)
    assert [key for key, row in rows.items() if not row.keys() <= {"headline", "reason", "remedy", "other"}] == []
    assert [key for key, row in rows.items() if not any(gives(error, row) for error in errors_for(key))] == []
