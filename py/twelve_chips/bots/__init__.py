"""The computer players. Each gets one seat's view and nothing else."""

from twelve_chips.bots.bot import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
