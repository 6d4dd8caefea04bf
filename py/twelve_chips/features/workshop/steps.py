"""The bots of the five steps. Their words are in words/, and docs/workshop.md has their results."""

_FIRST = """\
def choose(view):
    moves = view.legal_moves()
    chip = moves[0]
    # print(view.hand, chip)
    return chip
"""
_TAKING = """\
def choose(view):
    moves = view.legal_moves()
    if view.phase == "take":
        return min(moves)
"""
_LEADING = """\
    if not view.centre:
        return max(moves)
"""
_WINNING_CHEAPLY = """\
    rival = max(view.centre)
    if rival <= 4:
        return max(moves)
"""
_DUCKING = """\
    lower = [chip for chip in moves if chip < rival]
    return max(lower or moves)
"""
_KEEPING_EIGHTS = """\
    if view.phase == "take":
        return max(moves) if min(moves) > 9 else min(moves)
"""

STEPS = (
    _FIRST,
    _TAKING + "    return max(moves)\n",
    _TAKING + _LEADING + "    return min(moves)\n",
    _TAKING + _LEADING + _WINNING_CHEAPLY + "    return min(moves)\n",
    _TAKING + _LEADING + _WINNING_CHEAPLY + _DUCKING,
)
