"""What any job may say of its parameters, inputs and outputs. `option` is an option's name."""

from skyshade_qgis.core.notes import Wording

MISSING = Wording("option_missing", "{option} is missing. Give it.")
NOT_A_NUMBER = Wording("option_no_number", "{option} is {given}. Give a number.")
NOT_A_CHOICE = Wording("option_no_choice", "{option} is {given}. Give one of these: {choices}.")
OUT_OF_RANGE = Wording("option_range", "{option} is {given:g}. Give {lowest:g} to {highest:.10g}.")
TOO_LOW = Wording("option_too_low", "{option} is {given:g}. Give {lowest:g} or more.")
NOT_ASSESSED = Wording(
    "layer_not_assessed",
    "{layer} holds no assessed points. Give the points that were assessed from photos, street "
    "pictures or a surface model.",
)
NO_DOMES = Wording(
    "layer_no_domes",
    "{layer} has no stored skies. Use assessed points that were saved as a GeoPackage: a "
    "Shapefile, CSV or GeoJSON file cannot hold them.",
)
DROPS_DOMES = Wording(
    "output_no_domes",
    "A {suffix} file cannot hold each point's stored sky, so the points cannot be recalculated or "
    "used for a roof map. Save them as a GeoPackage for that.",
)
CUTS_NOTES = Wording("output_cuts_notes", "A Shapefile cuts notes at 254 characters.")
SAME_OUTPUTS = Wording("outputs_same", "Two outputs have the same name, {path}. Give each its own.")
IS_INPUT = Wording("output_is_input", "The output {path} is the input. Choose another name.")
NOT_A_RESULT = Wording(
    "output_not_ours", "{path} holds something other than results. Choose another name."
)
CANNOT_WRITE = Wording(
    "cannot_write", "Cannot write {path}: {cause}. Close it, make room or choose another place."
)
CORRECTIONS_LEFT = Wording(
    "corrections_left",
    "Your corrections at {count} of the points stay in the input, but are not in the output. To "
    "keep them, use Recalculate instead.",
)
