"""What QGIS's own dialogs and options show of the plugin."""

from unittest.mock import Mock

import pytest
from processing.core.ProcessingConfig import ProcessingConfig
from processing.gui.wrappers import WidgetWrapperFactory
from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
from qgis.core import (
    NULL,
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.gui import QgsProcessingModelerParameterWidget
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDialog

from skyshade_qgis import classFactory
from skyshade_qgis.bridge import host
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.gui.voice import explained
from skyshade_qgis.processing.styling import put_below_points
from tests.layers import make_layer
from tests.painted import Folder, fisheye, garden, panorama
from tests.plugin.assessed import assessed_layer
from tests.surfaces import raster, street
from tests.surveyed import FAILED, HERE


def test_the_settings_come_after_loading_and_go_with_the_plugin(qgis_processing, monkeypatch):
    monkeypatch.setattr("skyshade_qgis.plugin.QgsApplication", Mock())
    monkeypatch.setattr("skyshade_qgis.gui.actions.Actions", Mock())
    plugin = classFactory(Mock())
    plugin.initGui()
    assert host.OFFLINE not in ProcessingConfig.settings
    QTest.qWait(20)
    assert ProcessingConfig.settings[host.OFFLINE].description == "Work offline"
    plugin.unload()
    assert host.OFFLINE not in ProcessingConfig.settings


@pytest.mark.parametrize(
    ("platform", "name"), [("desktop", "“Array id of each point”"), ("qgis_process", "POINT_ID")]
)
def test_an_error_names_a_parameter_as_its_user_sees_it(run, monkeypatch, platform, name):
    monkeypatch.setattr(QgsApplication, "platform", lambda: platform)
    with pytest.raises(QgsProcessingException, match=name):
        run("summarise", INPUT=assessed_layer([(HERE, FAILED)]))


def test_a_panel_names_a_parameter_as_the_dialog_does(provider, monkeypatch):
    monkeypatch.setattr(QgsApplication, "platform", lambda: "desktop")
    assert explained(SkyShadeError("Check FOV.")) == "Check “Field of view”."


def test_a_list_shows_labels_and_gives_the_plain_value(provider):
    parameter = provider.algorithm("report").parameterDefinition("PAPER")
    wrapper = WidgetWrapperFactory.create_wrapper(parameter, QDialog())
    assert (wrapper.widget.currentText(), wrapper.parameterValue()) == ("A4", "a4")
    wrapper.setParameterValue("letter", QgsProcessingContext())
    assert (wrapper.widget.currentText(), wrapper.parameterValue()) == ("US Letter", "letter")


def test_the_modeller_can_bind_a_list_to_a_model_s_input(provider):
    dialog = ModelerParametersDialog(
        provider.algorithm("style").create(), QgsProcessingModelAlgorithm()
    )
    wrapper = dialog.widget.widget.wrappers["STYLE"]
    assert isinstance(wrapper, QgsProcessingModelerParameterWidget)


def test_a_dialog_hears_of_a_refusal_before_the_run(provider, tmp_path):
    given = {"INPUT": assessed_layer([(HERE, FAILED)]), "OUTPUT": str(tmp_path / "a.gpkg")}
    check = provider.algorithm("assesslayer").create().checkParameterValues
    is_valid, refusal = check(given | {"PHOTO_FIELD": "picture"}, QgsProcessingContext())
    assert not is_valid and "no field picture" in refusal


def test_every_algorithm_has_a_group_and_a_page_of_the_manual(provider):
    assert not [a.name() for a in provider.algorithms() if not (a.group() and a.helpUrl())]


def test_the_dialog_asks_for_a_field_of_view_only_if_a_photo_needs_it(provider, tmp_path):
    def refusal(**more):
        given = {"INPUT": str(folder.photos), "OUTPUT": str(tmp_path / "sites.gpkg"), **more}
        algorithm = provider.algorithm("assessphotos").create()
        return algorithm.checkParameterValues(given, QgsProcessingContext())[1]

    folder = Folder(tmp_path)
    folder.add("a.jpg", panorama(garden))
    (folder.photos / "b.jpg").touch()
    assert not refusal()
    folder.add("c.jpg", fisheye(garden))
    assert "c.jpg" in refusal() and "field of view" in refusal()
    assert not refusal(FOV=180)


def test_a_dialog_preselects_assessed_points_whatever_is_active(provider, monkeypatch):
    project, others = QgsProject.instance(), QgsVectorLayer("Point", "Lamp posts", "memory")
    points = project.addMapLayer(assessed_layer([(HERE, FAILED)]))
    monkeypatch.setattr("qgis.utils.iface", Mock(activeLayer=lambda: others))
    report = QgsApplication.processingRegistry().createAlgorithmById("skyshade:report")
    assert report.parameterDefinition("INPUT").defaultValueForGui() == points.id()
    project.clear()


def test_faces_load_below_the_points(qgis_new_project):
    project = QgsProject.instance()
    below, points, faces = (
        project.addMapLayer(make_layer(f"{kind}?crs=EPSG:4326", []))
        for kind in ("Polygon", "Point", "Polygon")
    )
    root = project.layerTreeRoot()
    root.reorderGroupLayers([faces, points, below])
    put_below_points(faces)
    assert root.layerOrder() == [points, faces, below]


def test_a_result_never_loads_below_the_surface_model(qgis_new_project, tmp_path):
    project = QgsProject.instance()
    faces, points = (make_layer(f"{kind}?crs=EPSG:4326", []) for kind in ("Polygon", "Point"))
    model = QgsRasterLayer(str(raster(tmp_path / "dsm.tif", street)))
    layers = project.addMapLayers([faces, model, points])
    project.layerTreeRoot().reorderGroupLayers(layers)
    put_below_points(faces)
    assert project.layerTreeRoot().layerOrder() == [faces, model, points]


def test_the_boxes_that_a_dialog_leaves_empty_count_as_not_given(provider, tmp_path):
    algorithm = provider.algorithm("assesssurface").create()
    given = {p.name(): NULL for p in algorithm.parameterDefinitions() if p.defaultValue() is None}
    given |= {"INPUT": assessed_layer([(HERE, FAILED)]), "OUTPUT": "TEMPORARY_OUTPUT"}
    for name in ("SURFACE", "SURFACE_FOLDER"):
        found = algorithm.checkParameterValues(
            given | {name: str(tmp_path)}, QgsProcessingContext()
        )
        assert found == (True, "")
