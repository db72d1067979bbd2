"""No module imports itself by way of others, even inside a function or under TYPE_CHECKING."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "bigboard"


def imports_in(package):
    """Each module under a package's folder, with those of them that it imports."""
    files = {
        ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): file
        for file in sorted(package.rglob("*.py"))
    }
    return {module: set(_imported(module, file, files)) & files.keys() for module, file in files.items()}


def _imported(module, file, known):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module if file.stem == "__init__" else module.rpartition(".")[0]
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield name if (name := f"{source}.{alias.name}") in known else source


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_there_is_no_import_circle():
    imports = imports_in(SOURCE)
    assert "bigboard.engine.table" in imports["bigboard.kit"]
    assert not (circle := circle_in(imports)), " imports ".join(circle)


@pytest.mark.parametrize(
    "closing",
    [
        "import toy.a",
        "from toy import a",
        "from .a import thing",
        "from toy import thing",
        "def late():\n    from toy.a import thing",
        "if TYPE_CHECKING:\n    from . import a",
    ],
)
def test_a_circle_is_found_however_it_is_written(tmp_path, closing):
    (toy := tmp_path / "toy").mkdir()
    for name, text in {"__init__": "from toy.a import thing", "a": "from toy import b", "b": ""}.items():
        (toy / f"{name}.py").write_text(text)
    assert circle_in(imports_in(toy)) == []
    (toy / "b.py").write_text(closing)
    assert {"toy.a", "toy.b"} <= set(circle_in(imports_in(toy)))
