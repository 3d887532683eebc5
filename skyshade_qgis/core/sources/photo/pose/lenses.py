"""The lenses that a camera may have had: a stated field of view is often the seller's word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.stats import norm

from skyshade_qgis.core.sources.photo.lens.models import PROJECTIONS, IdealLens
from skyshade_qgis.core.sources.photo.pose.bearings import spread_of
from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.edge_fov import fov_log_likelihood
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping

# By EXIF's lens model. Many bodies know a lens of another make only by its focal length.
NAMED_PROJECTIONS = {
    r"^(4\.5|5|8)(\.0)? ?mm|sigma.*fish|ex dc.*fish|ex dg.*fish": "equisolid",
    r"\b(ef ?)?8(\.0)?-15(\.0)? ?mm|\b10\.5 ?mm f/2\.8|(olympus|lumix|zuiko).*fish": "equisolid",
    r"(samyang|rokinon|walimex|bower).*(fish|\b(7\.5|8) ?mm)": "stereographic",
}
USUAL_PROJECTIONS = {"equidistant": 0.845, "equisolid": 0.15, "stereographic": 0.005}
NAMED_CHANCE = 0.95
EXACT_CHANCE = 0.65  # that the stated field of view is right
FOV_ERRORS = ((0.29, 7), (0.06, 30))  # the chance and spread of a rounded one, and of a wrong one
FOV_STEPS_DEG = np.arange(-70, 61)
EDGE_STEPS_DEG = np.array([-45, -30, -20, -10, -5, 0, 5, 10, 20, 30])  # edges cost more to try
MOST_EDGE_WITNESSES = 5
SKYLINE_RADIUS = 0.8  # lenses are compared where most skylines lie
SAME_LENS_DEG = 1.5
LEAST_CHANCE = 0.1  # below it the stated lens is given up
MEASURED_SPREAD_DEG = 0.5  # at the horizon, of a calibrated lens or a panorama
IDEAL_SPREAD_DEG = 1.0  # no real lens follows a textbook projection more closely


@dataclass(frozen=True)
class LensChoice:
    """`spread_deg` is at the horizon. Without a projection, the stated lens is beyond dispute."""

    projection: str | None = None
    fov_deg: float = 0
    spread_deg: float = MEASURED_SPREAD_DEG
    is_stated: bool = True

    def fitted_to(self, witness: Witness) -> Witness:
        lens = witness.mapping.lens
        if self.projection is None or not isinstance(lens, IdealLens):
            return witness
        chosen = IdealLens(self.projection, self.fov_deg, lens.disk)
        if chosen == lens:
            return witness
        return replace(witness, mapping=replace(witness.mapping, lens=chosen))


@dataclass(frozen=True, eq=False)
class Lenses:
    """Candidates in projections x fields of view. A lens that is known is the only one."""

    projections: tuple[str, ...]  # the likeliest first
    fovs_deg: np.ndarray
    log_chances: np.ndarray
    stated_fov_deg: float = 0

    @classmethod
    def of(cls, witness: Witness, is_projection_given: bool) -> "Lenses":
        lens = witness.mapping.lens
        if witness.clues.is_panorama or not isinstance(lens, IdealLens):
            return cls((), np.zeros(1), np.zeros((1, 1)))
        chances = _projection_chances(witness.clues.tags.lens_model)
        if is_projection_given or lens.projection != "equidistant":
            chances = {lens.projection: 1}
        fovs_deg = lens.fov_deg + FOV_STEPS_DEG
        widest_deg = 180 if "orthographic" in chances else 300
        steps_deg = FOV_STEPS_DEG[(fovs_deg >= 60) & (fovs_deg <= widest_deg)]
        of_fov = EXACT_CHANCE * (steps_deg == 0) + sum(
            chance * norm.pdf(steps_deg, scale=spread_deg) for chance, spread_deg in FOV_ERRORS
        )
        log_chances = np.log(np.outer(list(chances.values()), of_fov))
        return cls(tuple(chances), lens.fov_deg + steps_deg, log_chances, lens.fov_deg)

    def drops_deg(self, mapping: ViewMapping, pixel: np.ndarray, side_px: int) -> np.ndarray:
        """How much lower than through the mapping's lens a pixel looks through each candidate."""
        if not self.projections or not isinstance(lens := mapping.lens, IdealLens):
            return np.zeros((1, 1))
        direction = replace(mapping, pitch_deg=0, roll_deg=0).directions(pixel, side_px)
        off_axis, to_radius = np.arccos(direction[2].clip(-1, 1)), PROJECTIONS[lens.projection][0]
        radius = lens.focal_px * to_radius(off_axis) / lens.disk.radius_px
        return self._off_axis_deg(min(float(radius), 1)) - np.degrees(off_axis)

    def edge_log_likelihood(self, witnesses: Sequence[Witness]) -> np.ndarray:
        """From the levelled photos that have the sharpest straight edges."""
        total = np.zeros(self.log_chances.shape)
        if not self.projections:
            return total
        tried_deg = self.fovs_deg[np.isin(np.rint(self._steps_deg), EDGE_STEPS_DEG)]
        choices = [LensChoice(name, fov_deg) for name in self.projections for fov_deg in tried_deg]
        levelled = [(w, w.clues.edges, w.measured_lean) for w in witnesses if w.measured_lean]
        levelled.sort(key=lambda each: each[2].spread_deg)
        for witness, edges, lean in levelled[:MOST_EDGE_WITNESSES]:
            if edges:
                mappings = [choice.fitted_to(witness).leaning(lean) for choice in choices]
                tried = fov_log_likelihood(edges, mappings).reshape(len(total), -1)
                total += [np.interp(self.fovs_deg, tried_deg, row) for row in tried]
        return total

    def choice(self, chances: np.ndarray) -> LensChoice:
        """The stated lens, unless the `chances` of the candidates rule it out."""
        if not self.projections:
            return LensChoice()
        at_horizon_deg = self._off_axis_deg(SKYLINE_RADIUS) / SKYLINE_RADIUS
        row, column = 0, abs(self._steps_deg).argmin()
        is_alike = abs(at_horizon_deg - at_horizon_deg[row, column]) <= SAME_LENS_DEG
        is_stated = bool(chances[is_alike].sum() >= LEAST_CHANCE * chances.sum())
        if not is_stated:
            row = int(chances.sum(axis=1).argmax())
            column = np.searchsorted(chances[row].cumsum(), chances[row].sum() / 2)
        errors_deg = at_horizon_deg - at_horizon_deg[row, column]
        spread_deg = np.hypot(spread_of(errors_deg.ravel(), chances.ravel()), IDEAL_SPREAD_DEG)
        fov_deg = float(self.fovs_deg[column])
        return LensChoice(self.projections[row], fov_deg, float(spread_deg), is_stated)

    @property
    def _steps_deg(self) -> np.ndarray:
        return self.fovs_deg - self.stated_fov_deg

    def _off_axis_deg(self, radius: float) -> np.ndarray:
        """Of what lands at that share of the disk's radius."""
        rims, curves = np.radians(self.fovs_deg / 2), map(PROJECTIONS.__getitem__, self.projections)
        return np.degrees([to_angle(radius * to_radius(rims)) for to_radius, to_angle in curves])


def _projection_chances(lens_model: str) -> dict[str, float]:
    for pattern, named in NAMED_PROJECTIONS.items():
        if re.search(pattern, lens_model, re.IGNORECASE):
            others = {name: (1 - NAMED_CHANCE) / 2 for name in USUAL_PROJECTIONS if name != named}
            return {named: NAMED_CHANCE} | others
    return USUAL_PROJECTIONS
