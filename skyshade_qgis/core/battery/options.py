"""The options of the battery job. Imports nothing heavy."""

from skyshade_qgis.core.options import CLOCK_ZONE, STORED_SITE, Kind, Option

# fmt: off
BATTERY = (
    Option("PANEL_W", Kind.NUMBER, "Panel (Wp)", "Its rated power.", 100, advanced=False),
    Option("BATTERY_WH", Kind.NUMBER, "Battery (Wh)", "Its whole capacity: amp-hours times volts.",
           1000, advanced=False),
    Option("LOAD_W", Kind.NUMBER, "Load (W)",
           "Day and night, or only by day if a night load is given.", 5, advanced=False),
    Option("NIGHT_LOAD_W", Kind.NUMBER, "Night load (W)",
           "From sunset to sunrise. Empty: the same as by day.", advanced=False),
    Option("LOAD_FILE", Kind.FILE, "Load table",
           "24 rows of hour and watts, from the hour that starts at midnight in local standard "
           "time. It replaces both loads."),
    Option("FLOOR", Kind.NUMBER, "Lowest allowed charge",
           "The share of the capacity at which the load is cut off.", 0.2),
    Option("CHARGER_EFFICIENCY", Kind.NUMBER, "Charger's efficiency",
           "The share of the panel's power that is left after dirt, wires and the charger.", 0.9),
    Option("CHARGER_W", Kind.NUMBER, "Charger's limit (W)", "The most it delivers. Empty: none."),
    Option("CHARGE_EFFICIENCY", Kind.NUMBER, "Charging efficiency",
           "The share of a surplus that is stored. About 0.85 for lead-acid.", 0.95),
    Option("DISCHARGE_EFFICIENCY", Kind.NUMBER, "Discharging efficiency",
           "The share of the stored energy that reaches the load.", 0.95),
    *STORED_SITE,
    CLOCK_ZONE,
)
# The command line's; in QGIS it is an output.
CHART = Option("CHART", Kind.FILE, "Charts", "An HTML page of each point's charge over the year.")
# fmt: on
