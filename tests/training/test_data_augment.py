import numpy as np
import pytest

pytest.importorskip("torch")

from skyshade_qgis.core.sources.photo.lens.panorama import in_disk
from training.data.augment import AUGMENTATIONS, Augmenter, collage, cropped, cut_mix

SIDE_PX = 256


def chequered(seed):
    """A picture that is white exactly where its mask says sky."""
    cells = np.random.default_rng(seed).integers(2, size=(8, 8), dtype=np.uint8)
    sky = 255 * np.kron(cells, np.ones((32, 32), np.uint8)) * in_disk(SIDE_PX)
    return np.dstack([sky] * 3), sky


def augmented(names, seed, view=None):
    return Augmenter(names)(*(view or chequered(0)), np.random.default_rng(seed))


@pytest.mark.parametrize("seed", range(8))
def test_the_mask_follows_the_picture_through_every_change_of_geometry(seed):
    rng = np.random.default_rng(seed)
    one, other = (augmented(["distortion", "flips"], seed + n, chequered(n)) for n in (0, 1))
    picture, target = cropped(cut_mix(one, other, rng), 288, rng)
    assert picture.shape == (288, 288, 3)
    assert np.abs(picture[..., 0].astype(int) - target[..., 0]).max() <= 255 / 32  # of a pixel
    assert (target[..., 0] <= target[..., 1]).all()


@pytest.mark.parametrize("seed", range(8))
def test_all_together_keep_sky_the_brighter_and_the_corners_black(seed):
    picture, target = augmented(AUGMENTATIONS, seed)
    sky, obstacle = target[..., 0] == 255, (target[..., 0] == 0) & (target[..., 1] == 255)
    assert picture[sky].mean() > picture[obstacle].mean() + 50
    assert not picture[~in_disk(SIDE_PX)].any()


@pytest.mark.parametrize("name", ["chromatic", "distortion", "photometric", "flips", "camera"])
def test_each_augmentation_varies_with_the_seed_alone(name):
    first, again = ([augmented([name], seed)[0].tobytes() for seed in range(16)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 2


def test_fringes_grow_towards_the_rim_and_leave_green_and_the_mask_alone():
    original, sky = chequered(0)
    pictures, targets = zip(*(augmented(["chromatic"], seed) for seed in range(8)), strict=True)
    fringe = np.abs(np.array(pictures, int) - original).mean(axis=0)
    assert not fringe[..., 1].any()
    assert fringe[..., 0].max() > 4 * fringe[90:166, 90:166, 0].max() > 0
    assert all(np.array_equal(target[..., 0], sky) for target in targets)


def test_augmentations_happen_independently():
    original, sky = chequered(0)
    outcomes = set()
    for seed in range(40):
        picture, target = augmented(["chromatic", "distortion"], seed, (original, sky))
        fringed = not np.array_equal(picture[..., 0], picture[..., 1])
        outcomes.add((fringed, not np.array_equal(target[..., 0], sky)))
    assert len(outcomes) == 4


def test_cutmix_takes_one_rectangle_of_picture_and_target():
    black, white = ((np.full((100, 100, 3), v), np.full((100, 100, 2), v)) for v in (0, 1))
    picture, target = cut_mix(black, white, np.random.default_rng(0))
    rows, columns = np.nonzero(target[..., 0])
    assert 400 <= len(rows) == (np.ptp(rows) + 1) * (np.ptp(columns) + 1) <= 4900
    assert np.array_equal(picture[..., :2], target)
    assert not black[0].any()


def test_a_collage_has_sky_only_where_both_views_have():
    behind, in_front = chequered(0), chequered(1)
    picture, sky = collage(behind, in_front)
    assert np.array_equal(sky, behind[1] & in_front[1])
    assert np.array_equal(picture[..., 0], sky)
