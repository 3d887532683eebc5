# `make docs` writes this file from the jobs' declarations.
from pathlib import Path
from typing import Literal, Optional

from pandas import DataFrame

from skyshade_qgis.core.errors import SkyShadeError as SkyShadeError
from skyshade_qgis.standalone.frames import read as read
from skyshade_qgis.standalone.shaded_site import ShadedSite as ShadedSite
from skyshade_qgis.standalone.shaded_site import site as site

def assesslayer(
    input: DataFrame | str | Path,
    *,
    arrays: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    photo_field: str = 'photo',
    photo_folder: str | Path | None = None,
    masks: str | Path | None = None,
    keep_bare: bool = False,
    scheduler: str | None = None,
    fov: float | None = None,
    lens: Literal['equidistant', 'equisolid', 'stereographic', 'orthographic', 'auto'] = 'auto',
    lens_file: str | Path | None = None,
    disk: str = 'auto',
    mirror: bool = False,
    heading_offset: float | None = None,
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    months: str = 'year',
    heading: float | str | None = None,
    timezone: str = '',
    camera_pitch: float | str | None = None,
    camera_roll: float | str | None = None,
    quality: Literal['fast', 'balanced', 'precise'] = 'balanced',
    model: str | Path | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    output: str | Path | None = None,
) -> DataFrame:
    """Assesses the points of a layer that has a photo's path in a field, such as one from QField,
    Mergin Maps or Import geotagged photos.

    The points keep their attributes, and their place unless a surface model shows a better one.
    A field whose name clashes with a result's gets the suffix _in. Tilt, azimuth and heading
    may be the names of fields or, in QGIS, expressions; the layer of SkyShade's own field
    project needs none of them. Relative paths are sought under the project's folder and the
    layer's.

    Parameters
    ----------
    input
        Points with photos.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. Each point takes the angles of
        the face that it lies on, or of the nearest within 5 m. A point's field face can name
        its face instead.
    surface
        Surface model (DSM). Each picture's skyline is matched to it, which gives north and a
        better position, even under cloud. A raster, a LAS or LAZ file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground, if the surface model lacks them.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    photo_field
        Photo field. The field that holds each photo's path.
    photo_folder
        Folder of the photos. Where relative paths start, if not at the project or the layer.
    masks
        Folder of masks. PNG masks, white for sky, used instead of the model for photos of the
        same relative path and stem.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. Its address, such as tcp://HOST:8786. Its workers then do the heavy
        work.
    fov
        Field of view (°). The angle across a fisheye photo's visible rim. Clip-on lenses run
        from 150° to 235°. Not needed for panoramas, or with a lens file.
    lens
        Lens projection. How the fisheye lens maps angles to the picture. Unless you choose one,
        it is taken from the lens's name or from the photos themselves, and is otherwise
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Fisheye disk. auto finds it; full says that it fills the frame; diagonal is a full-frame
        fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright
        photo's pixels.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Offset of the photo's compass (°). Added to the compass direction of fisheye photos. A
        phone's compass is trusted once this is given; 0 will do.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's
        best unshaded plane.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty with a tilt:
        towards the equator.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. Empty: from the sun, else from the photo's compass.
    timezone
        Camera's time zone. The zone of a camera clock that names none, such as Europe/Paris or
        +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered.
    quality
        Mask quality. More scales find finer twigs and take longer.
    model
        Model folder. A model of your own, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    output
        Assessed points.

    Returns
    -------
    pandas.DataFrame
        Assessed points, also saved if `output` names a file.

    Examples
    --------
    >>> api.assesslayer("survey.gpkg", fov=180, tilt="pitch")
    """

def assess(
    input: str | Path,
    *,
    arrays: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    masks: str | Path | None = None,
    positions: str | Path | None = None,
    positions_crs: str = '',
    merge: float = 0,
    keep_bare: bool = False,
    scheduler: str | None = None,
    fov: float | None = None,
    lens: Literal['equidistant', 'equisolid', 'stereographic', 'orthographic', 'auto'] = 'auto',
    lens_file: str | Path | None = None,
    disk: str = 'auto',
    mirror: bool = False,
    heading_offset: float | None = None,
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    months: str = 'year',
    heading: float | str | None = None,
    timezone: str = '',
    camera_pitch: float | str | None = None,
    camera_roll: float | str | None = None,
    quality: Literal['fast', 'balanced', 'precise'] = 'balanced',
    model: str | Path | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    output: str | Path | None = None,
) -> DataFrame:
    """Turns a folder of geotagged fisheye photos or 360° panoramas into points with sky view
    factor, solar access and monthly shading coefficients.

    Fisheye photos need the lens's field of view or a lens file. North comes from your heading,
    else from the sun in the photo, else from a tag that can be trusted; without it a point gets
    only its sky view factor.

    Every photo gets a row, whose status and note say what went wrong. Save to a GeoPackage to
    keep the style, and the domes that Recalculate works from. Assessing into an earlier
    GeoPackage adds the new photos to it, and keeps all that you changed there.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. Each point takes the angles of
        the face that it lies on, or of the nearest within 5 m. A point's field face can name
        its face instead.
    surface
        Surface model (DSM). Each picture's skyline is matched to it, which gives north and a
        better position, even under cloud. A raster, a LAS or LAZ file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground, if the surface model lacks them.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    masks
        Folder of masks. PNG masks, white for sky, used instead of the model for photos of the
        same relative path and stem.
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a table of photo, latitude,
        longitude, time and heading, or a track.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    merge
        Merge repeat shots within (m). Photos that follow one another, this close and of the
        same view, become one point whose sky is sky in all of them. 0 merges nothing.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. Its address, such as tcp://HOST:8786. Its workers then do the heavy
        work.
    fov
        Field of view (°). The angle across a fisheye photo's visible rim. Clip-on lenses run
        from 150° to 235°. Not needed for panoramas, or with a lens file.
    lens
        Lens projection. How the fisheye lens maps angles to the picture. Unless you choose one,
        it is taken from the lens's name or from the photos themselves, and is otherwise
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Fisheye disk. auto finds it; full says that it fills the frame; diagonal is a full-frame
        fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright
        photo's pixels.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Offset of the photo's compass (°). Added to the compass direction of fisheye photos. A
        phone's compass is trusted once this is given; 0 will do.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's
        best unshaded plane.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty with a tilt:
        towards the equator.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. Empty: from the sun, else from the photo's compass.
    timezone
        Camera's time zone. The zone of a camera clock that names none, such as Europe/Paris or
        +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered.
    quality
        Mask quality. More scales find finer twigs and take longer.
    model
        Model folder. A model of your own, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    output
        Assessed points.

    Returns
    -------
    pandas.DataFrame
        Assessed points, also saved if `output` names a file.

    Examples
    --------
    >>> api.assess("photos", fov=180, tilt=30, azimuth=180)
    """

def street(
    input: DataFrame | str | Path,
    *,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    provider: Literal['panoramax', 'mapillary', 'google'] = 'panoramax',
    radius: float = 30,
    spacing: float = 20,
    date_from: str = '',
    date_to: str = '',
    picture_months: str = '',
    google_agreement: bool = False,
    max_requests: int = 1000,
    rate: float | None = None,
    keep_bare: bool = False,
    scheduler: str | None = None,
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    months: str = 'year',
    quality: Literal['fast', 'balanced', 'precise'] = 'balanced',
    model: str | Path | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    output: str | Path | None = None,
) -> DataFrame:
    """Assesses points, or lines at a spacing, from a nearby street panorama of Panoramax,
    Mapillary or Google.

    This is the street's sky, not the roof's: each result stands where the camera stood, about 2
    m above the road, on the day of the picture. It keeps the input's attributes, the distance
    moved and the picture's credits. A point without coverage gets a row that says so.

    Mapillary and Google need a key: in QGIS, make an authentication configuration of the kind
    API Header, with a header called key. Google bills 4 requests for a panorama, and its
    standard terms restrict this use. A run that was stopped resumes when started again.

    Parameters
    ----------
    input
        Points or lines.
    surface
        Surface model (DSM). Each picture's skyline is matched to it, which gives north and a
        better position, even under cloud. A raster, a LAS or LAZ file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground, if the surface model lacks them.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    provider
        Source of panoramas. Panoramax needs no key. Mapillary needs a free token. Google needs
        your own key and agreement, and is billed.
    radius
        Search radius (m). How far from a point its panorama may be, from 1 to 200. Beyond about
        15 it may be of another street.
    spacing
        Spacing along lines (m). A line gets a point at its start and after every such distance.
        At least 1.
    date_from
        Pictures from. The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.
    date_to
        Pictures until. The latest date allowed, such as 2024, 2024-09 or 2024-09-15.
    picture_months
        Months of the pictures. The months allowed, such as 5-9 or Nov-Mar. Empty: any, but of
        pictures that are about equally near, one with the trees in leaf.
    google_agreement
        My agreement with Google allows this use. Google's standard terms restrict making data
        from Street View. The source google runs only if you state that your own agreement
        allows it.
    max_requests
        Most billable requests. For google: a run that needs more says how many and buys
        nothing. 0 only counts them.
    rate
        Requests per second. At most, to each host. Empty: 25 for panoramax, 150 for the others.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. Its address, such as tcp://HOST:8786. Its workers then do the heavy
        work.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's
        best unshaded plane.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty with a tilt:
        towards the equator.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year.
    quality
        Mask quality. More scales find finer twigs and take longer.
    model
        Model folder. A model of your own, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    output
        Assessed points.

    Returns
    -------
    pandas.DataFrame
        Assessed points, also saved if `output` names a file.

    Examples
    --------
    >>> api.street("streets.gpkg", spacing=25)
    """

def assesssurface(
    input: DataFrame | str | Path,
    *,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    arrays: DataFrame | str | Path | None = None,
    height: float = 0.2,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    leaf_months: str = '',
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    months: str = 'year',
    output: str | Path | None = None,
) -> DataFrame:
    """Assesses points from a surface model instead of photos, for a site that nobody has visited.

    The model may be a raster in any CRS, a folder of tiles or a point cloud. Footprints with
    heights will do too. The points are then like any others: the inspector, obstacles, battery,
    exports and report all take them.

    A model is only as true as the day it was flown. Let it reach 100 m beyond the points.

    Parameters
    ----------
    input
        Points.
    surface
        Surface model (DSM). Heights with buildings and trees: a raster in any CRS, a LAS or LAZ
        file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground. These crowns let half the light through when
        bare, and 3 % in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. Each point takes the angles of
        the face that it lies on, or of the nearest within 5 m. A point's field face can name
        its face instead.
    height
        Height above the surface (m). Above the roof or the ground at each point.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. Empty: 5-10 in the north, 11-4 in
        the south, all year in the tropics.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's
        best unshaded plane.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty with a tilt:
        towards the equator.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year.
    output
        Assessed points.

    Returns
    -------
    pandas.DataFrame
        Assessed points, also saved if `output` names a file.

    Examples
    --------
    >>> api.assesssurface("spots.gpkg", surface="dsm.tif", height=2)
    """

def battery(
    input: DataFrame | str | Path,
    *,
    panel_w: float = 100,
    battery_wh: float = 1000,
    load_w: float = 5,
    night_load_w: float | None = None,
    load_file: str | Path | None = None,
    floor: float = 0.2,
    charger_efficiency: float = 0.9,
    charger_w: float | None = None,
    charge_efficiency: float = 0.95,
    discharge_efficiency: float = 0.95,
    timezone: str = '',
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    heading: float | str | None = None,
    weather: Literal['keep', 'pvgis', 'nasa', 'clearsky'] = 'keep',
    weather_file: str | Path | None = None,
    albedo: float | None = None,
    output: str | Path | None = None,
    chart: str | Path | None = None,
) -> DataFrame:
    """Runs an off-grid system hour by hour at each assessed point, and gives its lowest charge,
    the hours and energy unmet, and the smallest battery that lasts.

    The load is constant, a day and a night load, or a table in local standard time. It needs
    real weather. A typical year leaves out the worst winters, and a battery loses capacity to
    cold and age, so allow a margin; NASA POWER gives three real years.

    Parameters
    ----------
    input
        Assessed points.
    panel_w
        Panel (Wp). Its rated power.
    battery_wh
        Battery (Wh). Its whole capacity: amp-hours times volts.
    load_w
        Load (W). Day and night, or only by day if a night load is given.
    night_load_w
        Night load (W). From sunset to sunrise. Empty: the same as by day.
    load_file
        Load table. A day's or a year's loads, by the hour or the quarter of an hour, or a
        meter's export. It replaces both loads.
    floor
        Lowest allowed charge. The share of the capacity at which the load is cut off.
    charger_efficiency
        Charger's efficiency. The share of the panel's power that is left after dirt, wires and
        the charger.
    charger_w
        Charger's limit (W). The most it delivers. Empty: none.
    charge_efficiency
        Charging efficiency. The share of a surplus that is stored. About 0.85 for lead-acid.
    discharge_efficiency
        Discharging efficiency. The share of the stored energy that reaches the load.
    timezone
        Time zone. Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving.
        Empty: each point's own civil zone.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: each point keeps
        its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty: each point
        keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. Empty: each point
        keeps its own.
    weather
        Weather. By default each point keeps its own source.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects. Empty: each point keeps its own.
    output
        Points with a battery.
    chart
        Charts. An HTML page of each point's charge over the year.

    Returns
    -------
    pandas.DataFrame
        Points with a battery, also saved if `output` names a file.

    Examples
    --------
    >>> api.battery(points, panel_w=100, battery_wh=1200, load_w=5)
    """

def calibrate(
    input: str | Path,
    *,
    board: str = '8x6',
    output: str | Path,
) -> Path:
    """Fits a lens file to 10 to 20 photos of a flat checkerboard.

    Show the board in every part of the disk, close to the rim too, and at different slants. A
    picture beside the lens file shows where the corners lay and their errors; the log names the
    photos that were dropped.

    Parameters
    ----------
    input
        Folder of checkerboard photos. Subfolders are read too.
    board
        Inner corners of the board. The corners where four squares meet: a board of 9 by 7
        squares is 8x6.
    output
        Lens file.

    Returns
    -------
    pathlib.Path
        Lens file: the path given as `output`.

    Examples
    --------
    >>> api.calibrate("boards", output="lens.json", board="8x6")
    """

def export(
    input: DataFrame | str | Path,
    *,
    arrays: DataFrame | str | Path | None = None,
    format: Literal['all', 'pvgis', 'pvsyst', 'pvsol', 'suneye', 'sam', 'hourly'] = 'all',
    line: Literal['equal', 'top'] = 'equal',
    timezone: str = '',
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    heading: float | str | None = None,
    weather: Literal['keep', 'pvgis', 'nasa', 'clearsky'] = 'keep',
    weather_file: str | Path | None = None,
    albedo: float | None = None,
    output: str | Path,
) -> Path:
    """Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file),
    SAM's shading tables, and its hourly irradiance.

    Give the roof faces to get one set of files for each face, which is what a simulator takes.
    Without them, each point gets its own. A text in each folder states every file's convention.

    A horizon line cannot show sky under a crown or an overhang: skyshade_export.csv says how
    much that changes the solar access.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. Each point takes the angles of
        the face that it lies on, or of the nearest within 5 m. A point's field face can name
        its face instead.
    format
        Format. The program that the files are for.
    line
        Horizon under an overhang. A horizon line can leave as much open sky in each direction
        as there really is, or it can follow the highest obstacle, as a SunEye does.
    timezone
        Time zone. Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving.
        Empty: each point's own civil zone.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: each point keeps
        its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty: each point
        keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. Empty: each point
        keeps its own.
    weather
        Weather. By default each point keeps its own source.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects. Empty: each point keeps its own.
    output
        Exported files.

    Returns
    -------
    pathlib.Path
        Exported files: the path given as `output`.

    Examples
    --------
    >>> api.export(points, output="files", format="pvsyst")
    """

def exportmasks(
    input: DataFrame | str | Path,
    *,
    photo_folder: str | Path | None = None,
    output: str | Path,
) -> Path:
    """Writes each point that was corrected in the Inspector as a square photo and its mask, to
    train the model on.

    The pairs go into the folders photos and masks. The disk fills each square, and a panorama
    becomes its upward view.

    Parameters
    ----------
    input
        Assessed points.
    photo_folder
        Folder of the photos. Where relative paths start, if not at the project or the layer.
    output
        Photos and masks.

    Returns
    -------
    pathlib.Path
        Photos and masks: the path given as `output`.

    Examples
    --------
    >>> api.exportmasks("survey.gpkg", output="pairs")
    """

def importhorizons(
    input: str | Path,
    *,
    latitude: float | None = None,
    longitude: float | None = None,
    positions: str | Path | None = None,
    positions_crs: str = '',
    azimuth_zero: Literal['auto', 'north', 'south', 'equator', 'east'] = 'auto',
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    months: str = 'year',
    output: str | Path | None = None,
) -> DataFrame:
    """Turns horizon files of SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which every
    other algorithm then takes like a photo's.

    Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of
    its own, at the survey's position. For files that name no position, give a latitude and
    longitude or a table of positions.

    Parameters
    ----------
    input
        Folder of horizon files. Subfolders are read too.
    latitude
        Latitude (°). It wins over a file's own position. South is negative.
    longitude
        Longitude (°). It wins over a file's own position. West is negative.
    positions
        Positions (CSV or Excel). A table of file, latitude and longitude. It wins over a file's
        own position.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    azimuth_zero
        Azimuth 0 in the files. For pairs of azimuth and height. By default they are told apart
        where that is possible.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: that of the site's
        best unshaded plane.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty with a tilt:
        towards the equator.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year.
    output
        Assessed points.

    Returns
    -------
    pandas.DataFrame
        Assessed points, also saved if `output` names a file.

    Examples
    --------
    >>> api.importhorizons("horizons", latitude=45.07, longitude=7.69)
    """

def layout(
    input: DataFrame | str | Path | None = None,
    *,
    panels: DataFrame | str | Path | None = None,
    arrays: DataFrame | str | Path | None = None,
    keep_out: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    module: str = '1.722x1.134',
    module_w: float | None = None,
    setback: float = 0.3,
    count: int | None = None,
    min_tsrf: float = 0,
    losses: float | None = None,
    orientation: Literal['best', 'portrait', 'landscape'] = 'best',
    gap: float = 0.02,
    row_pitch: float | None = None,
    tilt: str | None = None,
    azimuth: str | None = None,
    camera_height: float = 0.2,
    weather: Literal['keep', 'pvgis', 'nasa', 'clearsky'] = 'keep',
    weather_file: str | Path | None = None,
    albedo: float | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    leaf_months: str = '',
    output: str | Path | None = None,
) -> DataFrame:
    """Lays whole panels out on each face, and gives each one's yield and the system's.

    Rows run along the eave, inside the setback and around what must stay free. The best panels
    come first, in blocks. Give a tilt for racks on a flat roof or the ground; their rows shade
    each other.

    After moving or deleting panels, give their layer as the earlier panels to work them out
    again. Do the same with the points of a what-if, such as a felled tree, to see what the
    system gains.

    Parameters
    ----------
    input
        Assessed points. Photos that were taken on the faces, placed where they were taken.
    panels
        Earlier panels, to work out again. A layout in which you moved, copied or deleted
        panels. They stay where they are.
    arrays
        Roof faces, gardens or fields. Polygons with the fields tilt and azimuth. A level one
        needs only a tilt of 0.
    keep_out
        Chimneys, dormers and areas to keep free. Polygons. With a field height, in metres above
        the roof, they also cast shade.
    surface
        Surface model (DSM). Heights with buildings and trees: a raster in any CRS, a LAS or LAZ
        file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground. These crowns let half the light through when
        bare, and 3 % in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    module
        Size of a panel (m). Its two sides, such as 1.722x1.134.
    module_w
        Power of a panel (W). Empty: 430, or each earlier panel's own.
    setback
        Setback (m). From each edge of a face, along the slope.
    count
        Most panels. Empty or 0: all that fit.
    min_tsrf
        Least TSRF worth a panel (0 to 1). TSRF is a panel's light, as a share of an unshaded
        panel's at the ideal angle.
    losses
        System losses (0 to 1). Soiling, wiring, ageing and the like, but not shade. Empty:
        0.14, or each earlier panel's own.
    orientation
        Portrait or landscape. How the panels lie in their rows.
    gap
        Gap between panels (m). For the clamps.
    row_pitch
        Spacing of racks (m). From the front of one row to the front of the next. Empty: no row
        shades the next at noon in midwinter.
    tilt
        Tilt of racks (°). Empty: the panels lie in each face's own plane.
    azimuth
        Azimuth of racks (°). Clockwise from true north. Empty: as the face, or on a level one
        towards the equator.
    camera_height
        Height of the camera (m). Above the face, for points that do not say. Hand-held photos
        are about 1.5 m up.
    weather
        Weather. By default each point keeps its own source.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects. Empty: each point keeps its own.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. Empty: 5-10 in the north, 11-4 in
        the south, all year in the tropics.
    output
        Panels.

    Returns
    -------
    pandas.DataFrame
        Panels, also saved if `output` names a file.
        Its `attrs` hold panel_count, kwp, kwh, kwh_lo, kwh_hi, kwh_string.

    Examples
    --------
    >>> api.layout(points, arrays="roof.gpkg", count=12)
    """

def obstacles(
    input: DataFrame | str | Path,
    *,
    planned: DataFrame | str | Path | None = None,
    removed: DataFrame | str | Path | None = None,
    count: int = 5,
    radius: float = 10,
    sector_from: str = '',
    sector_to: str = '',
    lower_to: str = '0',
    fill_crowns: bool = False,
    leaf_months: str = '',
    height: str = 'height',
    base: str = '0',
    point_height: str = '0',
    output: str | Path | None = None,
    what_if: str | Path | None = None,
) -> DataFrame:
    """Ranks each point's obstacles by the light and yield that they cost, as wedges that point at
    them on the map.

    To ask what if, fell a tree on the map, clear a sector, put bare crowns in leaf, or add
    planned buildings and trees. The changed points become a new layer with each one's gain, and
    the wedges then show what is left. The input is never changed.

    A photo cannot show what stands behind an obstacle, so its removal may gain less.

    Parameters
    ----------
    input
        Assessed points.
    planned
        What if: planned buildings and trees. Polygons with heights. They stand on level ground
        and are solid all year.
    removed
        What if: trees and buildings to remove. Polygons with heights, drawn a little larger
        than what is to go.
    count
        Obstacles for each point. The costliest are kept.
    radius
        Length of the wedges (m). They show a direction: a photo does not tell how far away an
        obstacle is.
    sector_from
        What if: clear from azimuth (°). Where the sector starts, clockwise from true north. A
        number, or the name of a field.
    sector_to
        What if: clear to azimuth (°). Where it ends, going clockwise: 350 to 10 crosses north.
        A number, or the name of a field.
    lower_to
        What if: clear down to elevation (°). The sector is open above this; 0 removes all that
        is in it. A number, or the name of a field.
    fill_crowns
        What if: bare crowns are in leaf. See-through crowns count as solid in the months in
        leaf.
    leaf_months
        Months in leaf. Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in
        the tropics.
    height
        Height of the shapes (m). Above the ground. A number, or the name of a field.
    base
        Underside of the shapes (m). Where a crown begins, above the ground. A number, or the
        name of a field.
    point_height
        Height of the points (m). Above the same ground; 0 gives the most shade. A number, or
        the name of a field.
    output
        Obstacles.
    what_if
        Points after the change. Assessed points with the changed domes, and what each gains or
        loses.

    Returns
    -------
    pandas.DataFrame
        Obstacles, also saved if `output` names a file.

    Examples
    --------
    >>> api.obstacles(points, count=3)
    """

def panoramatofisheye(
    input: str | Path,
    *,
    lens: Literal['equidistant', 'equisolid', 'stereographic', 'orthographic'] = 'equidistant',
    fov: float = 180,
    size: int = 1024,
    positions: str | Path | None = None,
    positions_crs: str = '',
    heading: float | str | None = None,
    timezone: str = '',
    camera_pitch: float | str | None = None,
    camera_roll: float | str | None = None,
    output: str | Path,
) -> Path:
    """Turns 360° panoramas into level upward fisheye views that keep their geotag.

    North is at the top and east on the left, as in a photo taken looking up. Where north cannot
    be found, the panorama's centre column is at the top and the view has no heading.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    lens
        Lens projection. The projection of the views.
    fov
        Field of view (°). The angle across the views.
    size
        Side of the views (px).
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a table of photo, latitude,
        longitude, time and heading, or a track.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. Empty: from the sun, else from the photo's compass.
    timezone
        Camera's time zone. The zone of a camera clock that names none, such as Europe/Paris or
        +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered.
    output
        Fisheye views.

    Returns
    -------
    pathlib.Path
        Fisheye views: the path given as `output`.

    Examples
    --------
    >>> api.panoramatofisheye("panoramas", output="views", size=2048)
    """

def recalculate(
    input: DataFrame | str | Path,
    *,
    arrays: DataFrame | str | Path | None = None,
    months: str = '',
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    heading: float | str | None = None,
    weather: Literal['keep', 'pvgis', 'nasa', 'clearsky'] = 'keep',
    weather_file: str | Path | None = None,
    albedo: float | None = None,
    output: str | Path | None = None,
) -> DataFrame:
    """Gives assessed points new figures for another plane, heading or weather, from their stored
    domes. It needs neither the photos nor the model.

    Each point keeps its plane, heading, weather source and albedo unless you give new ones,
    here or by typing them into its row. In QGIS, angles may be expressions: "heading" + 90
    turns every point by a quarter.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. Each point takes the angles of
        the face that it lies on, or of the nearest within 5 m. A point's field face can name
        its face instead.
    months
        Months for the best plane. best_tilt and best_azim are sought for these months, such as
        11-2 or Jun-Aug, or for the year. Empty: each point keeps its own.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. Empty: each point keeps
        its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. Empty: each point
        keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. Empty: each point
        keeps its own.
    weather
        Weather. By default each point keeps its own source.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects. Empty: each point keeps its own.
    output
        Recalculated points.

    Returns
    -------
    pandas.DataFrame
        Recalculated points, also saved if `output` names a file.

    Examples
    --------
    >>> api.recalculate(points, tilt=20, azimuth=135)
    """

def rooffaces(
    buildings: DataFrame | str | Path,
    *,
    surface: str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    module: str = '1.722x1.134',
    module_w: float = 430,
    setback: float = 0.3,
    min_tsrf: float = 0,
    losses: float = 0.14,
    weather: Optional[Literal['pvgis', 'nasa', 'clearsky']] = None,
    weather_file: str | Path | None = None,
    albedo: float = 0.2,
    scheduler: str | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    leaf_months: str = '',
    output: str | Path | None = None,
) -> DataFrame:
    """Finds the planes of each building's roof in a surface model, and ranks them by yield.

    Each face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the buildings,
    trees and hills around it. Chimneys and dormers are cut out. Panels are taken to lie on the
    face, also on a flat roof.

    The result serves as the roof faces of the roof map, the panel layout and the other tools.
    Use a model with cells of 0.5 m or less if there is one.

    Parameters
    ----------
    buildings
        Buildings. Footprints. Each face keeps its building's attributes.
    surface
        Surface model (DSM). Heights with buildings and trees: a raster in any CRS, a LAS or LAZ
        file, or a folder of tiles.
    canopy
        Heights of tree crowns. Above the ground. These crowns let half the light through when
        bare, and 3 % in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    module
        Size of a panel (m). Its two sides, such as 1.722x1.134.
    module_w
        Power of a panel (W). Its rated power.
    setback
        Setback (m). From each edge of a face, along the slope.
    min_tsrf
        Least TSRF worth a panel (0 to 1). TSRF is a panel's light, as a share of an unshaded
        panel's at the ideal angle.
    losses
        System losses (0 to 1). Soiling, wiring, ageing and the like, but not shade.
    weather
        Weather. PVGIS falls back on NASA where it has no data. The built-in cloudless year is
        the default when working offline.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects.
    scheduler
        Dask scheduler. Its address, such as tcp://HOST:8786. Its workers then do the heavy
        work.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. Empty: 5-10 in the north, 11-4 in
        the south, all year in the tropics.
    output
        Roof faces.

    Returns
    -------
    pandas.DataFrame
        Roof faces, also saved if `output` names a file.
        Its `attrs` hold face_count, kwp, kwh.

    Examples
    --------
    >>> api.rooffaces(surface="dsm.tif", buildings="footprints.gpkg")
    """

def segment(
    input: str | Path,
    *,
    quality: Literal['fast', 'balanced', 'precise'] = 'balanced',
    masks: str | Path | None = None,
    positions: str | Path | None = None,
    positions_crs: str = '',
    threshold: float | None = None,
    fov: float | None = None,
    lens: Literal['equidistant', 'equisolid', 'stereographic', 'orthographic', 'auto'] = 'auto',
    lens_file: str | Path | None = None,
    disk: str = 'auto',
    mirror: bool = False,
    heading_offset: float | None = None,
    heading: float | str | None = None,
    timezone: str = '',
    camera_pitch: float | str | None = None,
    camera_roll: float | str | None = None,
    model: str | Path | None = None,
    output: str | Path,
) -> Path:
    """Writes each photo's sky mask, and an overlay that shows the mask, north and the sun's
    monthly paths.

    A mask is a PNG, white for sky, of the square around a fisheye's circle or of a panorama's
    whole frame. Correct it in any paint program and give its folder to Assess photos. A mask
    that you have changed is never overwritten.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    quality
        Mask quality. More scales find finer twigs and take longer.
    masks
        Folder of masks. PNG masks, white for sky, used instead of the model for photos of the
        same relative path and stem.
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a table of photo, latitude,
        longitude, time and heading, or a track.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    threshold
        Black and white above this share of sky. For programs that need pure black and white,
        such as 0.5. Empty: a pixel's grey is its share of sky, which gives the more exact
        figures.
    fov
        Field of view (°). The angle across a fisheye photo's visible rim. Clip-on lenses run
        from 150° to 235°. Not needed for panoramas, or with a lens file.
    lens
        Lens projection. How the fisheye lens maps angles to the picture. Unless you choose one,
        it is taken from the lens's name or from the photos themselves, and is otherwise
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Fisheye disk. auto finds it; full says that it fills the frame; diagonal is a full-frame
        fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright
        photo's pixels.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Offset of the photo's compass (°). Added to the compass direction of fisheye photos. A
        phone's compass is trusted once this is given; 0 will do.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. Empty: from the sun, else from the photo's compass.
    timezone
        Camera's time zone. The zone of a camera clock that names none, such as Europe/Paris or
        +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered.
    model
        Model folder. A model of your own, in place of the built-in one.
    output
        Masks.

    Returns
    -------
    pathlib.Path
        Masks: the path given as `output`.

    Examples
    --------
    >>> api.segment("photos", output="masks", fov=180)
    """

def solarmap(
    input: DataFrame | str | Path | None = None,
    *,
    arrays: DataFrame | str | Path | None = None,
    keep_out: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
    month: int | None = None,
    scheduler: str | None = None,
    tilt: str | None = None,
    azimuth: str | None = None,
    camera_height: float = 0.2,
    weather: Literal['keep', 'pvgis', 'nasa', 'clearsky'] = 'keep',
    weather_file: str | Path | None = None,
    albedo: float | None = None,
    building_height: str = '',
    surface_crs: str = '',
    surface_unit: Literal['auto', 'm', 'ft'] = 'auto',
    leaf_months: str = '',
    output: str | Path,
    next_photo: str | Path | None = None,
) -> Path:
    """Maps the solar access, yield and monthly shade of every spot on a roof, garden or field,
    from a few photos taken on it or from a surface model.

    With a surface model and no faces, every cell of the model is mapped, on its own slope or at
    the tilt and azimuth that you give. A large map that is cancelled resumes when it is run
    again.

    Five photos a face are enough: one near each corner and one in the middle. Photos say little
    of what is within 4 m, so draw chimneys, vents and dormers with their height.

    The range of solar access widens away from the photos. A second layer can show where one
    more photo would help most.

    Parameters
    ----------
    input
        Assessed points. Photos that were taken on the faces, placed where they were taken.
    arrays
        Roof faces, gardens or fields. Polygons with the fields tilt and azimuth. A level one
        needs only a tilt of 0.
    keep_out
        Chimneys, dormers and areas to keep free. Polygons. With a field height, in metres above
        the roof, they also cast shade.
    surface
        Surface model (DSM). Heights with buildings and trees: a raster in any CRS, a LAS or LAZ
        file, or a folder of tiles.
    buildings
        Buildings. Footprints. With heights, they do instead of a surface model.
    canopy
        Heights of tree crowns. Above the ground. These crowns let half the light through when
        bare, and 3 % in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    month
        Month to show (1 to 12). Empty: the map opens on the year's solar access. The file holds
        every month.
    scheduler
        Dask scheduler. Its address, such as tcp://HOST:8786. Its workers then do the heavy
        work.
    tilt
        Tilt of racks (°). Empty: the panels lie in each face's own plane.
    azimuth
        Azimuth of racks (°). Clockwise from true north. Empty: as the face, or on a level one
        towards the equator.
    camera_height
        Height of the camera (m). Above the face, for points that do not say. Hand-held photos
        are about 1.5 m up.
    weather
        Weather. By default each point keeps its own source.
    weather_file
        Weather file. A typical year, such as an EPW, TMY3 or PVGIS file. It wins over the
        choice of weather.
    albedo
        Albedo. The share of light that the ground reflects. Empty: each point keeps its own.
    building_height
        Field with the buildings' heights (m). Above the ground. Empty: height, a number of
        storeys, or the heights of 3DBAG.
    surface_crs
        CRS of a surface model that names none. Such as EPSG:28992. Empty: that of the other
        layers, if the model then covers them.
    surface_unit
        Unit of the surface model's heights. If the file names none, a model in feet is taken to
        have its heights in feet.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. Empty: 5-10 in the north, 11-4 in
        the south, all year in the tropics.
    output
        Roof map. A GeoTIFF with a band for each figure.
    next_photo
        Where one more photo helps most. A point on each face.

    Returns
    -------
    pathlib.Path
        Roof map: the path given as `output`.

    Examples
    --------
    >>> api.solarmap(points, arrays="roof.gpkg", output="map.tif")
    """

def summarise(
    input: DataFrame | str | Path,
    *,
    arrays: DataFrame | str | Path | None = None,
    point_id: str | None = None,
    array_id: str | None = None,
    snap: float = 5,
    tilt: float | str | None = None,
    azimuth: float | str | None = None,
    threshold: float = 0.75,
    measure: Literal['tsrf', 'access'] = 'tsrf',
    judge: Literal['worst', 'mean'] = 'worst',
    output: str | Path | None = None,
    unmatched: str | Path | None = None,
) -> DataFrame:
    """Sums assessed points up by array, roof, street or district: count, mean and worst point,
    monthly means, rank and verdict.

    A point goes to the array that has its id, else to the nearest within the snap distance. It
    is worked out again on that array's own tilt and azimuth, if it has them.

    An array passes or fails only on a plane that you gave, and never passes while one of its
    points lacks figures. A verdict is no approval by any incentive programme.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Arrays, roofs, districts or streets. Polygons or lines. Without them, the points are
        summed up by their id alone.
    point_id
        Array id of each point. A field of the points; by default their field face. A point
        whose id is empty goes by its position.
    array_id
        Id of each array. A field of the arrays. Empty: the field named like the points' id,
        else name, else id.
    snap
        Snap distance (m). A point outside every array goes to the nearest one within this
        distance. A phone's position errs by about 5 m.
    tilt
        Panel tilt (°). Each array's, from 0 (level) to 90. Empty: its field tilt if it has one,
        else each point keeps its own.
    azimuth
        Panel azimuth (°). Each array's, clockwise from true north: 90 is east. Empty: its field
        azimuth if it has one, else each point keeps its own.
    threshold
        Threshold (0 to 1). What an array must reach to pass.
    measure
        Measure. What is ranked and judged.
    judge
        Judge by. What must reach the threshold.
    output
        Summed-up arrays.
    unmatched
        Points that matched nothing. Each with the reason.

    Returns
    -------
    pandas.DataFrame
        Summed-up arrays, also saved if `output` names a file.

    Examples
    --------
    >>> api.summarise(points, arrays="roofs.gpkg", threshold=0.8)
    """
