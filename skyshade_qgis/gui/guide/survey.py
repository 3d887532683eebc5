"""A survey's GeoPackage, and its layers in the project."""

import json
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from enum import Enum
from functools import partial
from itertools import compress
from pathlib import Path
from statistics import median_low
from typing import Any

import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal

from skyshade_qgis.bridge.features import (
    WEB_MERCATOR,
    WGS84,
    Locator,
    RowReader,
    file_and_layer,
    save_to_geopackage,
)
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.siting.faces import Face, read_faces
from skyshade_qgis.gui.drawing import has_any
from skyshade_qgis.gui.editing import saving
from skyshade_qgis.gui.face_styles import style_faces, style_obstacles
from skyshade_qgis.gui.roof_styles import style_map, style_next_photo, style_panels
from skyshade_qgis.gui.style import apply_style
from skyshade_qgis.translation import tr

SETTINGS = "guide_settings"  # a table
MAP_DOUBTS = "map_doubts"  # a row of it
FILE_SETTINGS = {"INPUT", "WEATHER_FILE", "LENS_FILE", "POSITIONS", "LOGO"}
ORIENTED = '"heading" IS NOT NULL OR "access" IS NOT NULL'
SITE_M = 300
IS_PART = "skyshade/survey_part"  # a layer's property, by which a saved project finds its survey


class Part(Enum):
    """The tables of the GeoPackage, in the order of the Layers panel."""

    POINTS = "points"
    NEXT_PHOTOS = "next_photos"
    OBSTACLES = "obstacles"
    PANELS = "panels"
    FACES = "faces"

    @property
    def title(self) -> str:
        return {
            Part.POINTS: tr("Photos"),
            Part.NEXT_PHOTOS: tr("Where a photo would help"),
            Part.OBSTACLES: tr("Chimneys and vents"),
            Part.PANELS: tr("Panels"),
            Part.FACES: tr("Roof faces"),
        }[self]


DRAWN_FIELDS = {
    Part.FACES: "field=name:string&field=tilt:double&field=azimuth:double",
    Part.OBSTACLES: "field=name:string&field=height:double",
}
STYLES: dict[Part, Callable[[QgsVectorLayer], None]] = {
    Part.POINTS: partial(apply_style, style="access"),  # as the roof map's legend says
    Part.NEXT_PHOTOS: style_next_photo,
    Part.OBSTACLES: style_obstacles,
    Part.PANELS: style_panels,
    Part.FACES: style_faces,
}


class Survey(QObject):
    """The roof map lies beside the GeoPackage, since it can be made again at any time."""

    loaded = pyqtSignal(Part, QgsVectorLayer)

    def __init__(self) -> None:
        super().__init__()
        self._path: Path | None = None
        self._project = QgsProject.instance()

    @property
    def is_open(self) -> bool:
        return self._path is not None

    @property
    def path(self) -> Path:
        if self._path is None:
            raise SkyShadeError(tr("Assess the photos first, or choose a survey file."))
        return self._path

    @property
    def map_path(self) -> Path:
        return self.path.with_suffix(".roofmap.tif")

    def open(self, path: Path | None) -> None:
        """The file need not exist yet."""
        self._path = path
        try:
            for part in Part if path else ():
                self.load(part)
        except SkyShadeError:
            self._path = None
            raise
        if path and self.map_path.exists() and not self.map_layer():
            self._add_map()

    def open_from_project(self) -> None:
        parts = [
            each for each in self._project.mapLayers().values() if each.customProperty(IS_PART)
        ]
        self.open(_source(parts[0])[0] if parts else None)

    def address(self, part: Part) -> str:
        return f"{self.path}|layername={part.value}"

    def source(self, part: Part) -> str | None:
        """As an algorithm's input. None while it has no features."""
        self._bring_back(part)
        return self.address(part) if self.count(part) else None

    def layer(self, part: Part) -> QgsVectorLayer | None:
        return self._in_project(self.path, part.value) if self.is_open else None

    def required(self, part: Part) -> QgsVectorLayer:
        self._bring_back(part)
        if (layer := self.layer(part)) is None:
            raise SkyShadeError(tr("The survey has no layer “{layer}”.").format(layer=part.title))
        return layer

    def map_layer(self) -> QgsRasterLayer | None:
        return self._in_project(self.map_path, "") if self.is_open else None

    def count(self, part: Part) -> int:
        layer = self.layer(part)
        return 0 if layer is None else layer.featureCount()

    def is_outdated(self, part: Part) -> bool:
        """Whether the points or the roof have been changed since it was worked out."""
        changed = self._tables() if self.is_open else {}
        latest = max(changed.get(each.value, "") for each in (Part.POINTS, *DRAWN_FIELDS))
        return changed.get(part.value, latest) < latest

    def north_remedy(self) -> str:
        """Empty unless no photo has a north, as after an overcast day."""
        points = self.layer(Part.POINTS)
        if points is None or has_any(points, ORIENTED) or not has_any(points, '"svf" IS NOT NULL'):
            return ""
        return tr("North is unknown. Click a photo under Check to set it.")

    def features(self, part: Part) -> list[tuple[shapely.Geometry | None, Row]]:
        """With their shapes in WGS 84."""
        if (layer := self.layer(part)) is None:
            return []
        wgs84, reader = (
            QgsCoordinateReferenceSystem(WGS84),
            RowReader(layer.fields(), layer.fields().names()),
        )
        request = QgsFeatureRequest().setDestinationCrs(wgs84, layer.transformContext())
        return [
            (
                shapely.from_wkb(each.geometry().asWkb().data() or None),
                reader.row(each.attributes()),
            )
            for each in layer.getFeatures(request)
        ]

    def site(self) -> list[shapely.Geometry]:
        """The shapes around the middle one. A photo may be a stray, or have a stale position."""
        drawn = [(shape, row) for part in Part for shape, row in self.features(part) if shape]
        usable = [shape for shape, row in drawn if row.get("status") != "failed"]
        if not (shapes := usable or [shape for shape, _ in drawn]):
            return []
        places = [Place(shape.centroid.y, shape.centroid.x) for shape in shapes]
        middle = median_low(places)
        near = (middle.distance_m(place) < SITE_M for place in places)
        return list(compress(shapes, near))

    def stored_points(
        self, ids: Iterable[int] | None = None
    ) -> dict[int, tuple[Row, Place | None]]:
        """By their ids; by default all."""
        if (layer := self.layer(Part.POINTS)) is None:
            return {}
        names = [name.lower() for name in layer.fields().names()]
        reader, locator = RowReader(layer.fields(), names), Locator(layer, layer)
        features = layer.getFeatures(list(layer.allFeatureIds() if ids is None else ids))
        return {
            each.id(): (reader.row(each.attributes()), locator.place(each)) for each in features
        }

    def faces(self) -> list[Face]:
        self._bring_back(Part.FACES)
        return read_faces(self.features(Part.FACES))

    def roof_inputs(self) -> dict[str, Any]:
        """The parameters that the map and the layout share."""
        parts = {"INPUT": Part.POINTS, "ARRAYS": Part.FACES, "KEEP_OUT": Part.OBSTACLES}
        return self.settings().get("solarmap", {}) | {
            name: self.source(part) for name, part in parts.items()
        }

    def panel_inputs(self) -> dict[str, Any]:
        """With which the layout works the panels out again, where they are."""
        panels = {"PANELS": self.source(Part.PANELS)}
        return self.settings().get("layout", {}) | self.roof_inputs() | panels

    def report_inputs(self) -> dict[str, Any]:
        """Without a map, the panels' faces are gone and their figures no longer hold."""
        inputs = {"INPUT": self.source(Part.POINTS), "ARRAYS": self.source(Part.FACES)}
        if self.map_layer():
            inputs |= {"MAP": str(self.map_path), "PANELS": self.source(Part.PANELS)}
            inputs["KEEP_OUT"] = self.source(Part.OBSTACLES)
        return inputs

    def settings(self) -> dict[str, dict[str, Any]]:
        """The parameters that were last given, by algorithm."""
        if not self.is_open or SETTINGS not in self._tables():
            return {}
        with closing(sqlite3.connect(self.path)) as file:
            rows = file.execute("SELECT algorithm, parameters FROM guide_settings").fetchall()
        return {
            algorithm: _with_files(json.loads(parameters), self._absolute)
            for algorithm, parameters in rows
        }

    def keep_settings(self, algorithm: str, parameters: dict[str, Any]) -> None:
        table = QgsVectorLayer(
            "None?field=algorithm:string&field=parameters:string(0)", "", "memory"
        )
        for name, values in (self.settings() | {algorithm: parameters}).items():
            row = QgsFeature(table.fields())
            row.setAttributes([name, json.dumps(_with_files(values, self._portable))])
            table.dataProvider().addFeature(row)
        save_to_geopackage(table, self.path, SETTINGS)

    def map_doubts(self) -> list[str]:
        """The warnings of the stored roof map."""
        return self.settings().get(MAP_DOUBTS, {}).get("warnings", []) if self.map_layer() else []

    def keep_map_doubts(self, warnings: list[str]) -> None:
        if warnings != self.map_doubts():
            self.keep_settings(MAP_DOUBTS, {"warnings": warnings})

    def _portable(self, file: Path) -> str:
        """A file in the survey's folder is still found when that is renamed or copied."""
        home = self.path.parent.resolve()
        is_inside = file.resolve().is_relative_to(home)
        return file.resolve().relative_to(home).as_posix() if is_inside else str(file)

    def _absolute(self, file: Path) -> str:
        return str(self.path.parent / file)

    def check_saved(self) -> None:
        """The algorithms read the file, where edits that are not saved would be missed."""
        for layer in filter(None, map(self.layer, Part)):
            if layer.isModified():
                raise SkyShadeError(
                    tr("Save your edits to “{layer}” first.").format(layer=layer.name())
                )

    def load(self, part: Part) -> QgsVectorLayer | None:
        """Afresh, if it is in the project already. None if the file lacks it."""
        if (layer := self.layer(part)) is not None:
            layer.dataProvider().reloadData()
            layer.updateFields()
            layer.updateExtents(True)
            layer.triggerRepaint()
        elif part.value in self._tables():
            layer = QgsVectorLayer(self.address(part), part.title)
            layer.setCustomProperty(IS_PART, True)
            STYLES[part](layer)
            above = [
                other
                for other in list(Part)[: list(Part).index(part)]
                if self.layer(other) is not None
            ]
            self._add(layer, len(above))
        else:
            return None
        self.loaded.emit(part, layer)
        return layer

    def to_draw_on(self, part: Part) -> QgsVectorLayer:
        """The faces or the obstacles, made if need be."""
        if (layer := self.load(part)) is not None:
            return layer
        self.store(part, QgsVectorLayer(f"Polygon?crs={WGS84}&{DRAWN_FIELDS[part]}", "", "memory"))
        return self.required(part)

    def store(self, part: Part, features: QgsVectorLayer) -> None:
        """In place of what the part holds."""
        if (layer := self.load(part)) is None:
            save_to_geopackage(features, self.path, part.value)
            self.load(part)
            return
        fitting = QgsVectorLayerUtils.makeFeaturesCompatible(list(features.getFeatures()), layer)
        with saving(layer, part.title):
            layer.deleteFeatures(layer.allFeatureIds())
            for feature in fitting:
                feature["fid"] = None
            layer.addFeatures(fitting)

    def store_map(self, new: Path) -> None:
        with self._map_closed(new):
            shutil.copyfile(new, self.map_path)
        if not self.map_layer():
            self._add_map()

    def add_aerial(self, path: Path) -> None:
        """Just under the survey's own layers."""
        aerial, group = QgsRasterLayer(str(path), tr("Aerial photo")), self._group()
        if not (aerial.isValid() and aerial.crs().isValid()):
            text = tr("{name} has no map coordinates. Choose a GeoTIFF or a similar file.")
            raise SkyShadeError(text.format(name=path.name))
        position = group.parent().children().index(group) + 1
        self._project.addMapLayer(aerial, False)
        group.parent().insertLayer(position, aerial).setExpanded(False)

    def square_up(self) -> None:
        """A new project takes the first layer's degrees, in which a house looks skewed."""
        crs = self._project.crs()
        if not crs.isValid() or (crs.isGeographic() and not self._project.fileName()):
            self._project.setCrs(QgsCoordinateReferenceSystem(WEB_MERCATOR))

    def drop_map(self) -> None:
        """A map that is out of date would mislead."""
        if layer := self.map_layer():
            self._project.removeMapLayer(layer)
        self.map_path.unlink(missing_ok=True)
        if self.count(Part.NEXT_PHOTOS):
            self.store(Part.NEXT_PHOTOS, QgsVectorLayer("Point", "", "memory"))

    @contextmanager
    def _map_closed(self, stand_in: Path) -> Iterator[None]:
        """Windows will not overwrite a file that is open. The layer keeps its style."""
        if layer := self.map_layer():
            layer.setDataSource(str(stand_in), layer.name(), "gdal")
        yield
        if layer:
            layer.setDataSource(str(self.map_path), layer.name(), "gdal")
            layer.triggerRepaint()

    def _add_map(self) -> None:
        layer = QgsRasterLayer(str(self.map_path), tr("Roof map"))
        style_map(layer)
        self._add(layer, -1)

    def _add(self, layer: QgsMapLayer, position: int) -> None:
        self._project.addMapLayer(layer, False)
        group = self._group()
        node = group.insertLayer(min(position, len(group.children())), layer)
        node.setExpanded(layer is self.map_layer())  # its legend serves the others too

    def _group(self) -> QgsLayerTreeGroup:
        root = self._project.layerTreeRoot()
        return root.findGroup(self.path.stem) or root.insertGroup(0, self.path.stem)

    def _bring_back(self, part: Part) -> None:
        """A chimney still casts shade after its layer has been taken out of the project."""
        if self.is_open and self.layer(part) is None:
            self.load(part)

    def _tables(self) -> dict[str, str]:
        """With the time of each one's last change, as ISO text."""
        if not self.path.exists():
            return {}
        try:
            with closing(sqlite3.connect(self.path)) as file:
                return dict(file.execute("SELECT table_name, last_change FROM gpkg_contents"))
        except sqlite3.Error as error:
            text = tr("{name} cannot be read as a GeoPackage ({cause}).")
            raise SkyShadeError(text.format(name=self.path.name, cause=error)) from error

    def _in_project(self, path: Path, table: str) -> QgsMapLayer | None:
        layers = self._project.mapLayers().values()
        return next((layer for layer in layers if _source(layer) == (path, table)), None)


def _with_files(values: dict[str, Any], spell: Callable[[Path], str]) -> dict[str, Any]:
    return values | {name: spell(Path(values[name])) for name in FILE_SETTINGS & set(values)}


def _source(layer: QgsMapLayer) -> tuple[Path, str]:
    return file_and_layer(layer.providerType(), layer.source())
