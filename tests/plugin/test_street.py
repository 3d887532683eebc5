"""The street algorithm in QGIS, with its network stack and its authentication database."""

import math
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import processing
import pytest
from qgis.core import (
    QgsApplication,
    QgsAuthMethodConfig,
    QgsGeometry,
    QgsPoint,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtNetwork import QNetworkProxy

from skyshade_qgis.bridge import transport
from skyshade_qgis.core.runtime.http import Query
from skyshade_qgis.core.sources.street import session
from tests.layers import make_layer, rows, save_layer
from tests.painted import garden, gpano, panorama
from tests.street.conftest import by_colour, cache, serve  # noqa: F401
from tests.street.services import KEY, Pano, east
from tests.street.trials import street_of

# ruff: noqa: F811

SECRET_PART = KEY.partition("|")[2]
TURIN_UTM = (421184.70, 4983436.77)


def points(*places):
    features = [(f"Point ({lon} {lat})", 10 * n) for n, (lat, lon) in enumerate(places)]
    return make_layer("Point?crs=EPSG:4326&field=slope:double", features)


@pytest.fixture(scope="module")
def stored_key(qgis_app):
    manager, config = QgsApplication.authManager(), QgsAuthMethodConfig("APIHeader")
    manager.setPasswordHelperEnabled(False)
    assert manager.setMasterPassword("for the tests", True)
    config.setName("street")
    config.setConfigMap({"key": KEY})
    assert manager.storeAuthenticationConfig(config)[0]
    yield config.id()
    manager.removeAuthenticationConfig(config.id())


@pytest.fixture
def town(serve, by_colour, monkeypatch):
    town = serve(Pano("a", east(3)), Pano("b", east(0, 42), pose=(100, 5, 0)))
    for name in ("SKYSHADE_MAPILLARY_TOKEN", "SKYSHADE_GOOGLE_KEY"):
        monkeypatch.delenv(name)
    monkeypatch.setitem(sys.modules, "requests", None)
    return town


def test_a_street_in_any_crs_gives_points_where_the_cameras_stood(run, town, tmp_path):
    x, y = TURIN_UTM
    line = make_layer(
        "LineString?crs=EPSG:32632&field=name:string",
        [(f"LineString ({x} {y}, {x} {y + 85})", "Via Roma"), (None, "unmapped")],
    )
    source, output = save_layer(line, tmp_path / "streets.gpkg", "s"), tmp_path / "out.gpkg"
    layer = run("assessstreet", INPUT=source, SPACING=40, RADIUS=10, OUTPUT=output)
    found = rows(layer)
    assert [(r["name"], r["fid_in"], r["along_m"], r["photo"], r["status"]) for r in found] == [
        ("Via Roma", 1, 0, "a", "ok"),
        ("Via Roma", 1, 40, "b", "ok"),
        ("Via Roma", 1, 80, None, "failed"),
        ("unmapped", 2, None, None, "failed"),
    ]
    stood = next(layer.getFeatures()).geometry().asPoint()
    assert layer.crs().authid() == "EPSG:32632"
    assert (stood.x(), stood.y()) == pytest.approx((x + 3, y), abs=0.1)


@pytest.mark.parametrize(
    ("wkt", "photos"),
    [
        ("MultiPoint ZM (({x} {y} 240 1), ({x} {far} 240 2))", ["a", "b"]),
        ("MultiLineString M (({x} {y} 1, {x} {far} 2), ({x} {y} 1, {x} {y} 2))", ["a", "b", "a"]),
        ("CircularString Z ({x} {y} 0, {bulge} {middle} 0, {x} {far} 0)", ["a", "b"]),
        ("LineString EMPTY", [None]),
        ("Point (1e30 {y})", [None]),
    ],
)
def test_every_kind_of_point_and_line_gives_its_rows(run, town, wkt, photos):
    x, y = TURIN_UTM
    shape = wkt.format(x=x, y=y, far=y + 42, middle=y + 21, bulge=x + 3)
    kind = QgsGeometry.fromWkt(shape).constGet().wktTypeStr().replace(" ", "")
    layer = run("assessstreet", INPUT=make_layer(f"{kind}?crs=EPSG:32632", [(shape,)]), SPACING=40)
    assert [row["photo"] for row in rows(layer)] == photos


def test_a_coordinate_that_is_no_number_fails_its_row_unless_it_is_the_height(run, town):
    layer = make_layer("PointZ?crs=EPSG:4326", [(None,), (None,)])
    odd = {1: QgsPoint(math.inf, 45, 1), 2: QgsPoint(8, 45, math.inf)}
    layer.dataProvider().changeGeometryValues({n: QgsGeometry(point) for n, point in odd.items()})
    assert [row["photo"] for row in rows(run("assessstreet", INPUT=layer))] == [None, "a"]


@pytest.mark.parametrize("kind", ["Polygon", "None"])
def test_polygons_and_tables_are_refused_with_the_way_to_points(run, town, kind):
    with pytest.raises(QgsProcessingException, match=r"Centroids.*from table"):
        run("assessstreet", INPUT=make_layer(f"{kind}?crs=EPSG:4326", []))


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv"])
def test_clashing_fields_and_formulas_stay_as_text(run, serve, by_colour, tmp_path, suffix):
    text, names = '=1+"<b>é', ["FID", "SVF", "Author"]
    serve(Pano("a", told={"license": text}))
    line = make_layer(
        "LineString?crs=EPSG:4326" + "".join(f"&field={name}:string(20)" for name in names),
        [("LineString (8 45, 8 45.00005)", text, text, text)],
    )
    _, row = rows(run("assessstreet", INPUT=line, SPACING=5, OUTPUT=tmp_path / f"out.{suffix}"))
    texts = {row[name] for name in ("FID_in", "SVF_in", "Author_in", "licence")}
    assert texts == {"'" * (suffix == "csv") + text} and row["author"] == "Ada"


def test_a_street_s_key_is_no_key_of_its_points(run, town, tmp_path):
    line = make_layer("LineString?crs=EPSG:4326", [("LineString (8 45, 8 45.0004)",)])
    layer = run("assessstreet", INPUT=save_layer(line, tmp_path / "city.gpkg", "streets"))
    assert [row["fid_in"] for row in rows(layer)] == [1, 1, 1]
    assert not layer.fields().field("fid_in").constraints().constraints()


def test_an_assessed_layer_is_assessed_anew(run, town, tmp_path):
    first = run("assessstreet", INPUT=points(east(0)), OUTPUT=tmp_path / "first.gpkg")
    (row,) = rows(run("assessstreet", INPUT=first, TILT=5, OUTPUT=tmp_path / "second.gpkg"))
    assert (row["tilt"], row["moved_m"], row["slope"]) == (5, 0, 0) and "svf_in" not in row


def test_recalculated_and_what_if_layers_keep_the_credits(run, town, tmp_path):
    layer = run("assessstreet", INPUT=points(east(0), east(1)), TILT='"slope"')
    assert [row["tilt"] for row in rows(layer)] == [0, 10]
    changed = tmp_path / "changed.gpkg"
    given = {"INPUT": layer, "OUTPUT": "TEMPORARY_OUTPUT", "WHAT_IF": str(changed)}
    processing.run("skyshade:obstacles", given | {"SECTOR_FROM": "100", "SECTOR_TO": "170"})
    for later in (run("recalculate", INPUT=layer, TILT=40), QgsVectorLayer(str(changed))):
        row = rows(later)[0]
        assert (row["photo"], row["author"], row["licence"]) == ("a", "Ada", "CC-BY-SA-4.0")


@pytest.mark.parametrize("service", ["mapillary", "google"])
@pytest.mark.parametrize("fault", [None, 403, 500, "redirect"])
def test_a_stored_key_reaches_no_log_layer_or_other_host(run, town, stored_key, service, fault):
    def meddle(_, query):
        moved = 302, b"", {"Location": town.store_url + query.target}
        return moved if fault == "redirect" else fault and (fault, query.target.encode())

    def log(*message):
        said.append(str(message))

    town.meddle, said, feedback = meddle, [], QgsProcessingFeedback()
    given = {"PROVIDER": service, "AUTH": stored_key, "GOOGLE_AGREEMENT": True, "MAX_REQUESTS": 99}
    QgsApplication.messageLog().messageReceived.connect(log)
    try:
        (row,) = rows(run("assessstreet", feedback, INPUT=points(east(0)), **given))
        said.append(str(row))
        assert (row["status"] == "ok") == (fault is None)
    except QgsProcessingException as error:
        said.append(str(error))
        assert fault
    QgsApplication.processEvents()
    QgsApplication.messageLog().messageReceived.disconnect(log)
    said += [feedback.textLog(), *(f"{q.target}{q.headers}" for _, q in town.store_requests)]
    first = town.requests[0][1]
    assert SECRET_PART in f"{first.target}{first.headers}" and SECRET_PART not in str(said)


def test_a_key_typed_in_place_of_a_configuration_is_refused_and_not_repeated(run, town):
    feedback = QgsProcessingFeedback()
    with pytest.raises(QgsProcessingException) as caught:
        run("assessstreet", feedback, INPUT=points(east(0)), PROVIDER="mapillary", AUTH=KEY)
    said = f"{caught.value} {feedback.textLog()}"
    assert "not an authentication configuration" in said and SECRET_PART not in said


def test_qgis_s_stack_survives_a_stall_and_a_cut_body(run, town, monkeypatch):
    monkeypatch.setattr(session, "TIMEOUT_S", 0.3)
    faults = iter([lambda: time.sleep(1), lambda: (200, b"\xff\xd8", {"Content-Length": 999})])
    town.meddle = lambda path, _: next(faults, lambda: None)() if "store" in path else None
    (row,) = rows(run("assessstreet", INPUT=points(east(0))))
    assert row["status"] == "ok" and len(town.store_requests) >= 3


def test_requests_go_through_qgis_s_proxy_unless_they_stay_on_this_machine(provider):
    def proxy_for(url):
        manager_for = transport.QtTransport(QgsProcessingFeedback())._manager
        with ThreadPoolExecutor(1) as pool:  # a new thread reads the settings anew
            return pool.submit(lambda: manager_for(Query(url)).proxy()).result()

    given = {"Enabled": True, "Type": "HttpProxy", "Host": "127.0.0.1", "Port": 3128}
    for name, value in given.items():
        QgsSettings().setValue(f"proxy/proxy{name}", value)
    try:
        assert proxy_for("https://pictures.invalid/a.jpg").port() == 3128
        assert proxy_for("http://127.0.0.1/a.jpg").type() == QNetworkProxy.ProxyType.NoProxy
    finally:
        QgsSettings().remove("proxy")


def cancelled_at(percent):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda done: done >= percent and feedback.cancel())
    return feedback


def test_a_cancelled_street_run_resumes(run, serve, by_colour, tmp_path):
    serve(*(panos := street_of(8)))
    given = {"INPUT": points(*(pano.place for pano in panos)), "OUTPUT": str(tmp_path / "o.gpkg")}
    processing.run("skyshade:assessstreet", given, feedback=cancelled_at(40))
    assert not (tmp_path / "o.gpkg").exists() and by_colour.calls >= 4
    assert len(rows(run("assessstreet", **given))) == by_colour.calls == 8


@pytest.mark.parametrize("name", ["assessphotos", "assesslayer"])
def test_a_cancelled_photo_run_resumes(run, folder, by_colour, name):
    painting = panorama(garden, width=360)
    paths = [folder.add(f"{n}.jpg", painting, xmp=gpano()) for n in range(6)]
    layer = make_layer("Point?crs=EPSG:4326&field=photo:string", [(None, str(p)) for p in paths])
    given = {"INPUT": layer if name == "assesslayer" else str(folder.photos)}
    given["OUTPUT"] = "TEMPORARY_OUTPUT"
    processing.run(f"skyshade:{name}", given, feedback=cancelled_at(40))
    assert by_colour.calls >= 3
    assert len(rows(run(name, **given))) == by_colour.calls == 6


def test_a_finished_request_does_not_take_a_later_one_with_it(provider, town):
    """PyQt hears of a reply's end in the main thread, by when its address may be in use again."""

    ask, town.latency_s = transport.QtTransport(QgsProcessingFeedback()), 0.005
    with ThreadPoolExecutor(16) as pool:
        for reply in pool.map(ask, [Query(f"{town.url}/none")] * 1000):
            QgsApplication.processEvents()
            assert reply.status == 404
