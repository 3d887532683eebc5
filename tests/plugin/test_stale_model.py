"""Photos with a surface model, through Processing, and the style that shows where they differ."""

import pytest
from qgis.core import QgsRasterLayer

from skyshade_qgis.gui.style_menu import style_menu
from tests import boxes, painted
from tests.layers import rows
from tests.street import stand_in


def test_the_points_and_the_map_show_where_the_model_is_stale(run, provider, tmp_path, monkeypatch):
    stand_in.install(monkeypatch.setattr)
    picture = boxes.panorama((1, 2, 2), [*boxes.TOWN, (10, -4, 6, 6, 16)], 75)
    painted.save(tmp_path / "photos" / "a.jpg", picture, boxes.place((3, 0)))
    dsm, survey = boxes.model(tmp_path / "dsm.tif"), tmp_path / "survey.gpkg"
    points = run("assessphotos", INPUT=tmp_path / "photos", SURFACE=dsm, OUTPUT=survey)
    (row,) = rows(points)
    assert row["heading"] == pytest.approx(75, abs=1)

    run("solarmap", INPUT=survey, SURFACE=dsm, OUTPUT=tmp_path / "map.tif")
    light = QgsRasterLayer(str(tmp_path / "map.tif"))
    for layer in (points, light):
        menu = style_menu(lambda layer=layer: layer, None)
        menu.actions()[-1].trigger()
    assert any("dsm_gap" in r.filterExpression() for r in points.renderer().rootRule().children())
    (band,) = light.renderer().usesBands()
    assert light.bandName(band).endswith("dsm_gap")
    assert row["dsm_gap"] > 0.04
    assert light.dataProvider().bandStatistics(band).mean == pytest.approx(row["dsm_gap"], abs=0.01)
