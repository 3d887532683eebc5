"""The jobs that make masks, views and lens files from photos."""

from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, PHOTOS, Group, Job, Results


class Segment(Job, options.CameraOptions, options.PoseOptions, options.ModelOptions):
    """Finds the sky in each photo and writes it as a mask. It also writes an overlay: the photo
    with the mask, north and the sun's monthly paths drawn on it.

    A mask is a PNG that is white for sky. It covers the square around a fisheye photo's circle, or
    a panorama's whole frame. You can correct it in any paint program, and give its folder to Assess
    photos. A mask that you have changed is never overwritten.
    """

    name = "segment"
    label = "Segment photos"
    group = Group.PHOTOS
    page = "photos"
    example = '"photos", output="masks", fov=180'

    input: Path = PHOTOS
    quality: str = replace(options.QUALITY, main=True)
    masks: Path | None = options.MASKS
    positions: Path | None = options.POSITIONS
    positions_crs: str = options.POSITIONS_CRS
    threshold: float | None = option(
        Kind.NUMBER,
        "Threshold for black and white (0 to 1)",
        "For programs that need pure black and white: a pixel is white if more than this share of "
        "it is sky, such as 0.5. If empty, a pixel's grey shows its share of sky, which gives "
        "more exact figures.",
        limits=(0, 1),
    )
    output: Path = option(Kind.FOLDER_OUT, "Masks", required=True)

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.photo.runs import segment_folder

        angles_of = host.angles_of(self)
        for row in segment_folder(self.input, self.output, vars(self), angles_of, host.progress):
            host.tally.add(row)


class PanoramaToFisheye(Job, options.PoseOptions):
    """Turns 360° panoramas into fisheye views that look straight up and keep their geotag.

    North is at the top and east on the left, as in a photo taken looking up. If north cannot be
    found, the centre of the panorama is at the top and the view has no compass reading.
    """

    name = "panoramatofisheye"
    label = "Panoramas to fisheye views"
    group = Group.PHOTOS
    page = "photos"
    example = '"panoramas", output="views", size=2048'

    input: Path = PHOTOS
    lens: str = replace(
        options.LENS,
        help="The projection of the views.",
        main=True,
        default="equidistant",
        choices=options.PROJECTIONS,
    )
    fov: float = replace(
        options.FOV, help="The angle across the views.", default=180, remembered=False
    )
    size: int = option(
        Kind.NUMBER,
        "Width of the views (px)",
        "Each view is a square picture.",
        default=1024,
        limits=(128, 4096),
        decimals=0,
    )
    positions: Path | None = options.POSITIONS
    positions_crs: str = options.POSITIONS_CRS
    output: Path = option(Kind.FOLDER_OUT, "Fisheye views", required=True)

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.photo.runs import convert_panoramas

        angles_of = host.angles_of(self)
        for row in convert_panoramas(self.input, self.output, vars(self), angles_of, host.progress):
            host.tally.add(row)


class Calibrate(Job):
    """Measures a fisheye lens from 10 to 20 photos of a flat checkerboard, and writes a lens file.

    Show the board in every part of the photo's circle, also close to its edge, and at different
    slants. A picture beside the lens file shows where the board's corners were and how well they
    fit. The log names any photos that were dropped.
    """

    name = "calibrate"
    label = "Calibrate lens"
    group = Group.PHOTOS
    page = "lenses"
    example = '"boards", output="lens.json", board="8x6"'
    results = (Field("picture", Path, "", "Coverage and errors", "Beside the lens file"),)

    input: Path = replace(PHOTOS, label="Folder of checkerboard photos")
    board: str = option(
        Kind.TEXT,
        "Inner corners of the board",
        "The corners where four squares meet: a board of 9 by 7 squares is 8x6.",
        "8x6",
        main=True,
    )
    output: Path = option(Kind.FILE_OUT, "Lens file", suffix=".json", required=True)

    def run(self, host: Host) -> Results:
        from skyshade_qgis.core.sources.photo.products import lens_file

        lens_file.calibrate_folder(self.input, self.output, self.board, host.progress)
        return {"picture": lens_file.picture_path(self.output)}


class ExportMasks(Job):
    """Writes a square photo and its mask for each point that was corrected in the Inspector. Use
    them to train a sky detection model of your own.

    They go into the folders photos and masks. The photo's circle fills each square, and a panorama
    is turned into a view that looks up.
    """

    name = "exportmasks"
    label = "Export corrected masks"
    group = Group.PHOTOS
    page = "training"
    example = '"survey.gpkg", output="pairs"'

    input: Layer = ASSESSED_POINTS
    photo_folder: Path | None = options.PHOTO_FOLDER
    output: Path = option(Kind.FOLDER_OUT, "Photos and masks", required=True)

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.photo.products.training_pairs import write_pair

        folders, count = [*filter(None, [self.photo_folder]), *self.input.folders], 0
        for feature in host.features(self.input.assessed()):
            try:
                count += write_pair(feature.row, feature.place, feature.id, folders, self.output)
            except SkyShadeError as error:
                host.progress.warn(
                    f"{feature.row.get('photo')}: {host.progress.voice.say(error.note)}"
                )
        if not count:
            raise SkyShadeError(
                "No mask was written. Correct points in the Inspector and save them first."
            )
        host.progress.inform(host.progress.voice.worded("Masks written: {count}", count=count))
