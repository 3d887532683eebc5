"""Working the Inspector as a user does, with the mouse on the photo and on the map."""

import time

import numpy as np
from qgis.core import QgsPointXY
from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent, QWheelEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

LEFT, RIGHT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier
CENTRE_PX, RADIUS_PX = (489.5, 349.5), 320  # of tests.painted.fisheye


def wait_until(is_so):
    give_up = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < give_up
        QTest.qWait(5)


def press(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
    QApplication.processEvents()


class User:
    def __init__(self, dock):
        self.dock, self.editor = dock, dock.editor
        self.view, self.tools = dock.editor.view, dock.editor.tools

    def settle(self):
        QApplication.processEvents()
        wait_until(lambda: not self.editor.background.is_busy)
        for _ in range(5):  # a layout settles one level at a time
            QApplication.processEvents()

    def figure(self, name):
        self.settle()
        return float(self.editor.figures.values[name].text().rstrip(" %")) / 100

    def press(self, *buttons):
        for button in buttons:
            press(button)
        self.settle()

    def click_map(self, place):
        canvas = self.dock.picker.canvas()
        at = canvas.getCoordinateTransform().transform(QgsPointXY(*place[::-1]))
        QTest.mouseClick(canvas.viewport(), LEFT, pos=QPoint(round(at.x()), round(at.y())))
        self.settle()

    def at(self, from_top_deg, elevation_deg):
        """On the screen, in a 180° equidistant photo. Azimuths run to the left, seen from below."""
        angle, radius_px = np.radians(from_top_deg), RADIUS_PX * (1 - elevation_deg / 90)
        pixel = np.subtract(CENTRE_PX, radius_px * np.array([np.sin(angle), np.cos(angle)]))
        return self.view.to_screen().map(QPointF(*pixel)).toPoint()

    def move(self, to, buttons=NONE):
        event = QMouseEvent(QEvent.Type.MouseMove, QPointF(to), NONE, buttons, PLAIN)
        QApplication.sendEvent(self.view, event)
        QApplication.processEvents()

    def click(self, at, button=LEFT):
        QTest.mouseClick(self.view, button, pos=at)
        self.settle()

    def hold(self, start, *path):
        QTest.mousePress(self.view, LEFT, pos=start)
        for at in path:
            self.move(at, LEFT)

    def drag(self, *path):
        self.hold(*path)
        QTest.mouseRelease(self.view, LEFT, pos=path[-1])
        self.settle()

    def scroll(self, at, notches):
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(QPointF(at), QPointF(at), QPoint(), turn, NONE, PLAIN, phase, False)
        QApplication.sendEvent(self.view, event)

    def fill(self, *corners):
        for corner in corners:
            QTest.mouseClick(self.view, LEFT, pos=corner)
        self.click(corners[-1], RIGHT)
