"""Pictures of the digits 1 to 9, printed and written."""

from pathlib import Path

import cv2
import numpy as np
import strokes
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont
from strokes import Ink

FONT_FOLDER = Path("/usr/share")
# Files of Debian's font packages, which the README lists.
PRINTED = [
    "fonts/truetype/liberation2/*-Regular.ttf",
    "fonts/truetype/liberation2/*-Bold.ttf",
    "fonts/truetype/dejavu/DejaVu*[sfod].ttf",
    "fonts/opentype/inter/Inter-[LRMSB]*[trmd].otf",
    "fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-[LRMB]*[trmd].ttf",
    "fonts/truetype/open-sans/OpenSans-[LRSBC]*[trd].ttf",
    "fonts/truetype/lato/Lato-[LRB]*[trd].ttf",
    "fonts/truetype/crosextra/*-[RB]*[rd].ttf",
    "fonts/truetype/quicksand/*.ttf",
    "fonts/truetype/firacode/*-[RB]*.ttf",
    "fonts/opentype/cantarell/*-[RB]*.otf",
    "fonts/opentype/league-spartan/*-[RB]*[rd].otf",
    "fonts/opentype/comic-neue/*-[RB]*[rd].otf",
    "fonts/fonts-go/Go-*[rdo].ttf",
    "texmf/fonts/opentype/public/tex-gyre/*-regular.otf",
    "texmf/fonts/opentype/public/tex-gyre/*-bold.otf",
]


def trimmed(ink: Ink) -> Ink:
    rows, columns = np.nonzero(ink > 0.2)
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def printed(font: ImageFont.FreeTypeFont, digit: int) -> Ink:
    image = Image.new("L", (110, 130))
    ImageDraw.Draw(image).text((15, 10), str(digit), 255, font)
    return trimmed(np.asarray(image, np.float32) / 255)


class Glyphs:
    def __init__(self, mnist: Path) -> None:
        files = []
        for pattern in PRINTED:
            found = sorted(FONT_FOLDER.glob(pattern))
            if not found:
                raise FileNotFoundError(FONT_FOLDER / pattern)
            files += found
        fonts = [ImageFont.truetype(file, 72) for file in files]
        self.fonts = [{digit: printed(font, digit) for digit in range(1, 10)} for font in fonts]
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images.reshape(-1, 28, 28)[labels == digit] for digit in range(10)]

    def font(self, random: Generator) -> dict[int, Ink]:
        return self.fonts[random.integers(len(self.fonts))]

    def written(self, digit: int, random: Generator) -> Ink:
        if random.random() < 0.3:
            ink = strokes.draw(digit, random)
        else:
            small = self.mnist[digit][random.integers(len(self.mnist[digit]))]
            ink = cv2.resize(
                small.astype(np.float32) / 255, (84, 84), interpolation=cv2.INTER_CUBIC
            )
            ink = thinned(np.clip(ink, 0, 1), int(random.choice([0, 0, 0, 1, 2, 3])))
            if random.random() < 0.2:
                # Ink that has run, or a felt pen.
                ink = np.minimum(1.5 * cv2.GaussianBlur(ink, (0, 0), random.uniform(1.5, 3)), 1)
        slant = np.array([[1, random.normal(-0.08, 0.15), 24], [random.normal(0, 0.07), 1, 12]])
        return trimmed(np.asarray(cv2.warpAffine(ink, slant, (140, 124)), np.float32))


def thinned(ink: Ink, rounds: int) -> Ink:
    """MNIST's pen is broader than a biro. Each round takes a layer off what is not yet thin."""
    kernel = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    broad = np.ones((5, 5), np.uint8)
    for _ in range(rounds):
        thin_parts = ink - cv2.morphologyEx(ink, cv2.MORPH_OPEN, broad)
        ink = np.maximum(cv2.erode(ink, kernel), np.minimum(ink, 2 * thin_parts))
    return ink
