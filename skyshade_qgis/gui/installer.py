"""The dialog that says which Python packages are missing, and installs them on request."""

from qgis.PyQt.QtCore import QThread, pyqtSignal
from qgis.PyQt.QtGui import QFontDatabase
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QPlainTextEdit,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from skyshade_qgis import dependencies, installation, startup
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.dependencies import Package
from skyshade_qgis.gui.widgets import Paragraph
from skyshade_qgis.translation import tr


def show_installer(parent: QWidget | None) -> None:
    """Returns when the user has closed it."""
    dialog = InstallerDialog(parent)
    dialog.exec()
    dialog.deleteLater()


class _Worker(QThread):
    said = pyqtSignal(str)
    advanced = pyqtSignal(int)
    outcome = ""

    def run(self) -> None:
        progress = Progress(
            lambda share: self.advanced.emit(round(100 * share)),
            self.isInterruptionRequested,
            self.said.emit,
        )
        try:
            works_at_once = installation.install(progress)
        except Cancelled:
            self.outcome = tr("Cancelled.")
        except SkyShadeError as error:
            self.outcome = str(error)
        except OSError as error:
            self.outcome = tr("The packages could not be installed: {error}").format(error=error)
        else:
            restart = tr("Installed. Restart QGIS to use the new packages.")
            self.outcome = tr("SkyShade is ready.") if works_at_once else restart


class InstallerDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("SkyShade's Python packages"))
        self._worker = _Worker(self)
        self.status = Paragraph()
        self.status.setStyleSheet("font-weight: bold")
        self.table = QTreeWidget(rootIsDecorated=False)
        self.table.setHeaderLabels([tr("Package"), tr("Version"), tr("State")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.bar = QProgressBar(visible=False)
        self.log = QPlainTextEdit(readOnly=True, visible=False)
        self.log.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.close_button = buttons.button(QDialogButtonBox.StandardButton.Close)
        self.install_button = buttons.addButton("", QDialogButtonBox.ButtonRole.ActionRole)
        self.install_button.setDefault(True)

        where = tr(
            "pip downloads the missing packages into {folder}, where they take up to 600 MB. "
            "QGIS's own packages stay as they are."
        ).format(folder=startup.packages_home())
        layout = QVBoxLayout(self)
        for widget in (self.status, Paragraph(where), self.table, self.bar, self.log, buttons):
            layout.addWidget(widget)
        self.resize(44 * self.fontMetrics().height(), 34 * self.fontMetrics().height())

        buttons.rejected.connect(self.reject)
        self.install_button.clicked.connect(self._start)
        self._worker.said.connect(self.log.appendPlainText)
        self._worker.advanced.connect(self.bar.setValue)
        self._worker.finished.connect(self._finish)
        self._show_packages()

    def reject(self) -> None:
        """Closing the window during an installation cancels it."""
        if self._worker.isRunning():
            self._worker.requestInterruption()
        else:
            super().reject()

    def _show_packages(self) -> None:
        self.table.clear()
        for package in sorted(
            dependencies.PACKAGES, key=lambda p: (not p.is_outdated, p.is_present)
        ):
            row = [package.name, package.version, _state(package)]
            self.table.addTopLevelItem(QTreeWidgetItem(row))
        is_lacking = bool(dependencies.what_is_lacking())
        self.status.setText(
            tr("SkyShade needs more Python packages before it can run.")
            if is_lacking
            else tr("SkyShade is ready.")
        )
        self.install_button.setText(tr("Install") if is_lacking else tr("Install again"))
        self.install_button.setEnabled(True)
        self.close_button.setText(tr("Close"))

    def _start(self) -> None:
        self.status.setText(tr("Installing…"))
        self.install_button.setEnabled(False)
        self.close_button.setText(tr("Cancel"))
        self.log.clear()
        self.bar.setValue(0)
        self.bar.show()
        self.log.show()
        self._worker.start()

    def _finish(self) -> None:
        self._worker.wait()
        self.bar.hide()
        self._show_packages()
        self.status.setText(self._worker.outcome)
        self.log.appendPlainText(self._worker.outcome)


def _state(package: Package) -> str:
    if not package.is_present:
        return tr("Missing")
    is_own = installation.is_qgis_own(package)
    if package.is_outdated:
        text = tr("QGIS's own, but older than {oldest}") if is_own else tr("Older than {oldest}")
        return text.format(oldest=package.oldest)
    return tr("QGIS's own") if is_own else tr("Installed in the profile")
