"""The job that turns points and streets into assessed points."""

import math
from collections.abc import Iterator
from dataclasses import replace

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import FIELDS
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.options import ModelOptions, SunOptions
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.sources.street.fields import STREET_FIELDS
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import NEW_POINTS, Group, Job
from skyshade_qgis.jobs.surface_inputs import SurfaceAsClue


class AssessStreet(Job, SunOptions, ModelOptions, SurfaceAsClue):
    """Assesses points, or lines at regular intervals, from nearby street panoramas of Panoramax,
    Mapillary or Google.

    The result is the shade in the street, not on the roof. Each point is placed where the camera
    stood, about 2 m above the road, and shows the day of the picture. It keeps the input's
    attributes, and gets the distance moved and the picture's credits. A point with no panorama
    nearby gets a note that says so.

    Mapillary and Google need a key. In QGIS, make an authentication configuration of the kind API
    Header, with a header called key. Google bills 4 requests for each panorama, and its standard
    terms restrict this use.

    If a run is stopped, start it again and it carries on.
    """

    name = "assessstreet"
    command = "street"
    label = "Assess from street panoramas"
    group = Group.ASSESS
    page = "street"
    example = '"streets.gpkg", spacing=25'

    # fmt: off
    input: Layer = option(Kind.LAYER, "Points or lines", geometry="Point LineString", required=True)
    provider: str = option(
        Kind.CHOICE, "Source of panoramas",
        "Panoramax needs no key. Mapillary needs a free token. Google needs your own key and "
        "agreement, and is billed.", "panoramax", main=True,
        choices={"panoramax": "Panoramax", "mapillary": "Mapillary", "google": "Google"})
    auth: dict[str, str] | None = option(
        Kind.KEY, "Key",
        "For Mapillary and Google: an API Header configuration with a header called key. To sign "
        "Google's requests, add one called secret.",
        main=True, outside_qgis=False)
    radius: float = option(
        Kind.NUMBER, "Search radius (m)",
        "How far from a point its panorama may be, from 1 to 200 m. Beyond about 15 m it may show "
        "another street.", 30, main=True)
    spacing: float = option(
        Kind.NUMBER, "Spacing along lines (m)",
        "A line gets a point at its start, and another each time this distance has passed. It is "
        "at least 1 m.", 20,
        main=True, limits=(1, math.inf))
    date_from: str = option(
        Kind.TEXT, "Pictures from",
        "The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.", "", main=True)
    date_to: str = option(
        Kind.TEXT, "Pictures until",
        "The latest date allowed, such as 2024, 2024-09 or 2024-09-15.", "", main=True)
    picture_months: str = option(
        Kind.TEXT, "Months of the pictures",
        "The months allowed, such as 5-9 or Nov-Mar. If empty, any month will do, but among "
        "pictures that are about equally near, one with the trees in leaf is preferred.",
        "", main=True)
    google_agreement: bool = option(
        Kind.FLAG, "My agreement with Google allows this use",
        "Google's standard terms restrict making data from Street View. SkyShade uses Google only "
        "if you state that your own agreement allows it.", False)
    max_requests: int = option(
        Kind.NUMBER, "Limit on billable requests",
        "For Google. A run that needs more requests says how many, and buys none. Give 0 to only "
        "count them.",
        1000, decimals=0)
    rate: float | None = option(
        Kind.NUMBER, "Requests per second",
        "The most requests that are sent to each server in a second. If empty, it is 25 for "
        "Panoramax and 150 for the others.",
        limits=(0.01, math.inf))
    keep_bare: bool = options.KEEP_BARE
    scheduler: str | None = options.SCHEDULER
    output: LayerOutput = replace(
        NEW_POINTS, fields=[*FIELDS, *STREET_FIELDS], carries="input", repeats=True)
    # fmt: on

    def check(self) -> None:
        if self.input.geometry in ("Polygon", "None"):
            raise SkyShadeError(
                "The input is not a layer of points or lines. Make one first, with Centroids, "
                "Boundary or Create points layer from table."
            )

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.street.job import Source, StreetJob
        from skyshade_qgis.core.sources.street.provider import Key
        from skyshade_qgis.core.sources.street.stops import Feature

        layer, angles_of = self.input, host.angles_of(self, self.input)
        key = Key.from_entries(self.auth) if self.auth else None
        job = StreetJob(vars(self), host.network, host.progress, key)

        def features() -> Iterator[Feature]:
            for each in layer.features():
                geometry = None if each.shape is None else each.shape.__geo_interface__
                yield Feature(geometry, angles_of(each), each)

        resumed_as = f"{layer.path.absolute()} {layer.layer_name}" if layer.path else ""
        surface = self.surface_if_given(host, layer)
        points = job.points(Source(resumed_as, features), host.writing, surface)
        self.output.write(Record(p.row, p.feature.attributes, p.place) for p in points)
