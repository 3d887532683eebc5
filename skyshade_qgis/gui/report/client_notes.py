"""The notes that concern a client, by their codes.

A point's own note tells the surveyor what to do, so it is never printed.
"""

from skyshade_qgis.core.notes import faces, photos, points, surface, weather
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.translation import tr


def client_note(point: PointReport) -> str:
    row = point.row
    if row["status"] == "failed" and row.get("photo"):
        return tr("The photo could not be used.")
    if row["status"] == "failed":
        return tr("The sunlight could not be worked out for this point.")
    codes = str(row.get("codes") or "").split()
    sentences = [text for code, text in _wordings().items() if code in codes]
    if not point.has_figures:
        sentences.insert(0, _why_no_figures(point))
    changes = [tr("What if: {change}.").format(change=change) for change in point.what_if]
    return " ".join([*changes, *sentences])


def _why_no_figures(point: PointReport) -> str:
    if point.place is None:
        return tr("The photo's position is unknown, so its shade cannot be worked out.")
    if not point.row["north_from"]:
        return tr("The photo's direction is unknown, so its shade cannot be worked out.")
    return tr("The sunlight could not be worked out for this point.")


def _wordings() -> dict[str, str]:
    return {
        points.UNSEEN_SKY.code: tr("Part of the sky is outside the photo, and counts as shaded."),
        points.EARLIER_FIGURES.code: tr(
            "These figures are from an earlier calculation, so there is no hourly chart."
        ),
        weather.FAR.code: tr("The weather data is from a place over 100 km away."),
        weather.HILLS.code: tr(
            "The kWh allow for shade from hills, but the solar access does not."
        ),
        points.TYPED_FIGURES.code: tr("Some of its figures were entered by hand."),
        photos.LEAVES_ASSUMED.code: tr(
            "The trees were bare. The summer's figures allow for leaves."
        ),
        faces.OFF_FACES.code: tr("The point is not on a roof face."),
        photos.LEAFLESS.code: tr("The trees were bare. In leaf they will shade more."),
        surface.NEAR_THE_EDGE.code: tr("The surface model ends nearby, so shade may be missing."),
        surface.TOO_COARSE.code: tr("The surface model is too coarse to show a roof's details."),
        surface.BARE_GROUND.code: tr("The surface model seems to lack buildings and trees."),
        surface.TOO_TALL.code: tr("The surface model's heights are doubtful."),
        surface.ON_A_CROWN.code: tr("The figures seem to be those of a tree's top."),
        surface.UNDER_A_CROWN.code: tr("The point is under a tree, so its figures are rough."),
    }
