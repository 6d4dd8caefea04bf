"""What a player could know and should have done: chances, proofs and reasons."""

from twelve_chips.coach.analysis import Verdict, analyse
from twelve_chips.coach.explanation import explain

__all__ = ["Verdict", "analyse", "explain"]
