"""Score a model on photos with reference masks, and draw a sheet of the worst."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image

from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.sources.photo.segmentation.cnn import blend, resized
from skyshade_qgis.core.sources.photo.segmentation.model import Model
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX
from skyshade_qgis.core.sources.photo.segmentation.segmenter import DOUBTFUL_BELOW, confidence_of
from training import plain_errors
from training.evaluation import cases
from training.evaluation.scores import Score, summary
from training.options import chosen_qualities, model_parser

WHOLE = "whole method"
NETWORK_THRESHOLD = 0.3  # leaves the network alone with about as much false sky as the trees have
SHEET_COLUMNS, SHEET_PHOTOS, THUMBNAIL_PX = 4, 8, 512
FALSE_SKY_COLOUR, MISSED_SKY_COLOUR = (213, 94, 0), (0, 114, 178)


def ablations(case: cases.Case, model: Model) -> Iterator[tuple[str, np.ndarray]]:
    """The trees are not refitted: in place of a scale they get the blend of the others."""
    yield "without the trees", case.estimate(None).mask() > 255 * NETWORK_THRESHOLD
    for side_px in case.logits if len(case.logits) > 1 else ():
        others = {side: logit for side, logit in case.logits.items() if side != side_px}
        without = case.estimate(model.trees, others | {side_px: blend(others)})
        yield f"without {side_px} px", without.mask() > 255 * model.quality.threshold
        alone = case.estimate(None, {side_px: case.logits[side_px]})
        yield f"network at {side_px} px alone", alone.mask() > 255 * NETWORK_THRESHOLD


def thumbnail(case: cases.Case, is_sky: np.ndarray, caption: str) -> np.ndarray:
    picture = resized(case.upward.view, MASK_PX).copy()
    picture[is_sky & (case.reference <= 127)] = FALSE_SKY_COLOUR
    picture[~is_sky & (case.reference > 127)] = MISSED_SKY_COLOUR
    small = resized(picture, THUMBNAIL_PX)
    return cv2.putText(small, caption, (4, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))


def write_sheet(path: Path, thumbnails: Sequence[np.ndarray]) -> None:
    padded = [*thumbnails, *[0 * thumbnails[0]] * (-len(thumbnails) % SHEET_COLUMNS)]
    rows = [
        np.hstack(padded[at : at + SHEET_COLUMNS]) for at in range(0, len(padded), SHEET_COLUMNS)
    ]
    with replacing(path) as scratch:
        Image.fromarray(np.vstack(rows)).save(scratch)


def evaluate(model: Model, folder: Path, sheet: Path) -> str:
    first, second = cases.halves(folder)
    scores, rows, thumbnails = defaultdict(list), [], []
    for case in cases.run(model, first + second):
        estimate = case.estimate(model.trees)
        sky = estimate.mask()
        is_sky = sky > 255 * model.quality.threshold
        for name, mask in [(WHOLE, is_sky), *ablations(case, model)]:
            scores[name].append(Score.of(mask, case.reference > 127))
        svf_bias = cases.svf(case.upward, sky) - cases.svf(case.upward, case.reference)
        rows.append(
            {
                "confidence": confidence_of(estimate),
                "wrong pixels": scores[WHOLE][-1].wrong_share,
                "error of svf": abs(svf_bias),
                "bias of svf": svf_bias,
                "monthly error": cases.monthly_error(case.upward, sky, case.reference),
            }
        )
        thumbnails.append(thumbnail(case, is_sky, f"{case.name} {rows[-1]['wrong pixels']:.1%}"))
    table = pd.DataFrame(rows)
    write_sheet(
        sheet, [thumbnails[at] for at in table["wrong pixels"].nlargest(SHEET_PHOTOS).index]
    )
    return _report(scores, table, len(first))


def _report(scores: dict[str, list[Score]], photos: pd.DataFrame, middle: int) -> str:
    whole = scores[WHOLE]
    parts = scores | {"first half": whole[:middle], "second half": whole[middle:] or whole}
    classes = pd.Index(["obstacle", "sky"])
    pixels = np.sum([score.confusion for score in whole], axis=0)
    errors = photos.drop(columns="confidence")
    ranking = errors.corrwith(photos["confidence"], method="spearman")
    tables = [
        pd.DataFrame({"mean": errors.mean(), "rank correlation with confidence": ranking}),
        pd.DataFrame(map(summary, parts.values()), list(parts)),
        pd.DataFrame(pixels, "true " + classes, "called " + classes),
    ]
    doubtful = (photos["confidence"] < DOUBTFUL_BELOW).sum()
    return "\n\n".join([*map(cases.formatted, tables), f"Doubtful: {doubtful} of {len(photos)}"])


def main() -> None:
    parser = model_parser(__doc__, resource("models"))
    parser.add_argument("photos", type=Path, help="a folder with photos/ and masks/")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/evaluation"))
    options = parser.parse_args()
    with plain_errors():
        for quality in chosen_qualities(options):
            model = Model.load(options.model, quality)
            sheet = options.output / f"worst_{quality}.png"
            report = evaluate(model, options.photos, sheet)
            title = f"{model.name} {quality}; IoU and F1 at threshold {model.quality.threshold}"
            print(f"# {title}\n\n{report}\nThe worst are in {sheet}\n")


if __name__ == "__main__":
    main()
