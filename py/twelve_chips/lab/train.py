"""Rebuilds the bots' data: `python -m twelve_chips.lab.train`."""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

from tqdm import trange

from twelve_chips.bots import data
from twelve_chips.engine.rules import PLAYER_COUNTS, Rules


class Course(NamedTuple):
    widths: tuple[int, ...]
    lessons: int


COURSES = {
    2: Course((160, 96, 96, 64), 1600),
    3: Course((224, 128, 128, 96), 2200),
    4: Course((192, 128, 96, 96), 1100),
}


def train(players: int, course: Course, seed: int) -> bytes:
    # NumPy reads this when it is first imported. Threads only slow such small matrices down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from twelve_chips.lab.training.export import exported
    from twelve_chips.lab.training.selfplay import SelfPlay

    school = SelfPlay(players, course.widths, seed)
    for lesson in trange(course.lessons, desc=f"{players} players", mininterval=2):
        school.lesson(lesson / course.lessons)
    return exported(school.player, players)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m twelve_chips.lab.train", description="Train the bots' networks."
    )
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYER_COUNTS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(data.__file__).with_name("model"),
        help="the folder to write to (default: the one that the bots read)",
    )
    options = parser.parse_args(arguments)
    if options.seed < 0:
        parser.error(f"--seed is 0 or more, not {options.seed}")
    try:
        options.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot write to {options.out}: {error.strerror}")
    for players in options.players or PLAYER_COUNTS:
        blob = train(players, COURSES[players], options.seed)
        (options.out / data.file_for(Rules(players))).write_bytes(blob)


if __name__ == "__main__":
    main()
