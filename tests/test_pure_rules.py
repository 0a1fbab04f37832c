"""The rules touch no file, network, clock or random generator. import-linter holds the layers."""

import ast
from pathlib import Path

PURE_MODULES = {
    *("abc", "bisect", "collections", "dataclasses", "datetime", "difflib", "enum", "functools"),
    *("heapq", "itertools", "math", "operator", "re", "statistics", "string", "typing"),
    *("types", "unicodedata", "zlib"),
    "msgspec",
    "fsrs",  # It is given the time, and its fuzzing is off.
}
IMPURE_CALLS = {"open", "print", "input", "__import__", "now", "utcnow", "today"}
RULES = Path(__file__).parent.parent / "spinny_letters" / "rules"
NODES = [node for path in RULES.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]


def test_the_rules_import_only_pure_modules():
    names = [alias.name for node in NODES if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in NODES if isinstance(node, ast.ImportFrom) and not node.level]
    assert {name.partition(".")[0] for name in names} <= PURE_MODULES


def test_the_rules_call_nothing_impure():
    calls = (node.func for node in NODES if isinstance(node, ast.Call))
    assert {ast.unparse(call).rpartition(".")[2] for call in calls}.isdisjoint(IMPURE_CALLS)
