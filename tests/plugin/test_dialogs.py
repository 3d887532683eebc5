"""What QGIS's own dialogs and options show of the plugin."""

from unittest.mock import Mock

import pytest
from processing.core.ProcessingConfig import ProcessingConfig
from qgis.core import QgsApplication, QgsProcessingException
from qgis.PyQt.QtTest import QTest

from skyshade_qgis import classFactory
from skyshade_qgis.bridge import host
from tests.plugin.assessed import assessed_layer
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
