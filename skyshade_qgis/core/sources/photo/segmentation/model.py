"""A model folder: settings.json, network.onnx and a LightGBM text model for each quality."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError, in_brief
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.sources.photo.segmentation.cnn import STRIDE_PX, Cnn
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX
from skyshade_qgis.core.sources.photo.segmentation.refiner import feature_names
from skyshade_qgis.core.sources.photo.segmentation.trees import Trees

FORMAT_VERSION = 1
SETTINGS_FILE, NETWORK_FILE = "settings.json", "network.onnx"
LARGEST_SCALE_PX = 4096


def refiner_file(quality: str) -> str:
    return f"refiner_{quality}.txt"


@dataclass(frozen=True)
class Quality:
    scales_px: list[int]
    threshold: float  # for scores in black and white; no figure depends on it

    def __post_init__(self) -> None:
        possible = range(2 * STRIDE_PX, LARGEST_SCALE_PX + 1, STRIDE_PX)
        if not self.scales_px or not all(side_px in possible for side_px in self.scales_px):
            raise ValueError(f"scales are multiples of {STRIDE_PX} up to {LARGEST_SCALE_PX}")
        if not 0 < self.threshold <= 0.5:
            raise ValueError("a threshold is above 0 and at most 0.5")


@dataclass(frozen=True)
class ModelSettings:
    name: str
    qualities: dict[str, Quality]

    @classmethod
    def read(cls, folder: Path) -> "ModelSettings":
        try:
            stored = json.loads(_read(folder / SETTINGS_FILE))
            if stored["format"] != FORMAT_VERSION:
                raise SkyShadeError(
                    "The model in {folder} is for a later SkyShade. Upgrade SkyShade to use it.",
                    folder=folder,
                )
            qualities = {name: Quality(**each) for name, each in stored["qualities"].items()}
            return cls(stored["name"], qualities)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise _damaged(folder / SETTINGS_FILE, error) from error

    def write(self, folder: Path) -> None:
        with replacing(folder / SETTINGS_FILE) as scratch:
            scratch.write_text(json.dumps({"format": FORMAT_VERSION, **asdict(self)}, indent=2))


@dataclass(frozen=True)
class Model:
    """What one quality needs of a folder."""

    name: str  # ends with a digest of all that decides a mask
    quality: Quality
    network: Cnn
    trees: Trees

    @property
    def side_px(self) -> int:
        """Of the view that it wants."""
        return max(MASK_PX, *self.quality.scales_px)

    @classmethod
    def load(cls, folder: Path, quality: str, threads: int = 1) -> "Model":
        settings = ModelSettings.read(folder)
        if quality not in settings.qualities:
            known = ", ".join(settings.qualities)
            raise SkyShadeError(
                "The model has no quality “{quality}”. Choose one of {known}.",
                quality=quality,
                known=known,
            )
        chosen, trees_path = settings.qualities[quality], folder / refiner_file(quality)
        network = load_network(folder, threads)
        text = _read(trees_path).decode(errors="replace")
        try:
            trees = Trees.parse(text)
            if unknown := set(trees.feature_names) - set(feature_names(chosen.scales_px)):
                raise ValueError(f"it needs {', '.join(sorted(unknown))}")
        except (ValueError, LookupError, RecursionError) as error:
            raise _damaged(trees_path, error) from error
        # By words, since a checkout may change the ends of lines.
        digest = hashlib.sha256(f"{network.digest}{text.split()}{chosen}".encode()).hexdigest()
        return cls(f"{settings.name}-{digest[:6]}", chosen, network, trees)


def load_network(folder: Path, threads: int = 1) -> Cnn:
    onnx = _read(folder / NETWORK_FILE)
    try:
        return Cnn(onnx, threads)
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise _damaged(folder / NETWORK_FILE, error) from error


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SkyShadeError(
            "Cannot read {path}: {cause}. Choose a whole model folder, or reinstall SkyShade to "
            "restore its own.",
            path=path,
            cause=error.strerror,
        ) from error


def _damaged(path: Path, error: Exception) -> SkyShadeError:
    return SkyShadeError(
        "{path} is damaged or is not part of a SkyShade model ({cause}). Choose a whole model "
        "folder, or reinstall SkyShade to restore its own.",
        path=path,
        cause=in_brief(error),
    )
