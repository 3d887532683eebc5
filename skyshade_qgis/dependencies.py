"""The Python packages that the algorithms need beyond QGIS's own."""

from importlib.util import find_spec

PACKAGES_BY_MODULE = {
    "charset_normalizer": "charset-normalizer",
    "cv2": "opencv-python-headless",
    "defusedxml": "defusedxml",
    "gpxpy": "gpxpy",
    "lightgbm": "lightgbm",
    "onnxruntime": "onnxruntime",
    "PIL": "pillow",
    "pillow_heif": "pillow-heif",
    "platformdirs": "platformdirs",
    "pvlib": "pvlib",
    "pygeomag": "pygeomag",
    "shapely": "shapely",
    "tenacity": "tenacity",
    "tzdata": "tzdata",
    "tzfpy": "tzfpy",
    "yaml": "pyyaml",
}


def missing_packages() -> list[str]:
    return [package for module, package in PACKAGES_BY_MODULE.items() if not find_spec(module)]
