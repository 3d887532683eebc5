"""What QGIS supplies to the core: stored settings, and a network stack that knows the proxy."""

from typing import TYPE_CHECKING

from qgis.core import QgsFeedback, QgsSettings
from qgis.PyQt.QtGui import QIcon

from skyshade_qgis.core.runtime.settings import SERVICE_URLS, Settings
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.runtime.http import WebClient

OFFLINE = "SKYSHADE_OFFLINE"
URL_SETTINGS = {service: f"SKYSHADE_{service.upper()}_URL" for service in SERVICE_URLS}


def add_settings(group: str, icon: QIcon) -> None:
    """Under Options, Processing, Providers."""
    from processing.core.ProcessingConfig import ProcessingConfig, Setting

    ProcessingConfig.settingIcons[group] = icon
    ProcessingConfig.addSetting(Setting(group, OFFLINE, tr("Work offline"), False))
    for service, name in URL_SETTINGS.items():
        label = tr("Address of {service}").format(service=service)
        ProcessingConfig.addSetting(Setting(group, name, label, SERVICE_URLS[service]))
    ProcessingConfig.readSettings()


def remove_settings() -> None:
    from processing.core.ProcessingConfig import ProcessingConfig

    for name in (OFFLINE, *URL_SETTINGS.values()):
        ProcessingConfig.removeSetting(name)


def settings() -> Settings:
    stored = QgsSettings()
    stored.beginGroup("Processing/Configuration")
    urls = {service: stored.value(name, "", str) for service, name in URL_SETTINGS.items()}
    return Settings(stored.value(OFFLINE, False, bool), urls)


def network(feedback: QgsFeedback) -> "WebClient":
    from skyshade_qgis.bridge.transport import QtTransport
    from skyshade_qgis.core.runtime.http import WebClient

    return WebClient(settings(), QtTransport(feedback))
