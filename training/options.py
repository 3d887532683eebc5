"""The options of the commands that work on a model folder."""

import argparse
from pathlib import Path

from skyshade_qgis.core.options import QUALITY
from skyshade_qgis.core.sources.photo.segmentation.model import ModelSettings, Quality

NEW_MODEL = Path("build/model")


def model_parser(description: str | None, model: Path = NEW_MODEL) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--model", type=Path, default=model)
    parser.add_argument("--quality", choices=QUALITY.choices, help="default: all")
    return parser


def chosen_qualities(options: argparse.Namespace) -> dict[str, Quality]:
    qualities = ModelSettings.read(options.model).qualities
    return {name: each for name, each in qualities.items() if options.quality in (None, name)}
