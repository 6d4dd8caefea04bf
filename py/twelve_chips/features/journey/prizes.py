"""What stars open. The first twelve faces were always there to choose, so none is a prize."""

from twelve_chips.storage.settings import CHOICES

CLOTHS = dict(zip(CHOICES["cloth"], (0, 3, 9, 17, 26, 38), strict=True))
"""Each with the stars that it takes."""
PRIZE_FACES = {
    "cat": 1,
    "panda": 5,
    "penguin": 7,
    "bear": 11,
    "raccoon": 13,
    "fox": 15,
    "wolf": 20,
    "tiger": 23,
    "walrus": 29,
    "elephant": 32,
    "lion": 35,
    "owl": 42,
}


def opened(prizes: dict[str, int], before: int, now: int) -> list[str]:
    return [name for name, stars in prizes.items() if before < stars <= now]


def locked(prizes: dict[str, int], now: int) -> dict[str, int]:
    return {name: stars for name, stars in prizes.items() if stars > now}
