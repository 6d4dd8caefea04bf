"""Each move's chance as its chip wears it: a percentage, or for a child a gauge and words."""

from twelve_chips.coach.analysis import Verdict, Verdicts, best_move
from twelve_chips.coach.review import matters, percent
from twelve_chips.coach.sentences import Wording
from twelve_chips.i18n import Phrase, phrase
from twelve_chips.match.scene import Badge, Scene

_PIPS_FROM = (1, 20, 40, 60, 100)
"""The percentage at which each pip fills. Only a proof fills all five, or none."""


def _pips(verdict: Verdict) -> int:
    return sum(percent(verdict) >= least for least in _PIPS_FROM)


def chance_in_words(verdict: Verdict) -> Phrase:
    return phrase(f"chance.{_pips(verdict)}")


def badges_of(verdicts: Verdicts, *, in_words: bool = False) -> dict[int, Badge]:
    """No move is starred among moves that are all about as good."""
    top = percent(verdicts[best_move(verdicts)]) if matters(verdicts) else None
    return {
        chip: Badge(
            percent(verdict),
            verdict.proof,
            percent(verdict) == top,
            (_pips(verdict), chance_in_words(verdict)) if in_words else None,
        )
        for chip, verdict in verdicts.items()
    }


def lit_by(advice: Wording, scene: Scene) -> Scene:
    return scene._replace(lit_chips=advice.chips, lit_seats=advice.seats)
