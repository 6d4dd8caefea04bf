"""Keeping a long run's samples on disk, so that a stopped run can go on."""

import pickle
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple


class Journal(NamedTuple):
    folder: Path | None
    """With none, nothing is kept."""
    measure: Callable[[int], Any]
    experiment: str

    def sample(self, index: int) -> Any:
        if self.folder is None:
            return self.measure(index)
        file = self.folder / sha256(self.experiment.encode()).hexdigest()[:16] / str(index)
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(".part")
            draft.write_bytes(pickle.dumps(self.measure(index)))
            draft.replace(file)
        return pickle.loads(file.read_bytes())
