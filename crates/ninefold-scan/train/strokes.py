"""Digits as a pen draws them, with the forms of many countries: MNIST has few crossed 7s."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Ink = NDArray[np.float32]

# A form is strokes, and a stroke is points as "xy", each from 0 to 9. The pen rounds every corner
# within a stroke.
FORMS: dict[int, list[str]] = {
    1: ["50 59", "14 60|60 69", "23 50|50 59|19 99", "06 60|60 69", "32 50|50 59", "60 49"],
    2: ["12 20 70 83 46 19|19 99", "12 30 80 74 29 08 26 59 98", "11 70 83 19|19 58 99"],
    3: ["11 60 82 44|44 85 88 49 18", "10 80|80 44|44 85 88 39 08", "21 70 73 34|34 96 69 19"],
    4: ["60 06|06 96|60 69", "20 15 26 96|72 69", "30 06|06 96|63 69", "10 14 45 84|80 89"],
    5: ["80 20|20 14|14 63 96 69 18", "30 24|24 74 88 39 07|30 90", "90 30 13 75 88 19"],
    6: ["70 22 07 39 88 75 35 17", "60 14 19 79 85 26", "81 50 13 18 59 97 64 16"],
    7: ["00 90|90 39", "00 80|80 39|25 85", "12 10|10 80|80 49", "01 90|90 55 49|14 94"],
    8: ["71 40 12 55 88 49 17 54 81", "50 12 44 82 50|44 17 49 87 44", "80 20 23 76 69 19 26 80"],
    9: ["81 40 02 25 82|81 79", "81 30 03 45 82|81 87 59 18", "80 20 13 54 80|80 49"],
}
SIZE = 64


def rounded(points: NDArray[np.float64]) -> NDArray[np.float64]:
    for _ in range(3):
        inner = np.stack(
            [0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1
        )
        points = np.concatenate([points[:1], inner.reshape(-1, 2), points[-1:]])
    return points


def draw(digit: int, random: Generator) -> Ink:
    """The ink of one digit, from 0 to 1, with room around it."""
    ink = np.zeros((SIZE + 32, SIZE + 32), np.uint8)
    # A point that two strokes share moves with both.
    shake = random.normal(0, random.uniform(0.15, 0.6), (10, 10, 2))
    scale = np.array([random.uniform(0.45, 0.85), 1.0]) * SIZE / 9
    thickness = int(random.integers(2, 8))
    for stroke in random.choice(FORMS[digit]).split("|"):
        places = np.array([[int(point[0]), int(point[1])] for point in stroke.split()])
        points = rounded(
            places + shake[places[:, 0], places[:, 1]] + random.normal(0, 0.12, places.shape)
        )
        cv2.polylines(
            ink, [(points * scale + 16).astype(np.int32)], False, 255, thickness, cv2.LINE_AA
        )
    return ink.astype(np.float32) / 255
