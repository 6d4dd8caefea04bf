"""The journey's tables, in their order. docs/journey.md says how their deals are found."""

from twelve_chips.features.journey import feats, tips
from twelve_chips.features.journey.table import Guidance, JourneyTable, Rival

_PIGLET, _CHICK, _LAMB = Rival("piglet"), Rival("chick"), Rival("lamb")
_FROG, _GIRAFFE = Rival("frog"), Rival("giraffe")
_MONKEY, _COW = Rival("monkey"), Rival("cow")

TABLES = (
    JourneyTable(
        "trick",
        (_CHICK, _LAMB),
        (feats.sum_within(18), feats.EXACT),
        (tips.beat, tips.near_limit),
        deals=(29, 273, 374, 432),
        guidance=Guidance.STRICT,
    ),
    JourneyTable(
        "limit",
        (_PIGLET, _CHICK),
        (feats.sum_within(18), feats.EXACT),
        (tips.near_limit,),
        deals=(0,),
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "swap",
        (_GIRAFFE, _PIGLET),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.shed, tips.near_limit),
        deals=(54, 197, 262),
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "bank",
        (_LAMB, _CHICK),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.bank_small,),
        deals=(0,),
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "red",
        (_COW, _PIGLET),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.duck,),
        deals=(0,),
        guidance=Guidance.CORRECTIONS,
    ),
    JourneyTable(
        "ending",
        (_FROG, _LAMB),
        (feats.ENDED, feats.sum_within(19)),
        (tips.hurry,),
        deals=(64, 103, 127),
        tricks_played=1,
    ),
    JourneyTable(
        "feed",
        (_PIGLET, _GIRAFFE),
        (feats.RIVALS_OVER, feats.sum_within(19)),
        (tips.feed,),
        deals=(0,),
    ),
    JourneyTable(
        "everyone",
        (_CHICK, _COW),
        (feats.ALL_OVER, feats.sum_from(32)),
        (tips.go_high_when_heavy,),
        deals=(0,),
        tricks_played=3,
    ),
    JourneyTable(
        "colours",
        (_MONKEY, _COW),
        (feats.ENDED, feats.sum_within(19)),
        (tips.read_colours,),
        deals=(0,),
    ),
    JourneyTable(
        "memory",
        (_FROG, _GIRAFFE),
        (feats.ENDED, feats.sum_within(19)),
        (tips.remember,),
        deals=(0,),
    ),
    JourneyTable(
        "halve",
        (_GIRAFFE, _LAMB),
        (feats.sum_from(36), feats.sum_from(40)),
        (tips.go_high,),
        deals=(0,),
        scoring="halve",
    ),
    JourneyTable(
        "two",
        (Rival("mouse", "easy"),),
        (feats.ALL_OVER, feats.sum_from(34)),
        (tips.go_high,),
        deals=(0,),
    ),
    JourneyTable(
        "four",
        (Rival("hedgehog", "easy"), _PIGLET, _CHICK),
        (feats.sum_within(17), feats.sum_within(20)),
        (tips.shed, tips.near_limit),
        deals=(28, 32, 578),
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
        (Rival("owl", "master"), Rival("lion", "master")),
        (feats.rivals_held_to(1), feats.EXACT_ONCE),
    ),
)
