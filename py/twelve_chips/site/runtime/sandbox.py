"""Runs a job of the build in the pinned Pyodide."""

import json
from pathlib import Path
from typing import Any

from twelve_chips.site.runtime.vendor import pyodide_files
from twelve_chips.site.tools import javascript
from twelve_chips.site.tools.cache import remembered

HERE = Path(__file__).parent


def run_job(job: str, argument: object, library: bytes) -> Any:
    """Calls `main` of jobs/<job>.py on a Pyodide that has `library` as its standard library."""
    files = pyodide_files() | {
        "python_stdlib.zip": library,
        "run.mjs": (HERE / "run_pyodide.mjs").read_bytes(),
        "job.py": (HERE / "jobs" / f"{job}.py").read_bytes(),
        "input.json": json.dumps(argument).encode(),
    }
    return json.loads(remembered(job, files.values(), lambda: javascript.run(job, files)))
