"""Write the ZIP that QGIS's plugin manager installs. The same sources give the same bytes."""

import configparser
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLUGIN = "skyshade_qgis"
BESIDE_THE_CODE = ("LICENSE", "metadata.txt", "models/*", "i18n/*.qm", "docs/**/*")
WITHOUT_QGIS = ("cli", "standalone", "api.py", "api.pyi")  # these come with the wheel
LARGEST_BYTES = 25_000_000  # the plugin repository's limit
NEEDED_TO_PUBLISH = ("email", "homepage", "repository", "tracker")


def plugin_metadata() -> configparser.SectionProxy:
    parser = configparser.ConfigParser()
    parser.read(ROOT / "metadata.txt", encoding="utf-8")
    return parser["general"]


def contents() -> Iterator[tuple[Path, Path]]:
    """Each file, and its place under the top folder."""
    code = ROOT / PLUGIN
    found = [(path, path.relative_to(code)) for path in code.rglob("*")]
    found += [
        (path, path.relative_to(ROOT)) for glob in BESIDE_THE_CODE for path in ROOT.glob(glob)
    ]
    for path, place in sorted(found):
        is_stray = any(part.startswith((".", "__pycache__")) for part in place.parts)
        if path.is_file() and not is_stray and place.parts[0] not in WITHOUT_QGIS:
            yield path, place


def build_zip(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"{PLUGIN}.{plugin_metadata()['version']}.zip"
    with zipfile.ZipFile(target, "w") as archive:
        for path, place in contents():
            entry = zipfile.ZipInfo(f"{PLUGIN}/{place.as_posix()}")
            entry.external_attr = 0o100644 << 16  # a plain file that anyone may read
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    if (size := target.stat().st_size) > LARGEST_BYTES:
        target.unlink()
        sys.exit(f"The ZIP has {size} bytes, and the plugin repository takes {LARGEST_BYTES}.")
    return target


def main() -> None:
    target = build_zip(ROOT / "dist")
    print(f"Wrote {target.relative_to(ROOT)} ({target.stat().st_size / 1e6:.1f} MB)")
    if unknown := [key for key in NEEDED_TO_PUBLISH if not plugin_metadata().get(key)]:
        print(f"To publish it, metadata.txt also needs: {', '.join(unknown)} (docs/releasing.md)")


if __name__ == "__main__":
    main()
