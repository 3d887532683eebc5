"""Lens-aware augmentation of whole views, whose middle is the optical axis.

A sample is a uint8 RGB picture and a uint8 target of two channels, the share of sky and the share
that lies within the disk, which alone counts in the loss.
"""

from collections.abc import Collection

import albumentations as A
import cv2
import numpy as np

from skyshade_qgis.core.sources.photo.lens.panorama import in_disk

AUGMENTATIONS = ("chromatic", "distortion", "photometric", "flips", "cutmix", "camera", "collage")
SOFTENING = ("chromatic", "distortion", "photometric")
Sample = tuple[np.ndarray, np.ndarray]


class Augmenter:
    """Applies those of the named augmentations that need one view only."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._light, self._geometry = (
            A.Compose(
                [step for name, steps in table.items() if name in names for step in steps],
                mask_interpolation=cv2.INTER_LINEAR,
            )
            for table in (_changes_of_light(), _changes_of_geometry())
        )

    def __call__(self, picture: np.ndarray, sky: np.ndarray, rng: np.random.Generator) -> Sample:
        inside = in_disk(len(picture)).view(np.uint8)
        if "camera" in self._names:
            picture = exposed(picture, rng)
        picture = _run(self._light, rng, image=picture)["image"]
        target = np.dstack([sky, 255 * inside])
        moved = _run(self._geometry, rng, image=cv2.copyTo(picture, inside), mask=target)
        return cv2.copyTo(moved["image"], inside), cv2.copyTo(moved["mask"], inside)


def by_another_camera(picture: np.ndarray, sky: np.ndarray, seed: int) -> Sample:
    """A view and its share of sky, changed so that they are new to the network."""
    rng = np.random.default_rng(seed)
    # Trees that have seen only soft edges do worse on sharp photos.
    names = ["flips", "camera", *(name for name in SOFTENING if rng.random() < 1 / 3)]
    picture, target = Augmenter(names)(picture, sky, rng)
    return picture, np.ascontiguousarray(target[..., 0])


def _changes_of_light() -> dict[str, list[A.BasicTransform]]:
    return {
        # Red and blue part in opposite senses, by up to 4 px at the rim of a 1024 px view.
        "chromatic": [A.ChromaticAberration(0.025, 0.025, mode="red_blue", p=0.5)],
        "photometric": [
            A.RandomGamma((80, 125), p=0.5),
            A.ColorJitter(brightness=0.2, contrast=0.2, saturation=0.3, hue=0.03, p=0.8),
            A.GaussianBlur(sigma_limit=(0.4, 1.2), p=0.25),
            A.UnsharpMask(sigma_limit=(0.7, 2), alpha=(0.2, 1), threshold=0, p=0.25),
        ],
        "camera": [
            A.GaussNoise(std_range=(0, 0.02), p=0.3),
            A.ImageCompression(quality_range=(60, 95), p=0.5),
        ],
    }


def _changes_of_geometry() -> dict[str, list[A.BasicTransform]]:
    return {
        "distortion": [A.OpticalDistortion((-0.25, 0.2), mode="fisheye", p=0.6)],
        "flips": [A.SquareSymmetry(p=1)],
        "camera": [A.Rotate(45, p=0.5)],
    }


def _run(steps: A.Compose, rng: np.random.Generator, **arrays: np.ndarray) -> dict:
    """Seeds each step apart: albumentations would give them all the same draws."""
    for step in steps.transforms:
        step.set_random_seed(int(rng.integers(2**31)))
    return steps(**arrays)


def exposed(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Another exposure and white balance, through a cheap lens that darkens the rim and flares."""
    x = np.linspace(-1, 1, len(picture), dtype=np.float32)
    y = x[:, None]
    gains = np.exp(rng.uniform(-0.9, 0.8)) * rng.uniform(0.85, 1.15, 3)
    vignette = 1 - rng.uniform(0, 0.6) * np.minimum(x**2 + y**2, 1) ** 1.5
    from_sun = np.hypot(x - rng.uniform(-0.7, 0.7), y - rng.uniform(-0.7, 0.7))
    flare = (
        (rng.random() < 0.3) * rng.uniform(0.1, 0.9) * np.exp(-from_sun / rng.uniform(0.05, 0.45))
    )
    linear = cv2.pow(picture / np.float32(255), 2.2) * gains.astype(np.float32)
    linear = linear * vignette[..., None] + flare[..., None]
    return cv2.convertScaleAbs(cv2.pow(linear, 1 / 2.2), alpha=255)


def collage(behind: Sample, in_front: Sample) -> Sample:
    """The obstacles of a second view in front of the first; both are a picture and its sky."""
    cover = (in_front[1] < 180) * (1 - in_front[1] / np.float32(255))
    picture = cv2.blendLinear(behind[0], in_front[0], 1 - cover, cover)
    return picture, cv2.convertScaleAbs(behind[1] * (1 - cover))


def cut_mix(sample: Sample, other: Sample, rng: np.random.Generator) -> Sample:
    """The sample with one rectangle of it, picture and target alike, taken from the other."""
    side_px = len(sample[0])
    sizes_px = (rng.uniform(0.2, 0.7, 2) * side_px).astype(int)
    starts_px = rng.integers(side_px - sizes_px + 1)
    patch = tuple(map(slice, starts_px, starts_px + sizes_px))
    picture, target = sample[0].copy(), sample[1].copy()
    picture[patch], target[patch] = other[0][patch], other[1][patch]
    return picture, target


def cropped(sample: Sample, side_px: int, rng: np.random.Generator) -> Sample:
    """A random square of the sample, which is padded with black if it is too small."""
    crop = A.Compose([A.RandomCrop(side_px, side_px, pad_if_needed=True)])
    result = _run(crop, rng, image=sample[0], mask=sample[1])
    return result["image"], result["mask"]
