"""The whole job on real pictures of many cameras: `scripts/run python -m benchmarks.wild`.

The folder's known.csv says what each picture is, and masks/ holds a few references.
"""

import argparse
import logging
from pathlib import Path

import pandas as pd

from skyshade_qgis import api

OPEN_SKIES = ("allsky", "lex", "wsiseg", "horizonpy")  # the folders of all-sky cameras


def report(known: pd.DataFrame, rows: pd.DataFrame) -> None:
    rows = rows.set_index(rows["photo"].map(lambda path: "/".join(Path(path).parts[-2:])))
    rows = known.join(rows, how="inner")
    outdoors = rows[rows["kind"].isin(["fisheye", "panorama"])]
    print(f"  outdoors: {outdoors['svf'].count()} of {len(outdoors)} accepted")
    open_svf = rows.loc[rows.index.str.startswith(OPEN_SKIES), "svf"]
    print(f"  open skies: the lowest svf of {len(open_svf)} is {open_svf.min():.3f}")
    is_noted = rows.loc[rows["kind"] == "fisheye", "codes"].fillna("").str.contains("doubtful_rim")
    print(f"  fisheyes: {is_noted.sum()} of {len(is_noted)} have a note on the rim")
    for kind, others in rows.drop(outdoors.index).groupby("kind"):
        refusals = others.loc[others["status"] == "failed", "codes"].value_counts().to_dict()
        print(f"  {kind}: {len(others)}, refused as {refusals}; highest svf {others['svf'].max()}")


def report_references(wild: Path, known: pd.DataFrame) -> None:
    """The reference is read through the disk that its authors give, and ours is found."""
    for mask in sorted((wild / "masks").glob("*/*.png")):
        name = f"{mask.parent.name}/{mask.stem}.jpg"
        photo = wild / "photos" / name
        found = api.assess(photo, fov=180)["svf"].item()
        given = api.assess(photo, fov=180, disk=known["disk"][name], masks=mask.parent)[
            "svf"
        ].item()
        print(f"  {name}: svf {found:.3f}, {found - given:+.3f} from its reference mask's")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wild", type=Path, default=Path("../shared/wild"))
    wild = parser.parse_args().wild
    logging.disable(logging.WARNING)  # each row's note
    known = pd.read_csv(wild / "known.csv", index_col="photo")[["kind", "disk"]]
    print("As one folder")
    report(known, api.assess(wild / "photos", fov=180))
    print("Each fisheye alone")
    fisheyes = known.index[known["kind"] == "fisheye"]
    report(known, pd.concat(api.assess(wild / "photos" / name, fov=180) for name in fisheyes))
    report_references(wild, known)


if __name__ == "__main__":
    main()
