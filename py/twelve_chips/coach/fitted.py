"""The numbers of the correction, by table size. lab/fit_correction.py writes them."""

CURVES = {
    2: (9, 35, 141, 317, 500, 807, 948),
    3: (10, 114, 244, 411, 621, 807, 995),
    4: (2, 62, 155, 284, 477, 716, 944),
}
"""In thousandths, how often the estimate at each knot came true."""
FOR_A_TOKEN = {2: 1000, 3: 1456, 4: 1567}
FOR_A_BANKED_CHIP = {2: 725, 3: 750, 4: 859}
"""Each token of lag, and each chip in the biggest bank, multiplies the odds by so many
thousandths."""
