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

    The points keep their attributes, and their position unless a surface model shows a better
    one. If one of your fields has the name of a result, it gets the suffix _in.

    The tilt, the azimuth and the direction of the photo's top edge may be names of fields or,
    in QGIS, expressions. A layer from SkyShade's own project for QField and Mergin Maps needs
    none of them.

    Photos with a relative path are looked for in the project's folder and the layer's.

    Parameters
    ----------
    input
        Points with photos.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. A point takes the tilt and
        azimuth of the roof face that it lies on, or within 5 m of. If the point has a field
        called face, the roof face of that name is used.
    surface
        Surface model (DSM). Each picture's skyline is matched to this model, which gives north
        and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder
        of tiles.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground, if the surface
        model lacks the trees.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    photo_field
        Photo field. The field that holds each photo's path.
    photo_folder
        Folder of the photos. Where to look for the photos, if they are not beside the project
        or the layer.
    masks
        Folder of masks. Your own masks, used instead of SkyShade's sky detection. Each is a PNG
        that is white for sky, with the same name and subfolder as its photo.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. The address of a Dask scheduler, such as tcp://HOST:8786. Its workers
        then do the heavy work.
    fov
        Field of view (°). The angle across a fisheye photo's circle, as the lens's maker states
        it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens
        file.
    lens
        Lens projection. How the fisheye lens spreads the sky over the photo. Unless you choose
        one, it is taken from the lens's name or from the photos themselves. Failing that, it is
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Circle of the fisheye photo. Leave auto to have the circle found. Write full if it just
        fills the photo, diagonal for a full-frame fisheye whose field of view is across the
        diagonal, or x,y,radius in pixels of the upright photo.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Correction to the compass reading (°). Added to the compass reading of fisheye photos. A
        phone that points up can be out by 90° or 180°, so give this once you know it, even if
        it is 0. The reading is then trusted.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of
        the roof face or, without one, the ideal tilt for the site.
    azimuth
        Panel azimuth (°). The direction that the panel faces, clockwise from true north: 90 is
        east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. If empty, north is found from the sun, the compass reading
        and the other photos.
    timezone
        Camera's time zone. The time zone that the camera's clock was set to, if the photos do
        not say. Write it like Europe/Paris or +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised. If empty, it is estimated from the photo.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered. If empty, it is estimated from the photo.
    quality
        Quality of sky detection. A higher quality finds finer twigs, and takes longer.
    model
        Model folder. A sky detection model that you have trained, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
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
    """Turns a folder of geotagged fisheye photos or 360° panoramas into points with solar access,
    yield, monthly shading and sky view factor.

    Fisheye photos need the lens's field of view or a lens file. North is found from the sun,
    the compass reading, the other photos and any surface model, unless you give the direction
    of the photo's top edge. If north stays unknown, the point gets a range of solar access but
    no monthly figures.

    Every photo gets a point. Its status and note say whether anything went wrong, and what to
    do.

    Save the points as a GeoPackage, which keeps each point's stored sky for the roof map and
    for recalculating. If you choose the GeoPackage of an earlier run, new photos are added to
    it and your changes there are kept.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. A point takes the tilt and
        azimuth of the roof face that it lies on, or within 5 m of. If the point has a field
        called face, the roof face of that name is used.
    surface
        Surface model (DSM). Each picture's skyline is matched to this model, which gives north
        and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder
        of tiles.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground, if the surface
        model lacks the trees.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    masks
        Folder of masks. Your own masks, used instead of SkyShade's sky detection. Each is a PNG
        that is white for sky, with the same name and subfolder as its photo.
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a GPS track, or a table with the
        columns photo, latitude and longitude, and optionally time and heading.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    merge
        Merge repeat shots within (m). Photos of the same view that were taken one after another
        within this distance become one point. Only what is sky in all of them counts as sky. 0
        merges nothing.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. The address of a Dask scheduler, such as tcp://HOST:8786. Its workers
        then do the heavy work.
    fov
        Field of view (°). The angle across a fisheye photo's circle, as the lens's maker states
        it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens
        file.
    lens
        Lens projection. How the fisheye lens spreads the sky over the photo. Unless you choose
        one, it is taken from the lens's name or from the photos themselves. Failing that, it is
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Circle of the fisheye photo. Leave auto to have the circle found. Write full if it just
        fills the photo, diagonal for a full-frame fisheye whose field of view is across the
        diagonal, or x,y,radius in pixels of the upright photo.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Correction to the compass reading (°). Added to the compass reading of fisheye photos. A
        phone that points up can be out by 90° or 180°, so give this once you know it, even if
        it is 0. The reading is then trusted.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of
        the roof face or, without one, the ideal tilt for the site.
    azimuth
        Panel azimuth (°). The direction that the panel faces, clockwise from true north: 90 is
        east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. If empty, north is found from the sun, the compass reading
        and the other photos.
    timezone
        Camera's time zone. The time zone that the camera's clock was set to, if the photos do
        not say. Write it like Europe/Paris or +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised. If empty, it is estimated from the photo.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered. If empty, it is estimated from the photo.
    quality
        Quality of sky detection. A higher quality finds finer twigs, and takes longer.
    model
        Model folder. A sky detection model that you have trained, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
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
    """Assesses points, or lines at regular intervals, from nearby street panoramas of Panoramax,
    Mapillary or Google.

    The result is the shade in the street, not on the roof. Each point is placed where the
    camera stood, about 2 m above the road, and shows the day of the picture. It keeps the
    input's attributes, and gets the distance moved and the picture's credits. A point with no
    panorama nearby gets a note that says so.

    Mapillary and Google need a key. In QGIS, make an authentication configuration of the kind
    API Header, with a header called key. Google bills 4 requests for each panorama, and its
    standard terms restrict this use.

    If a run is stopped, start it again and it carries on.

    Parameters
    ----------
    input
        Points or lines.
    surface
        Surface model (DSM). Each picture's skyline is matched to this model, which gives north
        and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder
        of tiles.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground, if the surface
        model lacks the trees.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    provider
        Source of panoramas. Panoramax needs no key. Mapillary needs a free token. Google needs
        your own key and agreement, and is billed.
    radius
        Search radius (m). How far from a point its panorama may be, from 1 to 200 m. Beyond
        about 15 m it may show another street.
    spacing
        Spacing along lines (m). A line gets a point at its start, and another each time this
        distance has passed. It is at least 1 m.
    date_from
        Pictures from. The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.
    date_to
        Pictures until. The latest date allowed, such as 2024, 2024-09 or 2024-09-15.
    picture_months
        Months of the pictures. The months allowed, such as 5-9 or Nov-Mar. If empty, any month
        will do, but among pictures that are about equally near, one with the trees in leaf is
        preferred.
    google_agreement
        My agreement with Google allows this use. Google's standard terms restrict making data
        from Street View. SkyShade uses Google only if you state that your own agreement allows
        it.
    max_requests
        Limit on billable requests. For Google. A run that needs more requests says how many,
        and buys none. Give 0 to only count them.
    rate
        Requests per second. The most requests that are sent to each server in a second. If
        empty, it is 25 for Panoramax and 150 for the others.
    keep_bare
        Keep bare trees bare. Normally, trees that sky shows through in a winter photo count as
        in leaf from May to October, or November to April south of the equator. This counts them
        as photographed all year.
    scheduler
        Dask scheduler. The address of a Dask scheduler, such as tcp://HOST:8786. Its workers
        then do the heavy work.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of
        the roof face or, without one, the ideal tilt for the site.
    azimuth
        Panel azimuth (°). The direction that the panel faces, clockwise from true north: 90 is
        east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year.
    quality
        Quality of sky detection. A higher quality finds finer twigs, and takes longer.
    model
        Model folder. A sky detection model that you have trained, in place of the built-in one.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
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
    arrays: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    canopy: str | Path | None = None,
    terrain: str | Path | None = None,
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

    The model may be a raster in any CRS, a folder of tiles or a point cloud. Building
    footprints with heights will do too. The points can then be used like those from photos: in
    the Inspector, and for obstacles, batteries, exports and reports.

    A model shows the site as it was on the day of the flight, so trees may have grown since. It
    should reach 100 m beyond the points.

    Parameters
    ----------
    input
        Points.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. A point takes the tilt and
        azimuth of the roof face that it lies on, or within 5 m of. If the point has a field
        called face, the roof face of that name is used.
    surface
        Surface model (DSM). Heights that include buildings and trees. Give a raster in any CRS,
        a LAS or LAZ file, or a folder of tiles.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground. These trees let
        half the light through when bare, and 3 % when in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    height
        Height above the surface (m). How high each point is above the roof or the ground.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. If empty, they are May to October
        in the north, November to April in the south, and all year in the tropics.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of
        the roof face or, without one, the ideal tilt for the site.
    azimuth
        Panel azimuth (°). The direction that the panel faces, clockwise from true north: 90 is
        east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year.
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
    """Simulates an off-grid system hour by hour at each assessed point. It gives the battery's
    lowest charge, the hours and energy of load that are not met, and the smallest battery that
    lasts.

    Give a constant load, a day and a night load, or a table of loads in local standard time.
    The simulation needs real weather, not the cloudless year.

    Allow a margin: a typical year leaves out the worst winters, and a battery loses capacity to
    cold and age. The weather from NASA POWER has three real years.

    Parameters
    ----------
    input
        Assessed points.
    panel_w
        Panel (Wp). The panel's rated power.
    battery_wh
        Battery (Wh). The battery's whole capacity: amp-hours times volts.
    load_w
        Load (W). The load by day and night. If you give a night load, this is the load by day.
    night_load_w
        Night load (W). The load from sunset to sunrise. If empty, it is the same as by day.
    load_file
        Load table. The loads of a day or a year, for each hour or quarter of an hour, or a
        meter's export. It is used instead of the day and night loads.
    floor
        Lowest allowed charge (0 to 1). The share of the capacity at which the load is cut off.
    charger_efficiency
        Charger's efficiency. The share of the panel's power that is left after dirt, wires and
        the charger.
    charger_w
        Charger's limit (W). The most power that the charger delivers. If empty, there is no
        limit.
    charge_efficiency
        Charging efficiency. The share of a surplus that is stored. About 0.85 for lead-acid.
    discharge_efficiency
        Discharging efficiency. The share of the stored energy that reaches the load.
    timezone
        Time zone. The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight
        saving is never applied. If empty, each point uses its local time zone.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, each point
        keeps its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. If empty, each
        point keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. If empty, each point
        keeps its own.
    weather
        Weather. By default each point keeps the weather that it was assessed with.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects. If empty, each point keeps its own.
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
    """Measures a fisheye lens from 10 to 20 photos of a flat checkerboard, and writes a lens file.

    Show the board in every part of the photo's circle, also close to its edge, and at different
    slants. A picture beside the lens file shows where the board's corners were and how well
    they fit. The log names any photos that were dropped.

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
    """Writes horizon files for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), shading
    tables for SAM, and hourly irradiance.

    Give the roof faces to get one set of files for each face, which is what a simulator takes.
    Without them, each point gets its own set. A text file in each folder explains the files'
    angles and units.

    A horizon line cannot show sky under a tree or an overhang. The file skyshade_export.csv
    says how much that changes the solar access.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. A point takes the tilt and
        azimuth of the roof face that it lies on, or within 5 m of. If the point has a field
        called face, the roof face of that name is used.
    format
        Format. The program that the files are for.
    line
        Horizon under an overhang. A horizon line can leave as much open sky in each direction
        as there really is, or it can follow the highest obstacle, as a SunEye does.
    timezone
        Time zone. The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight
        saving is never applied. If empty, each point uses its local time zone.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, each point
        keeps its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. If empty, each
        point keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. If empty, each point
        keeps its own.
    weather
        Weather. By default each point keeps the weather that it was assessed with.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects. If empty, each point keeps its own.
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
    """Writes a square photo and its mask for each point that was corrected in the Inspector. Use
    them to train a sky detection model of your own.

    They go into the folders photos and masks. The photo's circle fills each square, and a
    panorama is turned into a view that looks up.

    Parameters
    ----------
    input
        Assessed points.
    photo_folder
        Folder of the photos. Where to look for the photos, if they are not beside the project
        or the layer.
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
    """Turns horizon files from SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which can
    then be used like those from photos.

    Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of
    its own, at the survey's position. For files that name no position, give a latitude and
    longitude or a table of positions.

    Parameters
    ----------
    input
        Folder of horizon files. Subfolders are read too.
    latitude
        Latitude (°). It is used instead of any position in the files. South is negative.
    longitude
        Longitude (°). It is used instead of any position in the files. West is negative.
    positions
        Positions (CSV or Excel). A table with the columns file, latitude and longitude. It is
        used instead of any position in the files.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    azimuth_zero
        Azimuth 0 in the files. The direction that is azimuth 0, in files that list azimuths and
        heights. By default SkyShade works it out where it can.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of
        the roof face or, without one, the ideal tilt for the site.
    azimuth
        Panel azimuth (°). The direction that the panel faces, clockwise from true north: 90 is
        east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year.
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
    arrays: DataFrame | str | Path | None = None,
    panels: DataFrame | str | Path | None = None,
    keep_out: DataFrame | str | Path | None = None,
    buildings: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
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
    """Lays out whole panels on each roof face, and gives the yield of each panel and of the
    system.

    The shade comes from assessed points or from a surface model. Rows run along the eave,
    inside the setback and around the areas to keep free. The sunniest places are filled first,
    in blocks. For racks on a flat roof or the ground, give their tilt. The shade of one row on
    the next is counted.

    After you have moved or deleted panels, give their layer as the earlier layout to
    recalculate it. To see what the system gains from a what-if, such as a felled tree, do the
    same with the what-if's points.

    Parameters
    ----------
    input
        Assessed points. The points of photos that were taken on the roof faces. Each must lie
        where its photo was taken.
    arrays
        Roof faces, gardens or fields. Polygons with the fields tilt and azimuth. A level one
        needs only a tilt of 0.
    panels
        Earlier layout, to recalculate. A layout in which you moved, copied or deleted panels.
        They stay where they are, and get new figures.
    keep_out
        Chimneys, dormers and areas to keep free. Polygons that panels must stay off. If they
        have a field called height, in metres above the roof, they also cast shade.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    surface
        Surface model (DSM). Heights that include buildings and trees. Give a raster in any CRS,
        a LAS or LAZ file, or a folder of tiles.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground. These trees let
        half the light through when bare, and 3 % when in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    module
        Size of a panel (m). The panel's length and width, such as 1.722x1.134.
    module_w
        Power of a panel (W). If empty, it is 430 W, and the panels of an earlier layout keep
        their own.
    setback
        Setback (m). The margin that stays free at each edge of a roof face, measured along the
        slope.
    count
        Maximum number of panels. If empty or 0, every panel that fits is placed.
    min_tsrf
        Minimum TSRF of a panel (0 to 1). No panel is placed where its TSRF would be lower. TSRF
        is the light that a panel gets, as a share of an unshaded panel's at the ideal tilt and
        azimuth.
    losses
        System losses (0 to 1). Soiling, wiring, ageing and the like, but not shade. If empty,
        they are 0.14, and the panels of an earlier layout keep their own.
    orientation
        Portrait or landscape. How the panels lie in their rows.
    gap
        Gap between panels (m). The space between neighbouring panels, for the clamps.
    row_pitch
        Spacing of racks (m). From the front of one row to the front of the next. If empty, the
        rows are spaced so that none shades the next at noon in midwinter.
    tilt
        Tilt of racks (°). If empty, the panels lie flat on each roof face.
    azimuth
        Azimuth of racks (°). Clockwise from true north. If empty, the racks face the same way
        as the roof face or, on a level one, towards the equator.
    camera_height
        Height of the camera (m). How high above the roof the photos were taken, for points that
        do not say. Hand-held photos are about 1.5 m up.
    weather
        Weather. By default each point keeps the weather that it was assessed with.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects. If empty, each point keeps its own.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. If empty, they are May to October
        in the north, November to April in the south, and all year in the tropics.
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
    """Ranks the obstacles around each point by the light and yield that they cost. On the map, a
    wedge points at each one.

    You can also ask what if: remove a tree or building that you have drawn on the map, clear a
    part of the sky, put bare trees in leaf, or add planned buildings and trees. The changed
    points become a new layer that shows what each one gains, and the wedges then show the
    obstacles that are left. The input is never changed.

    A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.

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
        Obstacles for each point. How many obstacles are listed for each point, starting with
        the one that costs most light.
    radius
        Length of the wedges (m). A wedge shows only a direction, since a photo does not tell
        how far away an obstacle is.
    sector_from
        What if: clear from azimuth (°). Where the part of the sky to be cleared starts,
        clockwise from true north. Give a number, or the name of a field.
    sector_to
        What if: clear to azimuth (°). Where that part ends, going clockwise: 350 to 10 crosses
        north. Give a number, or the name of a field.
    lower_to
        What if: clear down to elevation (°). That part of the sky is cleared above this angle.
        0 removes everything in it. Give a number, or the name of a field.
    fill_crowns
        What if: bare trees are in leaf. Trees that sky shows through count as solid during the
        months in leaf.
    leaf_months
        Months in leaf. Such as 4-10. If empty, they are May to October in the north, November
        to April in the south, and all year in the tropics.
    height
        What if: height of the polygons (m). The height of what is planned or removed, above the
        ground. Give a number, or the name of a field.
    base
        What if: underside of the polygons (m). How high above the ground a tree's branches
        begin. Give a number, or the name of a field.
    point_height
        What if: height of the points (m). The height of the assessed points above the same
        ground. 0 gives the most shade. Give a number, or the name of a field.
    output
        Obstacles.
    what_if
        Points after the change. The assessed points with their stored skies changed, and what
        each gains or loses.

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
    """Turns 360° panoramas into fisheye views that look straight up and keep their geotag.

    North is at the top and east on the left, as in a photo taken looking up. If north cannot be
    found, the centre of the panorama is at the top and the view has no compass reading.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    lens
        Lens projection. The projection of the views.
    fov
        Field of view (°). The angle across the views.
    size
        Width of the views (px). Each view is a square picture.
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a GPS track, or a table with the
        columns photo, latitude and longitude, and optionally time and heading.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. If empty, north is found from the sun, the compass reading
        and the other photos.
    timezone
        Camera's time zone. The time zone that the camera's clock was set to, if the photos do
        not say. Write it like Europe/Paris or +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised. If empty, it is estimated from the photo.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered. If empty, it is estimated from the photo.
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
    """Gives assessed points new figures for another tilt, azimuth, north or weather. It works from
    each point's stored sky, so it does not need the photos.

    Each point keeps its tilt, azimuth, north, weather and albedo unless you give new ones, here
    or by typing them into its row. In QGIS, angles may be expressions. For example, "heading" +
    90 as the direction of the photo's top edge turns every photo by 90°.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Roof faces. Polygons with the fields tilt and azimuth. A point takes the tilt and
        azimuth of the roof face that it lies on, or within 5 m of. If the point has a field
        called face, the roof face of that name is used.
    months
        Months for the best tilt and azimuth. The best tilt and azimuth are those that get the
        most light in these months. Write them like 11-2 or Jun-Aug, or write year. If empty,
        each point keeps its own.
    tilt
        Panel tilt (°). From 0 (level) to 90, or a pitch such as 6/12. If empty, each point
        keeps its own.
    azimuth
        Panel azimuth (°). Clockwise from true north: 90 is east, 180 south. If empty, each
        point keeps its own.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. If empty, each point
        keeps its own.
    weather
        Weather. By default each point keeps the weather that it was assessed with.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects. If empty, each point keeps its own.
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
    """Finds the roof faces of each building in a surface model, and ranks them by yield.

    Each roof face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the
    buildings, trees and hills around it. Chimneys and dormers are cut out. The panels are
    assumed to lie flat on the roof, without racks even on a flat roof. North faces and shaded
    ones count too, unless you give a minimum TSRF, such as 0.7.

    The result can be given as the roof faces of Roof map, Panel layout and the other tools. Use
    a model with cells of 0.5 m or less if there is one.

    Parameters
    ----------
    buildings
        Buildings. Building footprints. Each roof face keeps its building's attributes.
    surface
        Surface model (DSM). Heights that include buildings and trees. Give a raster in any CRS,
        a LAS or LAZ file, or a folder of tiles.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground. These trees let
        half the light through when bare, and 3 % when in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    module
        Size of a panel (m). The panel's length and width, such as 1.722x1.134.
    module_w
        Power of a panel (W). The panel's rated power.
    setback
        Setback (m). The margin that stays free at each edge of a roof face, measured along the
        slope.
    min_tsrf
        Minimum TSRF of a panel (0 to 1). No panel is placed where its TSRF would be lower. TSRF
        is the light that a panel gets, as a share of an unshaded panel's at the ideal tilt and
        azimuth.
    losses
        System losses (0 to 1). Soiling, wiring, ageing and the like, but not shade.
    weather
        Weather. Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is
        PVGIS, or the cloudless year when SkyShade is set to work offline.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects.
    scheduler
        Dask scheduler. The address of a Dask scheduler, such as tcp://HOST:8786. Its workers
        then do the heavy work.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. If empty, they are May to October
        in the north, November to April in the south, and all year in the tropics.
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
    """Finds the sky in each photo and writes it as a mask. It also writes an overlay: the photo
    with the mask, north and the sun's monthly paths drawn on it.

    A mask is a PNG that is white for sky. It covers the square around a fisheye photo's circle,
    or a panorama's whole frame. You can correct it in any paint program, and give its folder to
    Assess photos. A mask that you have changed is never overwritten.

    Parameters
    ----------
    input
        Folder of photos. Subfolders are read too.
    quality
        Quality of sky detection. A higher quality finds finer twigs, and takes longer.
    masks
        Folder of masks. Your own masks, used instead of SkyShade's sky detection. Each is a PNG
        that is white for sky, with the same name and subfolder as its photo.
    positions
        Positions (CSV, Excel or GPX). For cameras without GPS: a GPS track, or a table with the
        columns photo, latitude and longitude, and optionally time and heading.
    positions_crs
        CRS of the positions. For a table with x and y in place of longitude and latitude, such
        as EPSG:25832.
    threshold
        Threshold for black and white (0 to 1). For programs that need pure black and white: a
        pixel is white if more than this share of it is sky, such as 0.5. If empty, a pixel's
        grey shows its share of sky, which gives more exact figures.
    fov
        Field of view (°). The angle across a fisheye photo's circle, as the lens's maker states
        it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens
        file.
    lens
        Lens projection. How the fisheye lens spreads the sky over the photo. Unless you choose
        one, it is taken from the lens's name or from the photos themselves. Failing that, it is
        equidistant.
    lens_file
        Lens file. A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV
        fisheye. It replaces the field of view and the projection.
    disk
        Circle of the fisheye photo. Leave auto to have the circle found. Write full if it just
        fills the photo, diagonal for a full-frame fisheye whose field of view is across the
        diagonal, or x,y,radius in pixels of the upright photo.
    mirror
        Fisheye photos are mirrored. For fisheye pictures that have east on the right when north
        is at the top.
    heading_offset
        Correction to the compass reading (°). Added to the compass reading of fisheye photos. A
        phone that points up can be out by 90° or 180°, so give this once you know it, even if
        it is 0. The reading is then trusted.
    heading
        Direction of the photo's top edge (°). Clockwise from true north. For a panorama it is
        the direction of its centre. If empty, north is found from the sun, the compass reading
        and the other photos.
    timezone
        Camera's time zone. The time zone that the camera's clock was set to, if the photos do
        not say. Write it like Europe/Paris or +05:30.
    camera_pitch
        Camera pitch (°). How far a fisheye photo's top edge, or a panorama's centre, was
        raised. If empty, it is estimated from the photo.
    camera_roll
        Camera roll (°). How far a fisheye photo's right edge was raised, or a panorama's right
        side lowered. If empty, it is estimated from the photo.
    model
        Model folder. A sky detection model that you have trained, in place of the built-in one.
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
    buildings: DataFrame | str | Path | None = None,
    surface: str | Path | None = None,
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

    Five photos are enough for a roof face: one near each corner and one in the middle. Photos
    say little about things within 4 m, so draw chimneys, vents and dormers, and give their
    height.

    The further a spot is from the photos, the wider its range of solar access. A second output
    can show where one more photo would help most.

    With a surface model and no roof faces, the whole model is mapped. Each cell then has its
    own slope, unless you give a tilt and azimuth. If you cancel a large map, run it again and
    it carries on.

    With both photos and a surface model, grown or felled trees and new buildings come from the
    photos, and street panoramas count too. The band dsm_gap shows where the model is out of
    date.

    Parameters
    ----------
    input
        Assessed points. The points of photos that were taken on the roof faces. Each must lie
        where its photo was taken.
    arrays
        Roof faces, gardens or fields. Polygons with the fields tilt and azimuth. A level one
        needs only a tilt of 0.
    keep_out
        Chimneys, dormers and areas to keep free. Polygons that panels must stay off. If they
        have a field called height, in metres above the roof, they also cast shade.
    buildings
        Buildings. Building footprints. If they have heights, they can be used instead of a
        surface model.
    surface
        Surface model (DSM). Heights that include buildings and trees. Give a raster in any CRS,
        a LAS or LAZ file, or a folder of tiles.
    canopy
        Tree heights (canopy model). The heights of the trees above the ground. These trees let
        half the light through when bare, and 3 % when in leaf.
    terrain
        Terrain model, for distant hills. A coarse model that reaches well beyond the surface
        model, such as 20 km of 30 m cells.
    month
        Month to show (1 to 12). If empty, the map shows the year's solar access. The file holds
        every month either way.
    scheduler
        Dask scheduler. The address of a Dask scheduler, such as tcp://HOST:8786. Its workers
        then do the heavy work.
    tilt
        Tilt of racks (°). If empty, the panels lie flat on each roof face.
    azimuth
        Azimuth of racks (°). Clockwise from true north. If empty, the racks face the same way
        as the roof face or, on a level one, towards the equator.
    camera_height
        Height of the camera (m). How high above the roof the photos were taken, for points that
        do not say. Hand-held photos are about 1.5 m up.
    weather
        Weather. By default each point keeps the weather that it was assessed with.
    weather_file
        Weather file. A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or
        PVGIS file. It is used instead of the weather that is chosen.
    albedo
        Albedo. The share of light that the ground reflects. If empty, each point keeps its own.
    building_height
        Field with the buildings' heights (m). The heights are above the ground. If empty,
        SkyShade looks for a field called height, a number of storeys, or the fields of the
        Dutch 3DBAG.
    surface_crs
        CRS of the surface model. Needed only if the model names no CRS. Write it like
        EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then
        covers them.
    surface_unit
        Unit of the surface model's heights. If the file names no unit and its CRS is in feet,
        the heights are assumed to be in feet too.
    leaf_months
        Months in leaf. Such as 4-10, or year for evergreens. If empty, they are May to October
        in the north, November to April in the south, and all year in the tropics.
    output
        Roof map. A GeoTIFF with a band for each figure.
    next_photo
        Where one more photo helps most. One point on each roof face.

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
    """Summarises assessed points by array, roof, street or district. Each gets its mean, its worst
    point, monthly means, a rank, and a verdict of pass, fail or undecided.

    A point belongs to the array that has its id. Without an id, it belongs to the array that it
    lies in, or to the nearest one within the snap distance. If the array has a tilt and
    azimuth, the point is recalculated for them.

    An array gets a verdict only for a tilt and azimuth that you gave. It never passes while one
    of its points lacks figures, and is undecided if the threshold lies within its range. A
    verdict is not an approval by any incentive programme.

    Parameters
    ----------
    input
        Assessed points.
    arrays
        Arrays, roofs, districts or streets. Polygons or lines. Without them, the points are
        grouped by their array id alone.
    point_id
        Array id of each point. The field of the points that names their array. By default it is
        the field called face. A point whose id is empty is matched by its position.
    array_id
        Id of each array. The field of the arrays that holds their id. If empty, SkyShade looks
        for a field named like the points' id, then for name, then for id.
    snap
        Snap distance (m). A point outside every array belongs to the nearest one within this
        distance. A phone's position is often about 5 m out.
    tilt
        Panel tilt (°). Each array's tilt, from 0 (level) to 90. If empty, the array's field
        tilt is used. Without that field, each point keeps its own.
    azimuth
        Panel azimuth (°). Each array's azimuth, clockwise from true north: 90 is east. If
        empty, the array's field azimuth is used. Without that field, each point keeps its own.
    threshold
        Threshold (0 to 1). What an array must reach to pass.
    measure
        Measure. The figure by which the arrays are ranked and judged.
    judge
        Judge by. What must reach the threshold.
    output
        Summary of the arrays.
    unmatched
        Points that belong to no array. A field gives the reason for each point.

    Returns
    -------
    pandas.DataFrame
        Summary of the arrays, also saved if `output` names a file.

    Examples
    --------
    >>> api.summarise(points, arrays="roofs.gpkg", threshold=0.8)
    """
