"""The journey's tables, in their order. docs/journey.md says how their deals are found."""

from twelve_chips.features.journey import feats, tips
from twelve_chips.features.journey.table import Guidance, JourneyTable, Rival

_PIGLET, _CHICK, _LAMB = Rival("piglet"), Rival("chick"), Rival("lamb")
_FROG, _GIRAFFE = Rival("frog"), Rival("giraffe")
_MONKEY, _COW = Rival("monkey"), Rival("cow")
_WIN_TRICKS = tips.bank_small, tips.near_limit, tips.beat
_STAY_LOW = tips.bank_small, tips.near_limit, tips.shed

TABLES = (
    JourneyTable(
        "trick",
        (_CHICK, _LAMB),
        (feats.sum_within(18), feats.EXACT),
        (tips.beat, tips.near_limit),
        deals={29: 0, 273: 0, 374: 0, 432: 0},
        guidance=Guidance.STRICT,
    ),
    JourneyTable(
        "limit",
        (_PIGLET, _CHICK),
        (feats.sum_within(18), feats.EXACT),
        (tips.near_limit,),
        basics=(tips.beat,),
        deals={14: 1, 16: 1, 73: 0, 250: 0},
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "swap",
        (_GIRAFFE, _PIGLET),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.shed, tips.near_limit),
        deals={54: 0, 197: 0, 262: 0},
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "bank",
        (_LAMB, _CHICK),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.bank_small,),
        deals={48: 0, 82: 0, 196: 1, 339: 0},
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "red",
        (_COW, _LAMB),
        (feats.sum_within(15), feats.sum_within(18)),
        (tips.duck,),
        basics=_WIN_TRICKS,
        deals={44: 3, 142: 4, 177: 1, 232: 4, 403: 2},
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "ending",
        (_FROG, _LAMB),
        (feats.ENDED, feats.sum_within(19)),
        (tips.hurry,),
        deals={64: 1, 103: 1, 127: 1},
    ),
    JourneyTable(
        "feed",
        (_PIGLET, _LAMB),
        (feats.RIVALS_OVER, feats.sum_within(18)),
        (tips.feed,),
        basics=_STAY_LOW,
        deals={4: 4, 15: 3, 121: 0},
    ),
    JourneyTable(
        "everyone",
        (_LAMB, _PIGLET),
        (feats.ALL_OVER, feats.sum_from(30)),
        (tips.go_high_when_heavy,),
        basics=_STAY_LOW,
        deals={60: 4, 111: 4, 199: 3, 207: 4},
    ),
    JourneyTable(
        "colours",
        (_MONKEY, _COW),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.read_colours,),
        basics=_WIN_TRICKS,
        deals={519: 2, 691: 2},
    ),
    JourneyTable(
        "memory",
        (_FROG, _GIRAFFE),
        (feats.sum_within(16), feats.sum_within(19)),
        (tips.remember,),
        basics=_WIN_TRICKS,
        deals={139: 1, 487: 1},
    ),
    JourneyTable(
        "halve",
        (_GIRAFFE, _LAMB),
        (feats.sum_from(33), feats.sum_from(37)),
        (tips.go_high,),
        deals={2: 0, 18: 0, 38: 0},
        scoring="halve",
    ),
    JourneyTable(
        "two",
        (Rival("mouse", "easy"),),
        (feats.ALL_OVER, feats.sum_from(30)),
        (tips.go_high,),
        deals={60: 2, 102: 2, 112: 2, 175: 2},
    ),
    JourneyTable(
        "four",
        (_MONKEY, _LAMB, _CHICK),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.shed, tips.near_limit),
        deals={23: 2, 24: 2, 27: 2, 28: 1},
    ),
    JourneyTable(
        "match",
        (Rival("puppy", "easy"), Rival("cat", "medium")),
        (feats.rivals_held_to(1), feats.FIRST_ROUND),
        head_start=2,
    ),
    JourneyTable(
        "fox",
        (Rival("fox", "hard"), Rival("panda", "medium")),
        (feats.rivals_held_to(1), feats.EXACT_ONCE),
        head_start=1,
    ),
    JourneyTable(
        "master",
        (Rival("owl", "master"), Rival("wolf", "hard")),
        (feats.rivals_held_to(1), feats.EXACT_ONCE),
    ),
)
