"""Pictures of digits and letters, printed and written."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import strokes
from chance import Chance
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Ink = NDArray[np.uint8]

CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZaeghlmnorstu+×<>"
FONT_FOLDER = Path("/usr/share")
# Each is the files of one family, in Debian's packages that the README lists.
PLAIN = [
    "fonts/truetype/liberation2/LiberationSans-*.ttf",
    "fonts/truetype/liberation2/LiberationSerif-*.ttf",
    "fonts/truetype/dejavu/DejaVuSans*.ttf",
    "fonts/opentype/inter/Inter-*.otf",
    "fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-*.ttf",
    "fonts/truetype/open-sans/OpenSans-*.ttf",
    "texmf/fonts/opentype/public/tex-gyre/texgyreheros*.otf",
]
OTHER = [
    "fonts/truetype/liberation2/LiberationMono-*.ttf",
    "fonts/truetype/dejavu/DejaVuSerif*.ttf",
    "fonts/truetype/lato/Lato-*.ttf",
    "fonts/truetype/crosextra/Carlito-*.ttf",
    "fonts/truetype/crosextra/Caladea-*.ttf",
    "fonts/truetype/quicksand/*.ttf",
    "fonts/truetype/firacode/*.ttf",
    "fonts/opentype/cantarell/*.otf",
    "fonts/opentype/league-spartan/*.otf",
    "fonts/fonts-go/Go-*.ttf",
    "fonts/truetype/manrope/*.ttf",
    "fonts/truetype/jetbrains-mono/*-[BLMR]*.ttf",
    "fonts/opentype/ebgaramond/EBGaramond12-[IR]*.otf",
    "fonts/truetype/comfortaa/*.ttf",
    "fonts/truetype/andika/*.ttf",
    "fonts/opentype/cabin/*.otf",
    "fonts/truetype/karla/Karla-*.otf",
    "fonts/truetype/tuffy/Tuffy*.ttf",
    "fonts/opentype/yanone-kaffeesatz/*.otf",
    "fonts/opentype/roboto/slab/*.otf",
    "fonts/truetype/vollkorn/*.ttf",
    "fonts/opentype/dosis/*.otf",
    "fonts/opentype/lobster/*.otf",
    "fonts/truetype/leckerli-one/*.ttf",
    "texmf/fonts/opentype/public/tex-gyre/texgyreadventor*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyrebonum*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyrechorus*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyrecursor*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyrepagella*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyreschola*.otf",
    "texmf/fonts/opentype/public/tex-gyre/texgyretermes*.otf",
]
SCRIPT = [
    "fonts/opentype/comic-neue/*.otf",
    "fonts/truetype/fifthhorseman/*.ttf",
    "fonts/truetype/breip/Breip.ttf",
    "fonts/opentype/dancingscript/*.otf",
    "fonts/truetype/humor-sans/*.ttf",
    "fonts/opentype/kaushanscript/*.otf",
    "fonts/truetype/klee/*.ttf",
    "fonts/truetype/kristi/*.ttf",
]
# In pixels, about.
HEIGHT = 44


@dataclass
class Font:
    # Each has its own height, since old-style figures differ.
    inks: dict[str, Ink]
    # That of the 8, in pixels.
    height: int
    # The width of its strokes, as a share of that.
    weight: float
    is_slanted: bool


Family = list[Font]


def trimmed(ink: Ink) -> Ink:
    left, top, width, height = cv2.boundingRect((ink > 40).astype(np.uint8))
    return ink[top : top + max(height, 1), left : left + max(width, 1)]


def font_of(file: Path) -> Font:
    face = ImageFont.truetype(file, round(1.4 * HEIGHT))
    inks = {}
    for character in CHARACTERS:
        image = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
        ImageDraw.Draw(image).text((HEIGHT // 2, HEIGHT // 2), character, 255, face)
        inks[character] = trimmed(np.asarray(image)).copy()
    eight = inks["8"].astype(np.float32)
    outline = np.hypot(*np.gradient(np.pad(eight, 1))).sum()
    is_slanted = any(word in file.name.lower() for word in ("italic", "oblique"))
    return Font(inks, len(eight), 2 * eight.sum() / outline / len(eight), is_slanted)


def families_of(patterns: list[str]) -> list[Family]:
    families = []
    for pattern in patterns:
        fonts = [font_of(file) for file in sorted(FONT_FOLDER.glob(pattern))]
        if not fonts:
            raise FileNotFoundError(FONT_FOLDER / pattern)
        # Nobody sets a puzzle in hairlines.
        families.append([font for font in fonts if font.weight > 0.04] or fonts)
    return families


class Glyphs:
    def __init__(self, mnist: Path) -> None:
        self.plain, self.other, self.script = map(families_of, (PLAIN, OTHER, SCRIPT))
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images.reshape(-1, 28, 28)[labels == digit] for digit in range(10)]

    def family(self, chance: Chance) -> Family:
        family = chance.pick(chance.pick([self.plain, self.other, self.script], [55, 36, 9]))
        is_slanted = chance.of(0.1)
        return [font for font in family if font.is_slanted == is_slanted] or family

    def font(self, chance: Chance) -> Font:
        return chance.pick(self.family(chance))


class Hand:
    """One person's writing."""

    def __init__(self, glyphs: Glyphs, chance: Chance) -> None:
        self.glyphs = glyphs
        self.chance = chance
        self.of_mnist = chance.pick([1.0, 0.7, 0.15], [5, 2, 3])
        self.thinning = chance.pick([0, 0, 0, 1, 1, 2])
        self.slant = chance.gauss(-0.08, 0.12)

    def write(self, character: str) -> Ink:
        chance = self.chance
        if character.isdigit() and chance.of(self.of_mnist):
            small = chance.pick(self.glyphs.mnist[int(character)])
            ink = thinned(cv2.resize(small, (64, 64), interpolation=cv2.INTER_CUBIC), self.thinning)
        elif character in strokes.FORMS and chance.of(0.8):
            ink = strokes.draw(character, 6 - self.thinning, chance)
        else:
            ink = chance.pick(chance.pick(self.glyphs.script)).inks[character]
        slant = [[1, chance.gauss(self.slant, 0.09), 32], [chance.gauss(0, 0.07), 1, 12]]
        return trimmed(cv2.warpAffine(ink, np.array(slant), (140, 116)))


def thinned(ink: Ink, rounds: int) -> Ink:
    """MNIST's pen is broader than a biro. Each round takes a layer off what is not yet thin."""
    kernel = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    broad = np.ones((5, 5), np.uint8)
    for _ in range(rounds):
        thin_parts = cv2.subtract(ink, cv2.morphologyEx(ink, cv2.MORPH_OPEN, broad))
        ink = np.maximum(cv2.erode(ink, kernel), np.minimum(ink, cv2.add(thin_parts, thin_parts)))
    return ink
