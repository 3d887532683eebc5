"""Bring i18n/ up to date with the code, and compile it.

Texts that lack a translation are listed in build/untranslated.json. Fill them in there and run
this again, or open the .ts files in Qt Linguist.
"""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from skyshade_qgis.core.months import MONTH_NAMES, SHORT_NAMES, YEAR, spell_months
from skyshade_qgis.core.notes.voice import all_wordings
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.jobs import all_jobs

LANGUAGES = ("de", "es", "fr")
I18N = PACKAGE.parent / "i18n"
UNTRANSLATED = PACKAGE.parent / "build" / "untranslated.json"
CREDIT = " Model-translated. Corrections from native speakers are welcome. "
ERRORS = {"SkyShadeError", "PhotoError", "NoCrs", "Unmatched", "Malformed", "Unanswered", "Barred"}
TRANSLATING = {"tr", "worded", "phrase", "warn", "inform", *ERRORS}
ENGLISH_ONLY = {"cli", "standalone"}  # they run without Qt


def source_texts() -> list[str]:
    return sorted({*_literals(), *_declared()} - {""})


def sentences() -> Iterator[tuple[Path, ast.Call]]:
    """The calls whose first argument is translated.

    pylupdate5 would silently skip a call that has a trailing comma.
    """
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[_, *_]):
                    if name in TRANSLATING and path.parent.name not in ENGLISH_ONLY:
                        yield path, node


def _literals() -> Iterator[str]:
    texts = (call.args[0] for _, call in sentences())
    return (str(text.value) for text in texts if isinstance(text, ast.Constant))


def _declared() -> Iterator[str]:
    """Texts that are data, and are translated where they are shown."""
    yield from (text for text in all_wordings().values() if text != "{text}")
    yield from (*MONTH_NAMES, *SHORT_NAMES, spell_months(YEAR))
    for job in all_jobs():
        yield from (job.label, job.group.value, *job.help())
        yield from (field.alias for field in job.results)
        for option in (each for each in job.options.values() if each.in_qgis):
            yield from (option.label, option.help, *option.choices.values())
            yield from (field.alias for field in option.fields)


def catalogue_path(language: str) -> Path:
    return I18N / f"skyshade_{language}.ts"


def read_catalogue(language: str) -> dict[str, str]:
    path = catalogue_path(language)
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write_catalogue(language: str, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    root.append(ElementTree.Comment(CREDIT))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "SkyShade"
    for text, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    path = catalogue_path(language)
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    subprocess.run(["lrelease", "-silent", path], check=True)


def main() -> None:
    texts = source_texts()
    filled_in = json.loads(UNTRANSLATED.read_bytes()) if UNTRANSLATED.exists() else {}
    lacking: dict[str, dict[str, str]] = {}
    for language in LANGUAGES:
        known = read_catalogue(language)
        translations = {t: filled_in.get(t, {}).get(language) or known.get(t, "") for t in texts}
        write_catalogue(language, translations)
        for text in (text for text in texts if not translations[text]):
            lacking.setdefault(text, {})[language] = ""
    UNTRANSLATED.parent.mkdir(exist_ok=True)
    UNTRANSLATED.write_text(json.dumps(lacking, indent=2, ensure_ascii=False), encoding="utf-8")
    if lacking:
        sys.exit(f"{len(lacking)} texts lack a translation. Fill in {UNTRANSLATED} and run again.")
    print(f"All {len(texts)} texts are translated.")


if __name__ == "__main__":
    main()
