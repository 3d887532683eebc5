"""One declaration for each job. Its algorithm, command and Python function are made from it."""

import sys
from collections.abc import Callable

from skyshade_qgis.core.parameters import Option
from skyshade_qgis.core.runtime.resources import modules_of
from skyshade_qgis.jobs.job import Job


def all_jobs() -> list[type[Job]]:
    """Those that the modules of this folder declare, by name."""
    declared = (each for m in modules_of(sys.modules[__name__]) for each in vars(m).values())
    jobs = {each for each in declared if isinstance(each, type) and issubclass(each, Job)}
    return sorted((job for job in jobs if "name" in vars(job)), key=lambda job: job.name)


def option_names(job: type[Job], spell: Callable[[Option], str]) -> dict[str, str]:
    """For a `Voice`. A stored note may name an option of another job."""
    return {o.name: spell(o) for each in (*all_jobs(), job) for o in each.options.values()}
