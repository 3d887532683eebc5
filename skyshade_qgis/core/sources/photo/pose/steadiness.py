"""How steadily a camera was held, and so how far a photo without a clue may lean."""

import numpy as np
from scipy.special import softmax

from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.level import Lean

# With a spirit level or by the camera itself; by hand, as real phone photos are; carelessly.
SPREADS_DEG = np.array([0.7, 3.3, 7.0])
FISHEYE_CHANCES = np.array([0.2, 0.73, 0.07])
PANORAMA_CHANCES = np.array([0.8, 0.16, 0.04])
LAPSE_SHARE = 0.05  # of photos that were held less or more steadily than their camera's others

_COVARIANCES = SPREADS_DEG[:, None, None] ** 2 * np.eye(2)


def usual_chances(witness: Witness) -> np.ndarray:
    return PANORAMA_CHANCES if witness.clues.is_panorama else FISHEYE_CHANCES


def log_likelihood(witness: Witness) -> np.ndarray:
    """Of the lean that the photo shows, for each steadiness."""
    if witness.given_lean or not (lean := witness.measured_lean):
        return np.zeros(len(SPREADS_DEG))
    covariances = _COVARIANCES + lean.covariance
    misfits = np.linalg.inv(covariances) @ lean.angles_deg @ lean.angles_deg
    return -0.5 * (misfits + np.log(np.linalg.det(covariances)))


def leans(witness: Witness) -> list[Lean]:
    """For each steadiness."""
    if witness.given_lean:
        return [witness.given_lean] * len(SPREADS_DEG)
    usual = [Lean.within(spread_deg) for spread_deg in SPREADS_DEG]
    if not (shown := witness.measured_lean):
        return usual
    return [updated(lean, np.eye(2), shown.angles_deg, shown.covariance) for lean in usual]


def lean_of(witness: Witness, chances: np.ndarray) -> Lean:
    """Given the `chances` of each steadiness for the photo's camera."""
    chances = (1 - LAPSE_SHARE) * chances + LAPSE_SHARE * usual_chances(witness)
    weights, each = softmax(np.log(chances) + log_likelihood(witness)), leans(witness)
    angles_deg = np.array([lean.angles_deg for lean in each])
    within = np.average([lean.covariance for lean in each], axis=0, weights=weights)
    between = np.cov(angles_deg.T, aweights=weights, bias=True)
    pitch_deg, roll_deg = (weights @ angles_deg).tolist()
    return Lean(pitch_deg, roll_deg, within + between)


def updated(lean: Lean, slopes: np.ndarray, misses_deg: np.ndarray, noise: np.ndarray) -> Lean:
    """Kalman's update by readings that miss, and change with pitch and roll by `slopes`."""
    gain = lean.covariance @ slopes.T @ np.linalg.inv(slopes @ lean.covariance @ slopes.T + noise)
    pitch_deg, roll_deg = (lean.angles_deg + gain @ misses_deg).tolist()
    return Lean(pitch_deg, roll_deg, lean.covariance - gain @ slopes @ lean.covariance)
