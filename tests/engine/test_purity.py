import ast
import sys
from pathlib import Path

import upcard_engine


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(upcard_engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names <= {"upcard_engine"}
