"""Each animal's own shapes. Eyes, mouth and paws come from its mood."""

from typing import Literal, NamedTuple

from twelve_chips.ui.cast.shapes import INK, Shape, curls, line, oval, pair, patch, spikes, whole

Gaze = Literal["wide", "googly", "plain", "sly", "calm"]

WHITE, CREAM, PINK, ROSE = "#fffdf7", "#ffeccd", "#ffb3b8", "#f0788c"
YELLOW, ORANGE, TAN, BROWN = "#ffd95a", "#f98f3a", "#e6ad6e", "#96603f"
SILVER, GREY, SLATE = "#d5d6e2", "#a5a9bf", "#524a63"
RED, BLUE, TEAL, LEAF, PLUM = "#ea5a4f", "#4f8fe0", "#2fb0a0", "#8fd05e", "#9670cf"

_ROUND = whole("M0,25C22,25 38,39 38,60C38,80 21,89 0,89")
_CHEEKY = whole("M0,26C20,26 32,35 35,51C46,72 30,89 0,89")
_TUFTED = whole("M0,27C20,27 33,35 37,52L46,63L40,65L44,72C30,84 14,90 0,90")
_POINTED = whole("M0,28C20,28 33,36 37,51L48,65C36,80 16,84 0,91")
_LONG = whole("M0,26C20,26 30,36 30,54C30,76 24,89 0,89")
_EGG = whole("M0,21C24,21 38,40 38,61C38,81 21,90 0,90")

_SCARF = whole("M0,84L25,82Q30,88 26,94Q14,101 0,101") + "M9,100L11,114L23,111L20,97"
_KERCHIEF = whole("M0,84L24,84Q20,100 0,109")
_BOW = pair("M0,97L14,90Q18,97 14,105z") + oval(0, 97, 0.6)
_COLLAR = pair("M0,90L21,83Q24,101 10,102Q2,101 0,90z")
_BIB = whole("M0,84L16,86Q20,108 0,112")
_STRIPES = "M-27,101Q0,108 27,101M-31,111Q0,118 31,111"


class Animal(NamedTuple):
    fur: str
    shirt: str
    trim: Shape
    """Worn at the neck."""
    head: str
    behind: tuple[Shape, ...] = ()
    marks: tuple[Shape, ...] = ()
    """On the head: patches go under its outline, and outlined shapes over it."""
    front: tuple[Shape, ...] = ()
    """Over the eyes and the mouth."""
    gaze: Gaze = "plain"
    eyes: tuple[int, int] = (16, 56)
    mouth: int = 73
    grin: int = 0
    """Added to the open mouth's width."""
    has_beak: bool = False
    """Or anything else that hides a shut mouth."""
    is_masked: bool = False
    """Dark round the eyes, which are then drawn with white."""
    paws: str = ""


def _nose(y: int, size: int = 5, fill: str = INK) -> Shape:
    half = f"M0,{y - 3}Q{size + 2},{y - 3} {size - 1},{y}Q2,{y + size - 2} 0,{y + size - 2}"
    return Shape(fill, whole(half))


def _ears(fur: str, inner: str, x: int, y: int, radius: int) -> tuple[Shape, Shape]:
    return Shape(fur, pair(oval(x, y, radius))), patch(inner, pair(oval(x, y, radius * 0.58)))


def _blush(x: int = 26, y: int = 68) -> Shape:
    return patch("#ff7d8a80", pair(oval(x, y, 6, 4)))


def _beak(y: int, size: int, fill: str = ORANGE) -> Shape:
    return Shape(fill, whole(f"M0,{y - 5}Q{size - 3},{y - 5} {size},{y}Q4,{y + 5} 0,{y + 7}"))


_TRUNK = "M-9,64C-11,88 -4,103 11,103C21,103 27,96 26,87L16,86C15,96 6,92 9,64"
_WHISKERS = line(pair("M32,68L48,65M32,74L46,77"))

# fmt: off
# A stored face is a place in this table, counted from 1: add at the end, and never reorder.
ANIMALS: dict[str, Animal] = {
    "bunny": Animal(
        WHITE, ROSE, Shape(WHITE, _COLLAR), whole("M0,36C20,36 30,43 33,57C42,77 26,90 0,90"),
        behind=(
            Shape(WHITE, pair("M5,42C0,20 8,2 18,2C31,2 30,24 22,44z")),
            patch(PINK, pair("M11,38C8,22 12,9 17,9C24,9 22,26 18,39z")),
        ),
        marks=(_blush(25, 72),), front=(_nose(69, 4, ROSE),),
        gaze="wide", eyes=(15, 61), mouth=75,
    ),
    "piglet": Animal(
        PINK, TEAL, Shape(WHITE, _BIB), _ROUND,
        marks=(_blush(27, 67),),
        front=(
            Shape("#ff97a5", pair("M15,27Q28,13 44,19Q47,34 39,44Q26,38 15,27z")),
            Shape("#ff97a5", oval(0, 65, 13, 9)), patch(INK, pair(oval(4.5, 65, 2, 3.2))),
        ),
        gaze="wide", eyes=(18, 53), mouth=78,
    ),
    "chick": Animal(
        YELLOW, BLUE, Shape(WHITE, _COLLAR), _ROUND,
        behind=(Shape(YELLOW, whole("M0,9Q7,11 4,22Q12,12 17,18Q19,23 8,29L0,30")),),
        marks=(_blush(),), front=(_beak(67, 10),),
        gaze="wide", mouth=71, has_beak=True,
    ),
    "lamb": Animal(
        "#f7d7b8", PLUM, Shape(WHITE, _BIB), _LONG,
        behind=(
            Shape(WHITE, curls(52, 42, 37, 10, 1.42)),
            Shape("#f7d7b8", pair("M27,46Q48,42 55,60Q38,68 27,56z")),
            patch(PINK, pair("M32,51Q43,49 48,58Q38,60 32,55z")),
        ),
        marks=(_blush(20, 70),),
        front=(Shape(WHITE, curls(32, 23, 11, 7, 1.65)), _nose(69, 4, ROSE)),
        gaze="wide", eyes=(14, 59), mouth=75,
    ),
    "monkey": Animal(
        BROWN, YELLOW, line(_STRIPES, RED), _ROUND,
        behind=(
            *_ears(BROWN, "#ffd2a6", 41, 57, 13),
            Shape(BROWN, "M-9,28Q-10,18 -3,14L-1,21Q4,13 12,14Q7,20 8,28z"),
        ),
        marks=(
            patch("#ffd2a6", whole("M0,44C10,30 36,40 26,63C34,78 18,87 0,87")),
            patch(INK, pair(oval(3, 66, 1.6, 2))),
        ),
        gaze="googly", eyes=(13, 53), grin=4, paws="#ffd2a6",
    ),
    "frog": Animal(
        LEAF, ORANGE, Shape(RED, _BOW),
        whole("M0,38L7,38C6,16 40,16 37,44C56,70 34,89 0,89"),
        marks=(
            patch("#e2f3ae", whole("M0,74Q26,74 42,66C40,82 20,89 0,89")),
            patch(PINK, pair(oval(31, 57, 6, 4))),
            patch(INK, pair(oval(4, 54, 1.5))),
        ),
        gaze="googly", eyes=(22, 38), mouth=63, grin=10,
    ),
    "giraffe": Animal(
        YELLOW, TEAL, Shape(YELLOW, whole("M0,78L14,78L16,100Q8,107 0,107")),
        whole("M0,24C18,24 27,33 27,48Q26,80 0,84"),
        behind=(
            Shape(YELLOW, pair("M7,28L9,11L15,11L15,28z")), Shape(BROWN, pair(oval(12, 9, 6))),
            Shape(YELLOW, pair("M22,36Q34,20 51,26Q46,46 25,44z")),
            patch(ORANGE, pair("M28,38Q35,28 44,30Q40,40 28,40z")),
        ),
        marks=(
            patch("#cf7f35", oval(-2, 32, 6, 5) + oval(14, 32, 4, 3) + oval(-17, 35, 4, 3)
                  + pair(oval(21, 59, 4))),
            Shape(CREAM, oval(0, 74, 24, 15)), patch(INK, pair(oval(8, 67, 2, 2.5))),
            patch("#cf7f35", oval(-7, 96, 4) + oval(7, 99, 4, 3.5)),
        ),
        gaze="googly", eyes=(13, 47), mouth=74,
    ),
    "cow": Animal(
        WHITE, RED, Shape(YELLOW, whole("M0,92Q8,92 8,102L10,107L0,107")),
        whole("M0,25C22,25 32,34 32,52Q32,82 0,84"),
        behind=(
            Shape(CREAM, pair("M15,28Q28,24 27,10Q42,22 27,37z")),
            Shape(SLATE, pair("M28,40Q42,30 55,42Q46,57 30,51z")),
            patch(PINK, pair("M33,44Q42,38 48,43Q42,50 33,48z")),
        ),
        marks=(
            patch(SLATE, "M3,25C22,25 32,34 32,52L31,61Q4,62 6,42Q-2,34 3,25z"),
            Shape(PINK, oval(0, 75, 31, 16)), patch(INK, pair(oval(12, 69, 2.5, 3))),
        ),
        gaze="googly", eyes=(15, 48), mouth=76, is_masked=True,
    ),
    "puppy": Animal(
        TAN, BLUE, Shape(RED, _KERCHIEF), _ROUND,
        marks=(patch(WHITE, whole("M0,26L4,26Q4,52 12,61C30,72 20,88 0,88")),),
        front=(
            Shape(BROWN, pair("M20,27C40,20 56,46 52,66C49,79 35,76 34,62Q33,40 20,27z")),
            _nose(66, 7),
        ),
    ),
    "mouse": Animal(
        SILVER, RED, Shape(WHITE, _COLLAR), whole("M0,34C20,34 33,46 33,63C33,78 12,90 0,90"),
        behind=_ears(SILVER, PINK, 33, 31, 22), marks=(_blush(22, 71),),
        front=(Shape(ROSE, oval(0, 71, 4, 3.4)), line(pair("M26,71L44,68M24,77L41,81"))),
        eyes=(13, 60), mouth=77,
    ),
    "hedgehog": Animal(
        CREAM, LEAF, line(_STRIPES, WHITE),
        whole("M0,46C8,32 33,36 33,63C33,80 16,89 0,89"),
        behind=(Shape(BROWN, spikes(50, 41, 31, 19)), *_ears(CREAM, PINK, 29, 42, 7)),
        marks=(_blush(23, 71),),
        front=(
            _nose(69), line(pair("M10,30L13,23") + "M0,34L0,27"),
            Shape(RED, oval(29, 19, 9, 8)), Shape(LEAF, "M29,12Q30,3 39,4Q38,12 29,12z"),
        ),
        eyes=(14, 60), mouth=75,
    ),
    "koala": Animal(
        GREY, YELLOW, Shape(TEAL, _KERCHIEF), _CHEEKY,
        behind=(
            Shape(GREY, pair("M18,32C22,12 52,12 56,32L53,34L57,42L52,43L53,51Q44,60 32,56z")),
            patch(WHITE, pair("M28,36C32,22 48,24 48,36Q48,50 34,50z")),
        ),
        marks=(_blush(27, 69),),
        front=(Shape(SLATE, whole("M0,50C7,50 9,60 9,66Q9,73 0,73")),),
        eyes=(19, 56), mouth=78,
    ),
    "cat": Animal(
        "#f7b267", TEAL, Shape(ROSE, _BOW), _ROUND,
        behind=(
            Shape("#f7b267", pair("M10,28Q22,14 35,11Q41,26 36,48z")),
            patch(ROSE, pair("M19,28L32,18Q35,28 33,38z")),
        ),
        marks=(
            patch("#cf6f2e", pair("M7,26L14,27L9,39z") + "M-4,25L4,25L0,43z"),
            patch(WHITE, whole("M0,60C6,60 20,68 19,77Q16,88 0,88")),
        ),
        front=(_nose(67, 4, ROSE), _WHISKERS),
    ),
    "panda": Animal(
        WHITE, LEAF, Shape(RED, _KERCHIEF), _CHEEKY,
        behind=(Shape(SLATE, pair(oval(29, 29, 13))),),
        marks=(
            patch(SLATE, pair("M7,52C9,40 25,42 29,57C32,71 14,72 9,61z")), _blush(28, 73),
        ),
        front=(_nose(69),), eyes=(17, 56), mouth=75, is_masked=True, paws=SLATE,
    ),
    "penguin": Animal(
        "#46527d", "#46527d", Shape(RED, _SCARF), _EGG,
        marks=(patch(WHITE, whole("M0,51C6,30 31,36 31,62C31,80 18,88 0,88")), _blush(23, 69)),
        front=(
            _beak(67, 9), Shape(WHITE, oval(0, 9, 6)),
            Shape(RED, whole("M0,13Q22,13 28,32Q14,27 0,27")),
        ),
        eyes=(15, 57), mouth=71, has_beak=True,
    ),
    "bear": Animal(
        "#b97c4e", BLUE, line(_STRIPES, WHITE), _CHEEKY,
        behind=_ears("#b97c4e", CREAM, 28, 29, 13),
        marks=(patch(CREAM, oval(0, 73, 17, 14)),), front=(_nose(66, 7),), eyes=(17, 54),
    ),
    "fox": Animal(
        ORANGE, TEAL, Shape(WHITE, _COLLAR), _POINTED,
        behind=(
            Shape(ORANGE, pair("M8,31Q20,12 37,5Q44,26 36,52z")),
            patch(SLATE, pair("M18,31Q25,20 34,15Q37,28 33,42z")),
        ),
        marks=(patch(WHITE, whole("M0,72C8,70 12,58 46,64C36,80 16,84 0,91")),),
        front=(_nose(71),), gaze="sly", eyes=(17, 55), mouth=77, paws=SLATE,
    ),
    "raccoon": Animal(
        GREY, RED, line(_STRIPES, WHITE), _TUFTED,
        behind=(
            Shape(WHITE, pair("M12,30Q22,12 35,13Q43,26 35,48z")),
            patch(SLATE, pair("M20,30Q26,20 32,20Q36,28 32,39z")),
        ),
        marks=(
            patch(WHITE, whole("M0,48C12,32 30,40 38,54L40,70Q20,90 0,89")),
            patch(SLATE, whole("M0,52C14,40 30,46 41,63Q30,74 16,68Q6,62 0,62")),
        ),
        front=(_nose(70),), gaze="sly", eyes=(18, 57), mouth=76, is_masked=True, paws=SLATE,
    ),
    "wolf": Animal(
        "#97a3c4", SLATE, Shape(RED, _KERCHIEF), _TUFTED,
        behind=(
            Shape("#97a3c4", pair("M9,30Q17,12 30,4Q40,22 35,48z")),
            patch(SILVER, pair("M18,30L29,14Q33,26 31,38z")),
            Shape("#97a3c4", "M-9,30L-6,19L0,24L6,18L9,30z"),
        ),
        marks=(
            patch(WHITE, whole("M0,56Q8,56 11,65Q26,62 41,72C30,84 14,90 0,90")),
        ),
        front=(_nose(67, 8),), gaze="sly", eyes=(17, 54), mouth=76,
    ),
    "tiger": Animal(
        ORANGE, PLUM, Shape(WHITE, _BOW), _CHEEKY,
        behind=_ears(ORANGE, WHITE, 28, 29, 12),
        marks=(
            patch(WHITE, whole("M0,62Q12,62 17,69Q28,72 37,70C34,83 20,89 0,89")),
            patch(INK, pair("M34,48L25,54L37,55zM38,60L26,64L39,67z")
                  + whole("M0,29L14,32L0,35") + whole("M0,38L10,40L0,43")),
        ),
        front=(_nose(67, 6, ROSE),), gaze="sly", eyes=(15, 55), mouth=74,
    ),
    "owl": Animal(
        "#a87553", PLUM, Shape(YELLOW, _BOW),
        whole("M0,27Q16,27 24,24L40,14Q42,28 37,38C48,70 32,89 0,89"),
        marks=(
            patch(CREAM, pair(oval(17, 56, 19, 20))), Shape(WHITE, pair(oval(17, 55, 13))),
            line("M-4,53Q0,50 4,53"),
        ),
        front=(Shape(YELLOW, whole("M0,62Q6,62 6,68L0,78")),),
        gaze="wide", eyes=(17, 55), mouth=73, has_beak=True,
    ),
    "lion": Animal(
        "#ffcb66", BLUE, line("M0,96L0,118"), whole("M0,30C20,30 31,40 31,60C31,78 18,87 0,87"),
        behind=(
            Shape("#c9662f", curls(56, 45, 39, 13, 1.28)), *_ears("#ffcb66", BROWN, 25, 35, 9),
        ),
        marks=(patch(CREAM, oval(0, 74, 16, 12)),),
        front=(_nose(67, 6, BROWN), Shape(YELLOW, whole("M0,5L6,15L15,9L12,26L0,26"))),
        gaze="calm", eyes=(14, 55), mouth=74,
    ),
    "elephant": Animal(
        "#a9bde0", TEAL, line(_STRIPES, WHITE), _LONG,
        behind=(
            Shape("#a9bde0", pair("M20,34C40,10 60,26 57,52C54,80 34,84 24,68z")),
            patch(PINK, pair("M28,40C42,24 53,34 50,52C48,70 36,74 28,64z")),
        ),
        marks=(_blush(21, 66),),
        front=(
            Shape("#a9bde0", _TRUNK),
            line("M-3,69q3 2 6 0M-3,76q3 2 6 0"),
        ),
        gaze="calm", eyes=(15, 53), mouth=76, has_beak=True,
    ),
    "walrus": Animal(
        "#c49582", "#46527d", line(_STRIPES, WHITE), _CHEEKY,
        front=(
            Shape(WHITE, pair("M7,76Q7,94 13,103Q18,92 17,76z")),
            Shape(CREAM, whole("M0,63C14,56 28,66 25,75C22,84 6,83 0,75")), _nose(63, 6),
            patch(INK, pair(oval(11, 72, 1.1) + oval(17, 69, 1.1) + oval(17, 75, 1.1))),
            Shape(WHITE, whole("M0,11Q24,11 32,20L25,32L0,32")),
            Shape("#46527d", whole("M0,28L26,29Q24,39 0,40")), patch(ORANGE, oval(0, 20, 4)),
        ),
        gaze="calm", eyes=(17, 52), mouth=78, has_beak=True,
    ),
}
# fmt: on
