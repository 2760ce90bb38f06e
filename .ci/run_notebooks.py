"""Run notebooks as tests, each in a kernel of its own, and close with a count."""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

NOTEBOOKS = Path(__file__).resolve().parents[1] / "nbs"
# These need a competition folder or many minutes, and have make targets of their own.
RUN_ELSEWHERE = {"kaggle", "benchmarks", ".ipynb_checkpoints"}


def keep_outputs(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Write what the page shows: no progress bars, logs, counters or hidden cells' output."""
    for cell in notebook.cells:
        cell.metadata = {}
        if cell.cell_type == "code":
            hidden = "#| hide" in cell.source
            cell.outputs = [o for o in cell.outputs if not hidden and o.get("name") != "stderr"]
            for counted in (cell, *(o for o in cell.outputs if "execution_count" in o)):
                counted.execution_count = None
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec}
    nbformat.write(notebook, path)


def run(path: Path, save: bool) -> bool:
    """Execute one notebook, and print its verdict and the checks that it skipped."""
    notebook, started = nbformat.read(path, 4), time.monotonic()
    for cell in notebook.cells:
        cell.metadata = {"tags": ["skip-execution"] if "#| eval: false" in cell.source else []}
    client = NotebookClient(
        notebook,
        timeout=3600,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR"],
        resources={"metadata": {"path": path.parent}},
    )
    try:
        client.execute()
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        print(f"FAILED {path.name}\n{error}", flush=True)
        return False
    printed = "\n".join(o.get("text", "") for c in notebook.cells for o in c.get("outputs", []))
    skipped = dict.fromkeys(line for line in printed.splitlines() if line.startswith("Skipped"))
    verdict = f"ok {path.name} ({time.monotonic() - started:.0f} s)"
    print("\n   ".join([verdict, *skipped]), flush=True)
    if save:
        keep_outputs(notebook, path)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all")
    parser.add_argument("--save", action="store_true", help="keep the outputs in the notebooks")
    parser.add_argument("--jobs", type=int, default=min(4, os.cpu_count() or 1), help="at a time")
    arguments = parser.parse_args()
    paths = arguments.notebooks or [
        path
        for path in sorted(NOTEBOOKS.rglob("*.ipynb"))
        if RUN_ELSEWHERE.isdisjoint(path.relative_to(NOTEBOOKS).parts)
    ]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        verdicts = list(pool.map(lambda path: run(path, arguments.save), paths))
    print(f"{sum(verdicts)} passed, {verdicts.count(False)} failed")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
