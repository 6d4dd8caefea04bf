"""The computer players. Each gets one seat's view and nothing else."""

from twelve_chips.bots.bot import Bot, make_bot
from twelve_chips.bots.levels import LEVELS

__all__ = ["LEVELS", "Bot", "make_bot"]
