"""Draw the manual's pictures of a sample photo's mask, and of horizon lines under a tree.

scripts/run python -m scripts.draw_pictures
"""

import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from scenes.sample import DISK_PX, MARGINS_PX
from scenes.survey import FOV_DEG
from skyshade_qgis import api
from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, ELEVATIONS_DEG, Dome
from skyshade_qgis.core.dome.horizon_line import LINE_AZIMUTHS_DEG, equal_line_deg, top_line_deg
from skyshade_qgis.core.runtime.resources import PACKAGE

PHOTO, IMAGES = PACKAGE / "sample/photos/west_1.jpg", Path("docs/images")
SIDE_PX, BAND_PX = 300, 30  # a band holds one line of text
PX_PER_DEG = 5  # a horizon is drawn at twice its size, for smooth lines


def draw_mask(masks: Path) -> Image.Image:
    (top_px, _), (left_px, _), _ = MARGINS_PX
    parts = {
        "The photo": Image.open(PHOTO).crop((left_px, top_px, left_px + DISK_PX, top_px + DISK_PX)),
        "Its mask": Image.open(masks / f"{PHOTO.stem}.png"),
        "Its overlay": Image.open(masks / "overlays" / PHOTO.name),
    }
    picture = Image.new("RGB", (len(parts) * SIDE_PX, SIDE_PX + BAND_PX))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(16)
    for column, (title, part) in enumerate(parts.items()):
        picture.paste(part.resize((SIDE_PX - 8, SIDE_PX - 8)), (column * SIDE_PX + 4, BAND_PX))
        pen.text(((column + 0.5) * SIDE_PX, BAND_PX / 2), title, "white", font, "mm")
    return picture


def house_and_tree() -> Dome:
    azimuth_deg, elevation_deg = np.meshgrid(AZIMUTHS_DEG, ELEVATIONS_DEG)
    crown = np.hypot((azimuth_deg - 225) / 50, (elevation_deg - 50) / 15) < 1
    trunk = (abs(azimuth_deg - 225) < 3) & (elevation_deg < 50)
    from_gable_deg = abs(azimuth_deg - 90)
    house = (from_gable_deg < 30) & (elevation_deg < 32 - from_gable_deg / 2)
    return Dome.from_shares(~(crown | trunk | house | (elevation_deg < 4)))


def draw_overhang(dome: Dome) -> Image.Image:
    width_px, ground_px = 360 * PX_PER_DEG, 90 * PX_PER_DEG
    sky = ImageOps.autocontrast(Image.fromarray(dome.at_least)).resize((width_px, ground_px))
    picture = Image.new("RGB", (width_px, ground_px + 2 * BAND_PX), "white")
    picture.paste(ImageOps.colorize(sky, "#9aa59a", "#e8f2fb"))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(32)
    lines = {
        "top: follows the highest obstacle": (top_line_deg(dome), "#c84b00"),
        "equal: leaves the same open sky": (equal_line_deg(dome), "#0050a0"),
    }
    for row, (label, (heights_deg, colour)) in enumerate(lines.items()):
        xs_px, ys_px = LINE_AZIMUTHS_DEG * PX_PER_DEG, ground_px - heights_deg * PX_PER_DEG
        pen.line(list(zip(xs_px.tolist(), ys_px.tolist(), strict=True)), colour, 4, "curve")
        pen.text((20, 20 + 44 * row), label, colour, font)
    for azimuth_deg, name in {90: "East", 180: "South", 270: "West"}.items():
        pen.text((azimuth_deg * PX_PER_DEG, ground_px + BAND_PX), name, "black", font, "mm")
    return picture.reduce(2)


def save_small(picture: Image.Image, path: Path) -> None:
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        photos, masks = Path(work, "photos"), Path(work, "masks")
        photos.mkdir()
        shutil.copy(PHOTO, photos)
        api.segment(photos, fov=FOV_DEG, output=masks)
        save_small(draw_mask(masks), IMAGES / "mask.png")
    save_small(draw_overhang(house_and_tree()), IMAGES / "overhang.png")


if __name__ == "__main__":
    main()
