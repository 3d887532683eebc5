"""SkyShade in Python: a function for each command, with the input first and options as keywords.

>>> from skyshade_qgis import api
>>> points = api.assess("photos", fov=180)
>>> api.recalculate(points, tilt=20, azimuth=135)[["photo", "access", "tsrf"]]

A job whose result is a layer returns a pandas frame, which another job takes as its input. What a
user can mend raises `SkyShadeError`. Progress and warnings go to the logger `skyshade`.
"""

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.standalone.frames import read
from skyshade_qgis.standalone.functions import function_for
from skyshade_qgis.standalone.shaded_site import ShadedSite, site

_FUNCTIONS = {job.command: function_for(job) for job in all_jobs() if not job.needs_qgis}
globals().update(_FUNCTIONS)
__all__ = ["ShadedSite", "SkyShadeError", "read", "site", *_FUNCTIONS]
