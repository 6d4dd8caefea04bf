"""Rounds a trained network to the file that `bots.network` reads."""

from struct import pack

import numpy as np

from twelve_chips.bots.data import header
from twelve_chips.bots.network import OUTPUT_BITS, WEIGHT_BITS
from twelve_chips.engine.rules import Rules
from twelve_chips.lab.training.perceptron import Perceptron


def exported(network: Perceptron, players: int) -> bytes:
    body = bytearray([len(network.weights)])
    for weights, biases in zip(network.weights, network.biases, strict=True):
        body += pack("<HH", *weights.shape)
        body += np.rint(biases * (1 << OUTPUT_BITS)).astype("<i4").tobytes()
        for row in weights * (1 << WEIGHT_BITS):
            multiplier = int(np.abs(row).max() / 127) + 1
            body += pack("<H", multiplier)
            body += (np.rint(row / multiplier) + 128).astype(np.uint8).tobytes()
    return header(Rules(players), bytes(body)) + body
