"""The small faults that benchmarks.mutants puts into a source file, one at a time."""

import ast
import copy
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

OPERATORS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
    ast.Div: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
    ast.BitXor: ast.BitAnd,
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
NAME = re.compile(r"[a-z][a-z_-]*")
"""A string like this may be an id. Any other is wording."""
DECLARATIONS = ("annotation", "returns", "decorator_list", "bases")


@dataclass(eq=False)
class Mutant:
    file: Path
    tree: ast.Module
    statement: ast.stmt
    old: Any
    new: ast.AST

    def __str__(self) -> str:
        old, new = (ast.unparse(node).partition("\n")[0] for node in (self.old, self.new))
        where = f"{self.file.parent.name}/{self.file.name}:{self.old.lineno}:{self.old.col_offset}"
        return f"{where} {old} → {new}"

    @property
    def places(self) -> set[tuple[str, int]]:
        """A test that runs none of these lines cannot notice."""
        first, body = self.statement.lineno, getattr(self.statement, "body", None)
        last = max(first, body[0].lineno - 1) if body else self.statement.end_lineno or first
        return {(str(self.file), line) for line in range(first, last + 1)}

    def readers(self, files: Iterable[str]) -> set[tuple[str, int]]:
        """The lines that mention what the statement defines."""
        stored = (one for one in ast.walk(self.statement) if isinstance(getattr(one, "ctx", None), ast.Store))
        names = {getattr(self.statement, "name", ""), *map(ast.unparse, stored)} - {""}
        return {
            (file, number)
            for file in files
            for name in names
            for number in _mentions(file).get(name.lower(), ())
        }

    def compiled(self) -> CodeType:
        """This spoils the tree, so call it only in a fork."""
        self.old.__class__, self.old.__dict__ = type(self.new), vars(ast.copy_location(self.new, self.old))
        ast.fix_missing_locations(self.old)
        return compile(self.tree, self.file, "exec")


@cache
def _mentions(file: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for number, line in enumerate(Path(file).read_text(encoding="utf-8").splitlines(), start=1):
        for word in re.findall(r"\w+", line.lower()):
            found.setdefault(word, []).append(number)
    return found


def mutants_of(file: Path) -> Iterator[Mutant]:
    tree = ast.parse(file.read_text(encoding="utf-8"))
    for top in tree.body:
        for statement, node in _code_in(top, top):
            for new in _faults(node):
                yield Mutant(file, tree, statement, node, new)
            if node is not top and _is_removable(node):
                yield Mutant(file, tree, statement, node, ast.Pass())


def _code_in(node: ast.AST, statement: ast.stmt) -> Iterator[tuple[ast.stmt, ast.AST]]:
    """Every node with its statement, but for types and assertions, which do nothing in play."""
    if isinstance(node, ast.Assert):
        return
    statement = node if isinstance(node, ast.stmt) else statement
    yield statement, node
    for field, value in ast.iter_fields(node):
        if field not in DECLARATIONS and not (isinstance(node, ast.ClassDef) and field == "keywords"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _code_in(child, statement)


def _is_removable(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value):
            return not isinstance(value, ast.Constant)
        case ast.Assign(targets):
            return not isinstance(targets[0], ast.Name)
    return isinstance(node, ast.AugAssign | ast.Break | ast.Continue | ast.Raise | ast.Delete)


def _but(node: ast.AST, **changes: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(changes)
    return changed


def _faults(node: ast.AST) -> Iterator[ast.AST]:  # noqa: C901 (a table)
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(str(value)) if NAME.fullmatch(value):
            yield ast.Constant(f"x{value}")
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield _but(node, ops=[*ops[:at], OPERATORS[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield _but(node, op=OPERATORS[type(op)]())
        case ast.UnaryOp(operand=operand):
            yield _but(operand)
        case ast.If(test) | ast.IfExp(test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield _but(node, test=ast.fix_missing_locations(ast.UnaryOp(ast.Not(), test)))
        case ast.Name(name) if name in OPPOSITES:
            yield _but(node, id=OPPOSITES[name])
        case ast.Return(value) if value and ast.unparse(value) != "None":
            yield ast.Return(None)
