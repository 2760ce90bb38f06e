"""Check what export cannot: data flows one way, no module outlives its notebook, none is heavy."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "eeg_dwt_hms"
MAX_NOTEBOOK_BYTES = 500_000


def exporters() -> dict[str, str]:
    """Each module's name, and the notebook that exports it."""
    return {
        match[1]: path.name
        for path in (ROOT / "nbs").glob("*.ipynb")
        if (match := re.search(r"#\| default_exp ([\w.]+)", path.read_text(encoding="utf-8")))
    }


def imported_modules(path: Path) -> Iterator[str]:
    package = path.relative_to(PACKAGE).parent.parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module:
            base = package[: len(package) - node.level + 1] if node.level else ()
            yield ".".join([*base, node.module]).removeprefix(f"{PACKAGE.name}.")


def module_faults() -> Iterator[str]:
    notebook_of = exporters()
    for path in PACKAGE.rglob("[!_]*.py"):
        module = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        if module not in notebook_of:
            yield f"{module} has no notebook"
            continue
        for imported in imported_modules(path):
            if notebook_of.get(imported, "") > notebook_of[module]:
                yield f"{notebook_of[module]} imports from the later {notebook_of[imported]}"


def notebook_faults() -> Iterator[str]:
    for path in (ROOT / "nbs").rglob("*.ipynb"):
        if path.stat().st_size > MAX_NOTEBOOK_BYTES:
            yield f"{path.name} is over {MAX_NOTEBOOK_BYTES // 1000} kB"
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        texts = [[o.get("text"), o.get("data", {}).get("text/plain")] for o in outputs]
        if re.search(r"/(tmp|root|home|work|Users)/", json.dumps(texts)):
            yield f"{path.name} shows a local path"


if __name__ == "__main__":
    sys.exit("\n".join([*module_faults(), *notebook_faults()]) or 0)
