"""Rebuilds the bots' data: `python -m twelve_chips.lab.train`."""

import argparse
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits
from tqdm import trange

from twelve_chips.bots import data
from twelve_chips.engine.rules import PLAYER_COUNTS, Rules
from twelve_chips.lab.training.export import exported
from twelve_chips.lab.training.selfplay import SelfPlay


class TrainingPlan(NamedTuple):
    widths: tuple[int, ...]
    iterations: int


PLANS = {
    2: TrainingPlan((160, 96, 96, 64), 1600),
    3: TrainingPlan((224, 128, 128, 96), 2200),
    4: TrainingPlan((192, 128, 96, 96), 1100),
}


def train(players: int, plan: TrainingPlan, seed: int) -> bytes:
    trainer = SelfPlay(players, plan.widths, seed)
    # Threads only slow such small matrices down.
    with threadpool_limits(1):
        for iteration in trange(plan.iterations, desc=f"{players} players", mininterval=2):
            trainer.iterate(iteration / plan.iterations)
    return exported(trainer.player, players)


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
        blob = train(players, PLANS[players], options.seed)
        (options.out / data.file_for(Rules(players))).write_bytes(blob)


if __name__ == "__main__":
    main()
