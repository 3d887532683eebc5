"""The two trials of a long run. The tests run them small, and the benchmark at full size."""

from dataclasses import dataclass

from tests.painted import horizon
from tests.street.running import STAND_IN, read_csv, running, wait_until, write_points
from tests.street.services import Pano, Town, east, painted

HEIGHTS_DEG = (10, 25, 40, 55)


def street_of(count):
    """Panoramas 100 m apart in rows of 50, whose horizons take turns."""
    scenes = [painted(horizon(height_deg), width=360) for height_deg in HEIGHTS_DEG]
    return [
        Pano(f"p{n}", east(n % 50 * 100, n // 50 * 100), scenes[n % len(scenes)])
        for n in range(count)
    ]


@dataclass
class Killed:
    rows: list
    faults: dict
    served_before: int
    served_after: int


def killed_midway(folder, count):
    """Among faults, the command is killed with half the pictures served, and started again."""
    panos, output = street_of(count), folder / "out.csv"
    points = write_points(folder / "points.csv", [pano.place for pano in panos])
    command = [STAND_IN, "street", points, "-o", output, "--rate", 1000]
    with Town(panos).online() as town:
        faults = town.misbehave(0.15, stall_s=2.5)
        environment = town.environment | {"SKYSHADE_CACHE": str(folder / "cache")}
        with running(*command, **environment) as process:
            wait_until(lambda: town.downloads.total() >= count / 2, process)
        served_before = town.downloads.total()
        for picture in (folder / "cache/pictures").iterdir():
            picture.unlink()  # so that any point that is done again shows as a download
        with running(*command, **environment) as process:
            process.wait()
        return Killed(
            read_csv(output), faults, served_before, town.downloads.total() - served_before
        )


def with_a_worker_killed(folder, count, address, worker):
    """The rows of a local run, and of one on Dask during which a worker is killed."""
    panos, layers = street_of(count), []
    points = write_points(folder / "points.csv", [pano.place for pano in panos])
    with Town(panos).online() as town:
        for name, options in {"local": [], "dask": ["--scheduler", address]}.items():
            town.downloads.clear()
            command = ["street", points, "-o", folder / f"{name}.csv", "--rate", 1000, *options]
            environment = town.environment | {"SKYSHADE_CACHE": str(folder / name)}
            with running(STAND_IN, *command, **environment) as process:
                if options:
                    wait_until(lambda: town.downloads.total() >= count / 2, process)
                    worker.kill()
                process.wait()
            layers.append(read_csv(folder / f"{name}.csv"))
    return layers
