"""Digits and letters in families of fonts, and in a person's hand."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from glyphs import FONT_FOLDER, Glyphs
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from .chance import Chance

Ink = NDArray[np.uint8]

CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZaeghlmnorstu+×<>"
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


def cropped(ink: Ink) -> Ink:
    left, top, width, height = cv2.boundingRect((ink > 40).astype(np.uint8))
    return ink[top : top + max(height, 1), left : left + max(width, 1)]


def font_of(file: Path) -> Font:
    face = ImageFont.truetype(file, round(1.4 * HEIGHT))
    inks = {}
    for character in CHARACTERS:
        image = Image.new("L", (3 * HEIGHT, 3 * HEIGHT))
        ImageDraw.Draw(image).text((HEIGHT // 2, HEIGHT // 2), character, 255, face)
        inks[character] = cropped(np.asarray(image)).copy()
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


class Fonts:
    def __init__(self, written: Glyphs) -> None:
        self.plain, self.other, self.script = map(families_of, (PLAIN, OTHER, SCRIPT))
        self.written = written

    def family(self, chance: Chance) -> Family:
        family = chance.pick(chance.pick([self.plain, self.other, self.script], [55, 36, 9]))
        is_slanted = chance.of(0.1)
        return [font for font in family if font.is_slanted == is_slanted] or family

    def font(self, chance: Chance) -> Font:
        return chance.pick(self.family(chance))

    def write(self, character: str, chance: Chance) -> Ink:
        """As a person might."""
        if character in "123456789" and chance.of(0.9):
            return (255 * self.written.written(int(character), chance.arrays)).astype(np.uint8)
        return chance.pick(chance.pick(self.script)).inks[character]
