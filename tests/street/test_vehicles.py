import numpy as np

from tests import painted
from tests.street.running import assess_street
from tests.street.services import Pano, Scene, east


def street(seed, antenna_deg):
    """Houses of any height beside the road, and an antenna 6° wide at the car's back."""
    slopes = np.random.default_rng(seed).uniform(0.2, 1.4, 12)

    def is_open(azimuth, elevation):
        slope = slopes[(azimuth // 30).astype(int) % 12] * abs(np.sin(np.radians(azimuth)))
        is_antenna = (abs(azimuth - 180) < 3) & (elevation < antenna_deg)
        return (np.tan(np.radians(elevation)) > slope) & ~is_antenna

    return Scene(painted.panorama(is_open, width=720)[0])


def test_a_cars_antenna_is_unseen_in_its_own_sequence_alone(serve, by_colour):
    panos = [Pano(f"p{n}", east(0, 80 * n), street(n, 60)) for n in range(7)]
    panos.append(Pano("mast", east(500), street(7, 60), sequence="another"))
    serve(*panos)
    *driven, by_mast = assess_street([pano.place for pano in panos])
    antenna_svf = 6 / 360 * np.sin(np.radians(60)) ** 2
    for row in driven:
        assert "intruder" in row["codes"]
        assert antenna_svf < row["svf_max"] - row["svf"] < antenna_svf + 0.02
    assert by_mast["svf_max"] == by_mast["svf"]
