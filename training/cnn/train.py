"""Train or fine-tune a network on folders of views. The same command again resumes the run."""

import argparse
import os
from pathlib import Path

import torch

from training import plain_errors
from training.cnn.recipes import add_options, chosen_recipe
from training.cnn.run import Run


def training_parser(description: str, output: str, recipe: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("views", type=Path, nargs="+", help="each folder gives an equal share")
    parser.add_argument("-o", "--output", type=Path, default=Path(output))
    spare_cores = (os.cpu_count() or 0) if torch.cuda.is_available() else 0
    parser.add_argument("--workers", type=int, default=spare_cores, help="processes that augment")
    add_options(parser, recipe)
    return parser


def main() -> None:
    options = training_parser(__doc__, "build/cnn", "finetune").parse_args()
    with plain_errors():
        run = Run(options.output, chosen_recipe(options), options.views)
        run.finish(options.workers)
    kept = f"epoch {run.best_epoch}" if run.best_epoch else "the start, which no epoch improved on"
    print(f"{run.checkpoint} holds the network of {kept}.")


if __name__ == "__main__":
    main()
