"""The jobs that turn photos into assessed points."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS, has_figures
from skyshade_qgis.core.io.layers import Feature, Layer, Record
from skyshade_qgis.core.options import CameraOptions, ModelOptions, PoseOptions, SunOptions
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput, begun
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import NEW_POINTS, PHOTOS, Group, Job
from skyshade_qgis.jobs.on_faces import OnFaces
from skyshade_qgis.jobs.surface_inputs import SurfaceAsClue

if TYPE_CHECKING:
    from skyshade_qgis.core.point import Failure, Point

FIELD_PROJECT: dict[str, Any] = {"tilt": "pitch", "azimuth": "facing", "heading": "heading"}


class AssessPhotos(
    Job, OnFaces, CameraOptions, SunOptions, PoseOptions, ModelOptions, SurfaceAsClue
):
    """Turns a folder of geotagged fisheye photos or 360° panoramas into points with solar access,
    yield, monthly shading and sky view factor.

    Fisheye photos need the lens's field of view or a lens file. North is found from the sun, the
    compass reading, the other photos and any surface model, unless you give the direction of the
    photo's top edge. If north stays unknown, the point gets a range of solar access but no monthly
    figures.

    Every photo gets a point. Its status and note say whether anything went wrong, and what to do.

    Save the points as a GeoPackage, which keeps each point's stored sky for the roof map and for
    recalculating. If you choose the GeoPackage of an earlier run, new photos are added to it and
    your changes there are kept.
    """

    name = "assessphotos"
    command = "assess"
    label = "Assess photos"
    group = Group.ASSESS
    page = "photos"
    example = '"photos", fov=180, tilt=30, azimuth=180'

    input: Path = PHOTOS
    masks: Path | None = options.MASKS
    positions: Path | None = options.POSITIONS
    positions_crs: str = options.POSITIONS_CRS
    merge: float = option(
        Kind.NUMBER,
        "Merge repeat shots within (m)",
        "Photos of the same view that were taken one after another within this distance become "
        "one point. Only what is sky in all of them counts as sky. 0 merges nothing.",
        0,
    )
    keep_bare: bool = options.KEEP_BARE
    scheduler: str | None = options.SCHEDULER
    output: LayerOutput = replace(NEW_POINTS, continues=True)

    def check(self) -> None:
        from skyshade_qgis.core.sources.photo.image.listing import list_photos
        from skyshade_qgis.core.sources.photo.needs_lens import check_lens_is_known
        from skyshade_qgis.core.sources.photo.request import PhotoSettings

        # An earlier survey keeps its points, so its own photos need no lens again.
        is_new = not (self.output.path and self.output.path.exists())
        if is_new and self.fov is None and self.lens_file is None:
            photos = list_photos(self.input, leave_out=[self.masks])
            check_lens_is_known(PhotoSettings.from_options(vars(self)).camera, [*photos.values()])

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.results.survey import Visit
        from skyshade_qgis.core.sources.photo.runs import folder_requests, photo_points

        values = vars(self)
        requests = folder_requests(self.input, values, host.angles_of(self), host.progress)
        visit = Visit(requests, host.progress)
        with self.output.survey() as survey:
            visit.look_at(survey)
        calculator = host.calculator(replace(self, weather=self.weather or visit.weather))
        calculator = self.on_faces(calculator)
        run = host.network, host.progress, host.writing, self.surface_if_given(host)
        points = begun(photo_points(visit.requests, values, *run))
        with self.output.survey() as survey:
            visit.look_at(survey)
        records = visit.records(points, calculator)
        self.output.write(records, survey=survey, metadata=visit.metadata)


class AssessLayer(
    Job, OnFaces, CameraOptions, SunOptions, PoseOptions, ModelOptions, SurfaceAsClue
):
    """Assesses the points of a layer that has a photo's path in a field, such as one from QField,
    Mergin Maps or Import geotagged photos.

    The points keep their attributes, and their position unless a surface model shows a better one.
    If one of your fields has the name of a result, it gets the suffix _in.

    The tilt, the azimuth and the direction of the photo's top edge may be names of fields or, in
    QGIS, expressions. A layer from SkyShade's own project for QField and Mergin Maps needs none of
    them.

    Photos with a relative path are looked for in the project's folder and the layer's.
    """

    name = "assesslayer"
    label = "Assess photo layer"
    group = Group.ASSESS
    page = "photos"
    example = '"survey.gpkg", fov=180, tilt="pitch"'

    input: Layer = option(Kind.LAYER, "Points with photos", geometry="Point", required=True)
    photo_field: str = option(
        Kind.FIELD, "Photo field", "The field that holds each photo's path.", "photo", main=True
    )
    photo_folder: Path | None = options.PHOTO_FOLDER
    masks: Path | None = options.MASKS
    keep_bare: bool = options.KEEP_BARE
    scheduler: str | None = options.SCHEDULER
    output: LayerOutput = replace(NEW_POINTS, carries="input")

    def check(self) -> None:
        if self.photo_field.lower() not in self.input.indices:
            raise SkyShadeError(
                "The layer has no field {photo_field}. Choose PHOTO_FIELD.",
                photo_field=self.photo_field,
            )

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.results.survey import was_placed_by_hand
        from skyshade_qgis.core.sources.photo.image.listing import locate_photo
        from skyshade_qgis.core.sources.photo.request import Request
        from skyshade_qgis.core.sources.photo.runs import photo_points
        from skyshade_qgis.core.stored_point import with_own_angles

        field = self.photo_field.lower()
        folders = [*filter(None, [self.photo_folder]), *self.input.attachment_folders(field)]
        was_assessed = has_figures(self.input.names)
        angles_of = host.angles_of(self if was_assessed else self._with_fields(host), self.input)

        def request_for(feature: Feature) -> Request:
            written = str(feature.row[field] or "").strip()
            name, path = locate_photo(written, folders) if written else ("", None)
            angles = with_own_angles(feature.row if was_assessed else {}, angles_of(feature))
            is_rough = not (was_assessed and was_placed_by_hand(feature))
            return Request(name, path, angles, feature.place, is_place_rough=is_rough)

        features = list(self.input.features())
        requests = list(map(request_for, features))
        calculator = self.on_faces(host.calculator(self))
        run = host.network, host.progress, host.writing, self.surface_if_given(host, self.input)
        points = photo_points(requests, vars(self), *run)
        records = (
            Record(
                calculator.row(_on_named_face(point, feature)),
                feature,
                None if point.place == feature.place else point.place,
            )
            for point, feature in zip(points, features, strict=True)
        )
        # A photo field that is called photo stays as the user wrote it.
        self.output.write(records, [f for f in FIELDS if not f.name == field == "photo"])

    def _with_fields(self, host: Host) -> "AssessLayer":
        """The field project's are known. Another layer's azimuth may be the camera's."""
        if {"face", *FIELD_PROJECT.values()} <= self.input.indices.keys():
            return replace(
                self, **{key: getattr(self, key) or name for key, name in FIELD_PROJECT.items()}
            )
        for key in ("tilt", "azimuth", "heading"):
            if not getattr(self, key) and key in self.input.indices:
                field = self.input.names[self.input.indices[key]]
                host.progress.warn(
                    host.progress.voice.worded(
                        "The field {field} is not used. To use it, give its name as {option}.",
                        field=field,
                        option=key.upper(),
                    )
                )
        return self


def _on_named_face(point: "Point | Failure", feature: Feature) -> "Point | Failure":
    from skyshade_qgis.core.point import Failure
    from skyshade_qgis.core.stored_point import FACE_FIELD

    return point if isinstance(point, Failure) else replace(point, face=feature.row.get(FACE_FIELD))
