"""The numbers of the correction, in thousandths. lab/fit_correction.py writes them."""

FITS = {
    (2, "bust"): ((6, 29, 123, 282, 499, 804, 957), 1000, 772),
    (2, "halve"): ((10, 39, 129, 329, 518, 769, 938), 1000, 733),
    (3, "bust"): ((2, 101, 246, 447, 621, 854, 995), 1524, 727),
    (3, "halve"): ((11, 106, 216, 370, 622, 789, 987), 1485, 757),
    (4, "bust"): ((2, 38, 133, 268, 424, 706, 976), 1646, 896),
    (4, "halve"): ((7, 63, 125, 280, 483, 618, 995), 1468, 900),
}
"""By table size and scoring: how often the estimate at each knot came true, and what
each token of lag and each chip in the biggest bank multiply the odds by."""
