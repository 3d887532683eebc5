"""How well north, lean and lens are found, through the whole job: `python -m benchmarks.pose`.

Renders and the model's masks are kept in `--cache`, so that later runs take a fraction of the time.
"""

import argparse
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from benchmarks.cloud_turns import turns_deg
from benchmarks.staged_surveys import Phone, photograph, roof
from scenes.survey import WEATHER_FILE
from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.point import PlaneChoice, Point
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.journal import Journal
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.skies import Skies
from skyshade_qgis.core.sources.photo.assess import assess
from skyshade_qgis.core.sources.photo.camera import Camera
from skyshade_qgis.core.sources.photo.image.geotag import geotag
from skyshade_qgis.core.sources.photo.products.masks import segment
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.core.sources.photo.workers import Cores
from skyshade_qgis.core.sun_path import sun_angles_deg

MONTHS = [f"shade_{month:02}" for month in range(1, 13)]
FIELDS = [
    "heading",
    "north_from",
    "north_err",
    "level_err",
    "access_lo",
    "access_hi",
    "codes",
    "dome",
]
TILT_DEG, AZIMUTH_DEG = 30, 180
ROOFS, PHOTOS = range(300, 306), 6
CASES = {  # the phone, whether it is overcast, and whether the first photo's heading is typed
    "overcast, tags, one heading": (Phone(), True, True),
    "overcast, no tags, one heading": (Phone(compass_noise_deg=None), True, True),
    "overcast, tags, no heading": (Phone(), True, False),
    "sunny, tags a quarter turn out": (Phone(), False, False),
    "sunny, no tags": (Phone(compass_noise_deg=None), False, False),
    "sunny, leaning 5°": (Phone(lean_deg=1, steady_lean_deg=5), False, False),
    "overcast, leaning 5°": (Phone(lean_deg=1, steady_lean_deg=5), True, True),
    "sunny, a lens of 190°": (Phone(fov_deg=190), False, False),
    "overcast, a lens of 190°": (Phone(fov_deg=190), True, True),
    "sunny, an equisolid lens": (Phone(projection="equisolid"), False, False),
    "sunny, a clock an hour out": (Phone(clock_error_h=1), False, False),
    "overcast, mirrored": (Phone(is_mirrored=True), True, True),
    "sunny, mirrored": (Phone(is_mirrored=True), False, False),
}
# The evaluation photos have no tags. Here and then the sun stands 45° high, as it does in them.
STREET, STREET_TIME = Place(36.1, -79.95), datetime(2024, 6, 1, 14, 2, tzinfo=UTC)
LAST_OF_STREET, SUN_FROM_TOP_DEG = "280597z", 308  # model-labelled, and good to about 5°
STEP_M = 8

QUIET = Progress()
CALCULATOR = Calculator(Skies(WebClient(Settings())), str(WEATHER_FILE))


def assessed(
    requests: Sequence[Request], masks: Path | None = None, fov_deg: float = 180
) -> pd.DataFrame:
    settings = PhotoSettings(Camera(fov_deg=fov_deg), masks=masks)
    points = assess(settings, requests, Journal(), Cores(QUIET), QUIET)
    return pd.DataFrame(map(CALCULATOR.row, points)).reindex(columns=[*MONTHS, *FIELDS])


def requests_for(paths: Sequence[Path], first_heading_deg: float | None = None) -> list[Request]:
    headings_deg = [first_heading_deg] + [None] * (len(paths) - 1)
    return [
        Request(path.name, path, Angles(TILT_DEG, AZIMUTH_DEG, heading_deg))
        for path, heading_deg in zip(paths, headings_deg, strict=True)
    ]


def surveyed(
    cache: Path, seed: int, phone: Phone, is_overcast: bool, is_told: bool
) -> pd.DataFrame:
    """The rows of one roof, with their errors."""
    scenes, rng = roof(cache / "roofs", seed, PHOTOS, is_overcast), np.random.default_rng(seed)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.jpg") for number in range(PHOTOS)]
        true_deg = np.array(
            [photograph(s, phone, rng, p) for s, p in zip(scenes, paths, strict=True)]
        )
        rows = assessed(requests_for(paths, true_deg[0, 0] if is_told else None), Path(folder))
    plane = PlaneChoice.given(TILT_DEG, AZIMUTH_DEG)
    truth = pd.DataFrame([CALCULATOR.row(Point(s.dome, s.place, plane)) for s in scenes])
    optics = pd.DataFrame([Dome.from_png(png).provenance.optics for png in rows["dome"]])
    return rows.assign(
        north_off=abs(turn_deg(rows["heading"].astype(float) - true_deg[:, 0])),
        lean_off=np.hypot(
            optics["pitch_deg"] - true_deg[:, 1], optics["roll_deg"] - true_deg[:, 2]
        ),
        month_off=(rows[MONTHS].astype(float) - truth[MONTHS]).abs().max(axis=1),
        is_held=truth["access"].between(rows["access_lo"] - 5e-4, rows["access_hi"] + 5e-4),
        fov=optics["fov_deg"],
    )[int(is_told) :]


def report_roofs(name: str, rows: pd.DataFrame) -> None:
    north = rows.dropna(subset="north_off")
    off_deg, is_right = north["north_off"], north["month_off"] <= 0.03
    width = (rows["access_hi"] - rows["access_lo"]).median()
    print(
        f"{name}: {len(north)} of {len(rows)} have north, {(off_deg <= 8).sum()} within 8°, "
        f"{(off_deg <= 10).sum()} within 10°, the worst {off_deg.max():.0f}°; "
        f"{(off_deg <= 1.645 * north['north_err']).sum()} within their stated doubt\n"
        f"    lean out by {rows['lean_off'].median():.1f}° at the median; "
        f"{(rows['lean_off'] <= 2.146 * rows['level_err']).sum()} within their stated doubt; "
        f"FOV {rows['fov'].min():.0f}° to {rows['fov'].max():.0f}°\n"
        f"    {is_right.sum()} have every month within 0.03, and the range holds "
        f"{north['is_held'][~is_right].sum()} of the other {(~is_right).sum()}; it holds "
        f"{rows['is_held'].sum()} in all, {width:.3f} wide"
    )


def report_street(photos: Path, cache: Path, has_tags: bool) -> None:
    sources, masks = sorted(photos.iterdir()), cache / "masks"
    if not masks.exists():
        requests = [Request(path.name, path) for path in sources]
        segment(PhotoSettings(), requests, photos, masks, QUIET)
    # Only along the one straight street is the truth known, and so what a compass would read.
    labelled = sum(path.stem < LAST_OF_STREET for path in sources)
    sources = sources[:labelled] if has_tags else sources
    true_deg = sun_angles_deg(pd.DatetimeIndex([STREET_TIME]), STREET)[0][0] - SUN_FROM_TOP_DEG
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, source.name) for source in sources]
        for number, (source, path) in enumerate(zip(sources, paths, strict=True)):
            place, taken = STREET.moved(0, STEP_M * number), STREET_TIME + timedelta(seconds=number)
            exif = geotag(place, taken, (true_deg + 90) % 360 if has_tags else None, "Phone")
            Image.open(source).save(path, quality=95, exif=exif)
        rows = assessed(requests_for(paths), masks)
    print(
        f"evaluation, {'tags a quarter turn out' if has_tags else 'no tags'}: "
        f"{rows['shade_12'].count()} of {len(rows)} have monthly figures"
    )
    truths_deg = {"the street's one label": true_deg}
    if not has_tags:  # the camera swayed, so the label can only hold for the frames on the whole
        swaying_deg = _turns_by_clouds_deg(sources[:labelled], masks, rows["dome"])
        truths_deg["that label, with the turns that the clouds show"] = (
            true_deg + swaying_deg - np.nanmedian(swaying_deg)
        )
    for name, truth_deg in truths_deg.items():
        off_deg = abs(turn_deg(rows["heading"].astype(float)[:labelled] - truth_deg)).dropna()
        print(
            f"    by {name}: {(off_deg <= 10).sum()} of {len(off_deg)} within 10°, the worst "
            f"{off_deg.max():.0f}° ({sources[off_deg.idxmax()].stem})"
        )


def _turns_by_clouds_deg(photos: list[Path], masks: Path, domes: pd.Series) -> np.ndarray:
    frames = [
        (
            np.asarray(Image.open(photo).getchannel("R")),
            np.asarray(Image.open(masks / f"{photo.stem}.png")),
            ViewMapping.from_optics(Dome.from_png(png).provenance.optics),
        )
        for photo, png in zip(photos, domes, strict=False)
    ]
    return turns_deg(frames)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--cache", type=Path, default=Path("build/pose"))
    parser.add_argument("--only", default="", help="the cases whose name holds this")
    arguments = parser.parse_args()
    for has_tags in (False, True):
        if arguments.only in "evaluation":
            report_street(arguments.shared / "evaluation/photos", arguments.cache, has_tags)
    for name, case in CASES.items():
        if arguments.only in name:
            report_roofs(name, pd.concat(surveyed(arguments.cache, seed, *case) for seed in ROOFS))


if __name__ == "__main__":
    main()
