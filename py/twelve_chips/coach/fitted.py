"""The numbers of the correction, by table size. lab/fit_correction.py writes them."""

CURVES = {
    2: (7, 17, 129, 313, 456, 844, 966),
    3: (13, 167, 237, 435, 622, 827, 995),
    4: (3, 43, 135, 273, 444, 695, 858),
}
"""In thousandths, how often the estimate at each knot came true."""
FOR_A_TOKEN = {2: 1000, 3: 1492, 4: 1577}
FOR_A_BANKED_CHIP = {2: 715, 3: 720, 4: 933}
"""Each token of lag, and each chip in the biggest bank, multiplies the odds by so many
thousandths."""
