"""The job that gives assessed points new figures."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from typing import Any

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Feature, Layer, Record
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, NEW_POINTS, Group, Job
from skyshade_qgis.jobs.on_faces import OnFaces


class Recalculate(Job, OnFaces, options.StoredSiteOptions):
    """Gives assessed points new figures for another tilt, azimuth, north or weather. It works from
    each point's stored sky, so it does not need the photos.

    Each point keeps its tilt, azimuth, north, weather and albedo unless you give new ones, here or
    by typing them into its row. In QGIS, angles may be expressions. For example, "heading" + 90 as
    the direction of the photo's top edge turns every photo by 90°.
    """

    name = "recalculate"
    label = "Recalculate"
    group = Group.ASSESS
    page = "survey"
    example = "points, tilt=20, azimuth=135"

    input: Layer = ASSESSED_POINTS
    months: str = options.STORED_MONTHS
    output: LayerOutput = replace(NEW_POINTS, label="Recalculated points", carries="input")

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.solar.sky_order import sky_by_sky

        def records(points: Iterable[tuple[Feature, Any]]) -> Iterator[Record]:
            ahead, behind = tee(points)
            rows = calculator.recalculated(stored for _, stored in ahead)
            return (Record(row, feature) for row, (feature, _) in zip(rows, behind, strict=True))

        points, calculator = (
            host.stored_points(self, self.input),
            self.on_faces(host.calculator(self)),
        )
        self.output.write(sky_by_sky(records, points, lambda pair: pair[0].place, host.progress))
