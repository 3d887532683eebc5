"""One real year of weather (Greensboro, which pvlib ships), written in each format."""

import json
from functools import cache
from pathlib import Path

import pandas as pd
import pvlib

TMY3 = Path(pvlib.__file__).parent / "data" / "723170TYA.CSV"
GREENSBORO = (36.1, -79.95)


@cache
def hours():
    """By the middle of each hour, in UTC."""
    table, _ = pvlib.iotools.read_tmy3(TMY3, coerce_year=1990)
    table.index = (table.index - pd.Timedelta("30min")).tz_convert("UTC")
    return table[["ghi", "dni", "dhi", "temp_air", "wind_speed"]]


def epw(zone_h=-5, longitude=GREENSBORO[1], table=None):
    """Moving the station east moves its sunshine earlier, by four minutes a degree."""
    table = hours() if table is None else table
    local = table.index + pd.Timedelta(hours=zone_h - (longitude - GREENSBORO[1]) / 15)
    lines = [f"LOCATION,Town,-,-,TMY3,0,{GREENSBORO[0]},{longitude},{zone_h},270"]
    lines += [f"{title},0" for title in ("DESIGN CONDITIONS", "COMMENTS 1", "DATA PERIODS")]
    for t, row in zip(local, table.itertuples(), strict=True):
        start = f"{t.year},{t.month},{t.day},{t.hour + 1},0,?,{row.temp_air},0,0,0,0,0,0"
        lines.append(f"{start},{row.ghi},{row.dni},{row.dhi},0,0,0,0,0,{row.wind_speed}")
    return "\n".join(lines)


def _pvgis_table():
    names = {
        "ghi": "G(h)",
        "dni": "Gb(n)",
        "dhi": "Gd(h)",
        "temp_air": "T2m",
        "wind_speed": "WS10m",
    }
    table = hours().rename(columns=names)
    table.insert(0, "time(UTC)", table.index.strftime("%Y%m%d:%H00"))
    return table


def pvgis_json():
    location = {"latitude": 36.1, "longitude": -79.95, "irradiance_time_offset": 0.5}
    outputs = {"tmy_hourly": _pvgis_table().to_dict("records")}
    return json.dumps({"inputs": {"location": location}, "outputs": outputs})


def pvgis_csv():
    return (
        "Latitude (decimal degrees): 36.100\nLongitude (decimal degrees): -79.950\n"
        "Elevation (m): 270\nIrradiance Time Offset (h): 0.5\nmonth,year\n1,1990\n"
        f"{_pvgis_table().to_csv(index=False)}\nT2m: 2-m air temperature (degree Celsius)\n"
    )


def sam_csv(minutes=()):
    """Without minutes each row is an hour's mean; with them it is repeated at each."""
    lines = ["Source,Latitude,Longitude,Time Zone", "NSRDB,36.1,-79.95,-5"]
    lines.append(f"Year,Month,Day,Hour,{'Minute,' if minutes else ''}GHI,DNI,DHI,Tdry,Wspd")
    for t, *row in hours().tz_convert("Etc/GMT+5").itertuples():
        for minute in [[minute] for minute in minutes] or [[]]:
            lines.append(",".join(map(str, [t.year, t.month, t.day, t.hour, *minute, *row])))
    return "\n".join(lines)


def nsrdb_csv():
    return sam_csv(minutes=(15, 45))


def solaranywhere_csv():
    ends = hours().tz_convert("Etc/GMT+5").shift(30, "min").rename_axis("ObservationTime(LST)")
    titles = [
        "Global Horizontal Irradiance (GHI) W/m2",
        "Direct Normal Irradiance (DNI) W/m2",
        "Diffuse Horizontal Irradiance (DIF) W/m2",
        "AmbientTemperature (deg C)",
        "WindSpeed (m/s)",
    ]
    table = ends.to_csv(header=titles, date_format="%m/%d/%Y %H:%M")
    return f"0,Town,NA,-5,36.1,-79.95,270,Averaging Method: End of Period\n{table}"


def vendor_tmy3():
    return TMY3.read_text().replace("723170", "0", 1).replace("DNI (W/m^2)", "DNI (W/m^2))")


def nasa_json(year, beam_share=1):
    table = hours().assign(dni=beam_share * hours()["dni"])
    names = {"ghi": "SW_DWN", "dni": "SW_DNI", "dhi": "SW_DIFF"}
    names = {column: f"ALLSKY_SFC_{name}" for column, name in names.items()}
    names |= {"temp_air": "T2M", "wind_speed": "WS10M"}
    keys = year + hours().index.strftime("%m%d%H")
    parameter = {
        name: dict(zip(keys, table[column].tolist(), strict=True)) for column, name in names.items()
    }
    header = {"time_standard": "UTC", "fill_value": -999}
    return json.dumps({"header": header, "properties": {"parameter": parameter}})
