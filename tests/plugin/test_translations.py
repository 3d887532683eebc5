import re
from string import Formatter

import pytest
from qgis.core import QgsSettings, QgsVectorLayer
from qgis.PyQt.QtCore import QCoreApplication

from scripts.translations import LANGUAGES, read_catalogue, source_texts
from skyshade_qgis.core.exports.folders import ABOUT
from skyshade_qgis.core.exports.job import INDEX
from skyshade_qgis.core.notes.voice import OPTION_NAME
from skyshade_qgis.gui import words
from skyshade_qgis.jobs import all_jobs
from skyshade_qgis.startup import install_translator
from skyshade_qgis.translation import tr
from tests.layers import rows
from tests.plugin.assessed import assessed_layer, two_faces
from tests.sites import wall
from tests.surveyed import FAILED, HERE, place_at, point

TOP_UP = "Run `make translations`, and fill in what it lists."
OPTION_NAMES = {option.name for job in all_jobs() for option in job.options.values()}
PROSE = {"note", "what_if", "written"}  # the last is a copy of the row


@pytest.fixture(scope="module")
def texts(qgis_processing):
    return source_texts()


@pytest.fixture
def speak(qgis_app):
    settings, translators = QgsSettings(), []

    def speak(locale):
        settings.setValue("locale/overrideFlag", True)
        settings.setValue("locale/userLocale", locale)
        translators.append(install_translator())

    yield speak
    settings.remove("locale")
    for translator in translators:
        QCoreApplication.removeTranslator(translator)


def shown_texts(provider):
    for listed in provider.algorithms():
        algorithm = listed.create()
        yield from (algorithm.displayName(), algorithm.shortHelpString())
        for parameter in algorithm.parameterDefinitions():
            yield from (parameter.description(), parameter.help())
        yield from (output.description() for output in algorithm.outputDefinitions())


def markup(text):
    placeholders = [
        (name, form) for _, name, form, _ in Formatter().parse(text) if name is not None
    ]
    options = OPTION_NAMES.intersection(OPTION_NAME.findall(text))
    return sorted(placeholders), options, re.findall(r"</?\w+|\*\.\w+|\n", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_missed(language, texts):
    catalogue = read_catalogue(language)
    assert len(texts) > 100
    assert [text for text in texts if not catalogue.get(text)] == [], TOP_UP


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_placeholders_options_and_markup(language):
    pairs = read_catalogue(language).items()
    assert [new for text, new in pairs if new and markup(new) != markup(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_file_gives_every_translation(language, speak):
    speak(language)
    pairs = read_catalogue(language).items()
    assert [text for text, new in pairs if new and tr(text) != new] == [], TOP_UP


def test_every_text_of_the_algorithms_dialogs_appears_translated(provider, speak):
    english = set("\n".join(shown_texts(provider)).splitlines())
    speak("de_CH")
    unchanged = english & set("\n".join(shown_texts(provider)).splitlines())
    assert len(english) > 300 and unchanged - {"", *read_catalogue("de").values()} == set(), TOP_UP


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("fr_CA", "Facteur de vue du ciel"),
        ("de", "Himmelssichtfaktor"),
        ("es_419", "Factor de visión del cielo"),
        ("ja", "Sky view factor"),
    ],
)
def test_a_region_gets_its_language_and_any_other_language_english(locale, expected, speak):
    speak(locale)
    assert tr("Sky view factor") == expected


@pytest.mark.parametrize(("locale", "expected"), [("de", "16\xa0400"), ("en", "16,400")])
def test_thousands_cannot_be_taken_for_decimals(locale, expected, speak):
    speak(locale)
    assert words.about(16_446) == expected


def test_only_prose_changes_with_the_language(run, speak, tmp_path):
    shaded = point(wall(150, 210, 40), (30, 180))
    points = assessed_layer([(place_at(-2, 0), shaded), (place_at(30, 0), shaded), (HERE, FAILED)])
    jobs = {
        "recalculate": {"ARRAYS": two_faces(), "MONTHS": "Dec-Mar"},
        "summarise": {"ARRAYS": two_faces()},
        "obstacles": {},
        "battery": {},
    }

    def results(folder):
        made = [row for name, more in jobs.items() for row in rows(run(name, INPUT=points, **more))]
        run("obstacles", INPUT=points, FILL_CROWNS=True, SECTOR_FROM=150, SECTOR_TO=180,
            WHAT_IF=folder / "changed.gpkg")  # fmt: skip
        made += rows(QgsVectorLayer(str(folder / "changed.gpkg")))
        run("export", INPUT=points, OUTPUT=folder / "files")
        files = (path for path in folder.glob("files/**/*.*") if path.name not in (ABOUT, INDEX))
        return made, {path.relative_to(folder): path.read_bytes() for path in files}

    english, english_files = results(tmp_path / "en")
    speak("de")
    german, german_files = results(tmp_path / "de")
    pairs = zip(english, german, strict=True)
    changed = {name for one, other in pairs for name in one if one[name] != other[name]}
    assert "note" in changed and changed <= PROSE
    assert english_files and english_files == german_files
