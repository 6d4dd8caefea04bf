"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from qrcodegen import QrCode, QrSegment

from twelve_chips.ui.nodes import Node, h

_QUIET_ZONE = 4


@lru_cache(maxsize=1)
def _outline(link: str) -> tuple[int, str]:
    # Trying all eight masks would hold a phone up, and the link's random bytes suit any of them.
    code = QrCode.encode_segments([QrSegment.make_bytes(link.encode())], QrCode.Ecc.LOW, mask=2)
    size, strokes = code.get_size(), []
    for y in range(size):
        x = 0
        for is_dark, run in groupby(code.get_module(column, y) for column in range(size)):
            length = len(list(run))
            if is_dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return size, "".join(strokes)


def qr_code(link: str, label: str) -> Node:
    size, outline = _outline(link)
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size + 2 * _QUIET_ZONE} {size + 2 * _QUIET_ZONE}"
    return h("svg.qr", h("path", d=outline), viewBox=box, role="img", aria_label=label)
