"""The bots of the five steps. Their words are in words/, and docs/workshop.md has their results."""

_FIRST = """\
def choose(view):
    moves = view.legal_moves()
    chip = moves[0]
    # print(view.hand, chip)
    return chip
"""
_LEADING = """\
def choose(view):
    moves = view.legal_moves()
    if view.phase == "take":
        return min(moves)
    if not view.centre:
        return max(moves)
"""
_WINNING_CHEAPLY = """\
    rival = max(view.centre)
    if rival <= 4:
        return max(moves)
"""
_FEEDING_REDS = """\
    reds = [chip for chip in moves if 4 <= chip <= 9]
    if rival >= 9 and reds:
        return max(reds)
"""
_WATCHING_THE_BANK = """\
    rivals_bank = sum(view.banks[view.seat - 1])
    if rivals_bank > 19 and view.total > 27:
        return min(moves)
"""
_ELSE = "    return min(moves)\n"

STEPS = (
    _FIRST,
    _LEADING + _ELSE,
    _LEADING + _WINNING_CHEAPLY + _ELSE,
    _LEADING + _WINNING_CHEAPLY + _FEEDING_REDS + _ELSE,
    _LEADING + _WATCHING_THE_BANK + _WINNING_CHEAPLY + _FEEDING_REDS + _ELSE,
)
