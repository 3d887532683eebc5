"""Files of each released format still open. Add new fixtures; never make these again.

The layer's fisheye photos were painted with a horizon of 30°. One was then corrected to block half
of its sky, and one had its southern half cleared as a what-if. The panorama has a wall to the east.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from skyshade_qgis.cli.main import main
from skyshade_qgis.core.dome.grid import Dome, sky_view_factors
from skyshade_qgis.core.io.geopackage import read_metadata
from skyshade_qgis.core.sources.photo.editing.correction import uncorrected
from skyshade_qgis.core.sources.photo.masks.files import write_mask
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.standalone.reading import read_table
from tests.jobs import assess
from tests.painted import fisheye, horizon

FIXTURES = Path(__file__).parents[1] / "fixtures"
SVF = {"plain": 0.75, "corrected": 0.375, "what_if": 0.875, "no_north": 0.75, "panorama": 0.5}


@pytest.fixture
def recalculated(tmp_path):
    stored, output = shutil.copy(FIXTURES / "layer_v1.gpkg", tmp_path), tmp_path / "again.gpkg"
    assert main(["recalculate", stored, "-o", str(output)]) == 0
    return {Path(each.row["photo"]).stem: each.row for each in read_table(output).features()}


def test_the_first_layers_keep_their_skies_planes_and_failures(recalculated):
    failed = recalculated.pop("failed")
    assert failed["status"] == "failed" and "empty" in failed["note"]
    assert {name: row["svf"] for name, row in recalculated.items()} == pytest.approx(SVF, abs=0.004)
    assert recalculated.pop("no_north")["access"] is None
    for name, row in recalculated.items():
        assert (row["tilt"], row["azimuth"], row["albedo"]) == (25, 200, 0.3) and row["access"]
        assert row["heading"] == (250 if name == "panorama" else 40)
        assert row["edited"] == (name in ("corrected", "what_if"))
    assert "What if: cleared" in recalculated["what_if"]["note"]
    east, west = np.hsplit(Dome.from_png(recalculated["panorama"]["dome"]).at_least, 2)
    assert east.mean() < 0.02 * west.mean()


def test_the_first_corrections_can_be_reverted_and_find_their_disk(recalculated):
    dome = Dome.from_png(recalculated["corrected"]["dome"])
    assert sky_view_factors(uncorrected(dome).at_least)[0] == pytest.approx(0.75, abs=0.004)
    assert ViewMapping.from_optics(dome.provenance.optics).disk.radius_px == pytest.approx(
        320, abs=2
    )


def test_a_typed_plane_and_the_sun_s_heading_are_still_known(tmp_path):
    """The photo's sun gave a heading of 250°; then 15° and 90° were typed over its best plane."""
    stored, output = (
        shutil.copy(FIXTURES / "typed_layer_v1.gpkg", tmp_path),
        tmp_path / "again.gpkg",
    )
    assert main(["recalculate", stored, "--heading", "70", "-o", str(output)]) == 0
    (row,) = (each.row for each in read_table(output).features())
    assert (row["tilt"], row["azimuth"], row["plane_from"]) == (15, 90, "user")
    assert "points to 250°" in row["note"]


def test_a_survey_of_format_2_keeps_its_skies_doubts_leaves_and_changes(tmp_path):
    """The winter photo has one bare crown, 30° in radius and 45° high. Another row was deleted."""
    stored, output = shutil.copy(FIXTURES / "layer_v2.gpkg", tmp_path), tmp_path / "again.gpkg"
    assert main(["recalculate", stored, "-o", str(output)]) == 0
    rows = {Path(each.row["photo"]).stem: each.row for each in read_table(output).features()}
    domes = {name: Dome.from_png(row["dome"]) for name, row in rows.items()}
    assert rows.keys() == {"plain", "corrected", "typed", "no_north", "winter"}
    for name in ("plain", "corrected", "no_north"):
        assert rows[name]["svf"] == pytest.approx(SVF[name], abs=0.004)
    assert uncorrected(domes["corrected"]).view_factors[0] == pytest.approx(0.75, abs=0.004)

    plain, typed, lost = rows["plain"], rows["typed"], rows["no_north"]
    assert (plain["heading"], plain["tilt"], plain["azimuth"]) == (40, 25, 200)
    assert plain["north_err"] and plain["access_lo"] < plain["access"] < plain["access_hi"]
    assert (typed["tilt"], typed["note"], typed["typed"]) == (15, "By the chimney.", "note tilt")
    assert lost["access"] is None and "no_heading" in lost["codes"]

    crown = np.sin(np.radians(30)) ** 2 * np.sin(np.radians(45))
    assert rows["winter"]["codes"] == "leaves_assumed"
    assert domes["winter"].leaf_months == (5, 6, 7, 8, 9, 10)
    assert domes["winter"].in_leaf.view_factors[0] == pytest.approx(1 - crown, abs=0.015)
    assert "photos/deleted.jpg" in read_metadata(Path(stored), "layer_v2")["photos"]


def test_the_first_masks_are_read_and_a_corrected_one_is_never_replaced(folder):
    picture, mask = fisheye(horizon(30), side=320)
    for name in ("mask_v1", "corrected_mask_v1"):
        folder.add(f"{name}.jpg", (picture, mask))
        shutil.copy(FIXTURES / f"{name}.png", folder.masks)
    found = [row["svf"] for row in assess(folder).values()]
    assert found == pytest.approx([0.375, 0.75], abs=0.004)
    assert write_mask(folder.masks / "mask_v1.png", mask)
    assert not write_mask(folder.masks / "corrected_mask_v1.png", mask)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "another program's"}, "not SkyShade's"),
        ({"heading_offset_deg": 90}, "your compass offset"),
        ({"heading_offset_deg": None}, "no photo"),
    ],
)
def test_calibrating_replaces_only_an_untouched_lens_file(tmp_path, capsys, changes, cause):
    path = tmp_path / "lens.json"
    path.write_text(json.dumps(json.loads((FIXTURES / "lens_v1.json").read_text()) | changes))
    assert main(["calibrate", str(tmp_path), "-o", str(path)]) == 2
    assert cause in capsys.readouterr().err
