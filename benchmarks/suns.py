"""Suns in real photos, and the north that they give: `python -m benchmarks.suns`.

sun_labels.csv is model-labelled: `clear` where the sun's centre can be seen, `unclear` where it
is veiled, partly hidden or lost in a burnt-out sky, and `none` where nothing shows its place.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from benchmarks.pose import QUIET, STREET, STREET_TIME, assessed
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.photo.camera import Camera
from skyshade_qgis.core.sources.photo.reader import read_all
from skyshade_qgis.core.sources.photo.request import PhotoSettings, Request

FOVS_DEG = {"Wolf": 180, "bretigny": 193, "iphone6s": 150}


def with_suns(paths: Iterable[Path], settings: PhotoSettings) -> list[str]:
    """The photos in which a plain sun is found. It is sought only given a place and a time."""
    requests = [Request(path.name, path, place=STREET, taken=STREET_TIME) for path in paths]
    results = read_all(settings, requests, lambda *_: None, QUIET)
    return [result.request.name for result in results if result.clues.spot]


def report_wild(wild: Path) -> None:
    known = pd.read_csv(wild / "known.csv")
    paths = {path.name: path for path in wild.rglob("*.jpg")}
    is_clear = known["clear_sun_model_labelled"] == "yes"
    for name, rows in {"clear": known[is_clear], "other": known[~is_clear]}.items():
        photos = (paths[Path(photo).name] for photo in rows["photo"])
        found = with_suns(photos, PhotoSettings(Camera(fov_deg=180)))
        print(
            f"wild, {name}: a sun in {len(found)} of {len(rows)}", found if name == "other" else ""
        )

    timed = known.dropna(subset="time")
    requests = [
        Request(name, paths[name], place=Place(row.latitude, row.longitude), taken=taken)
        for row in timed.itertuples()
        for name, taken in [(Path(row.photo).name, pd.Timestamp(row.time).to_pydatetime())]
    ]
    alone = pd.concat([assessed([request]) for request in requests])
    for name, rows in {"together": assessed(requests), "each alone": alone}.items():
        print(f"one fixed camera under cloud, {name}:")
        print(rows[["heading", "north_from", "north_err"]].to_string(index=False))


def report_training(training: Path) -> None:
    labels = pd.read_csv(Path(__file__).with_name("sun_labels.csv"))
    settings = PhotoSettings(Camera(fov_deg=180, disk="full"), masks=training / "masks")
    for label, rows in labels[labels["file"].str.startswith("photos")].groupby("sun"):
        found = with_suns((training / file for file in rows["file"]), settings)
        print(f"training, {label}: a sun in {len(found)} of {len(rows)}")


def report_known_headings(photos: Path) -> None:
    """Each photo alone. The references take the camera to be level, which the last two were not."""
    for row in pd.read_csv(photos / "sun/sun.csv").itertuples():
        fov_deg = next((deg for name, deg in FOVS_DEG.items() if name in row.file), 180)
        place, taken = Place(row.lat, row.lon), pd.Timestamp(row.utc).to_pydatetime()
        request = Request(row.file, photos / row.file, place=place, taken=taken)
        (found,) = assessed([request], fov_deg=fov_deg).astype({"heading": float}).itertuples()
        off_deg = turn_deg(found.heading - row.heading_derived)
        print(
            f"{row.file}: {off_deg:+.1f}° ± {found.north_err} from {found.north_from}", found.codes
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    shared = parser.parse_args().shared
    report_wild(shared / "wild")
    report_training(shared / "training")
    report_known_headings(shared / "samples/photos")


if __name__ == "__main__":
    main()
