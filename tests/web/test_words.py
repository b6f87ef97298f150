"""Nothing that a page can show lacks its words, in either language."""

import re
from pathlib import Path
from string import Formatter

import pytest

import compuerta
from compuerta.messages import catalogue
from compuerta.results import gates
from compuerta.results.catalog.athletes.evidence import Evidence
from compuerta.results.catalog.clubs.suggestions import ClubEvidence
from compuerta.results.gates.subject import Subject
from compuerta.results.gates.table import GATES
from compuerta.results.lifecycle.corrections.fields import FIELDS
from compuerta.results.model import canon
from compuerta.results.model.correction import Action
from compuerta.results.model.findings import ALREADY_LOADED, TECHNICAL_FAULT
from compuerta.results.model.scopes import Profile
from compuerta.results.model.states import State
from compuerta.web.results.desk.findings import advice_on
from compuerta.web.words import choose_language, read_words
from tests.fictional import fictional_report

PACKAGE = Path(compuerta.__file__).parent
WORDS = read_words([PACKAGE / "web", PACKAGE / "web/results"])


def found_in(pattern, *globs):
    paths = [path for glob in globs for path in PACKAGE.glob(glob)]
    return {key for path in paths for key in re.findall(pattern, path.read_text("utf-8"))}


@pytest.mark.parametrize("language", WORDS)
def test_every_gate_and_failure_has_plain_words(language):
    raised = r'(?:failure|finding|UnreadableDocumentError)\(\s*"([a-z_]+)"'
    others = found_in(raised, "results/lifecycle/*.py", "results/formats/**/*.py", "pdf/*.py")
    assert {"scanned", "unknown_competition", "correction_does_not_fit"} <= others

    texts = WORDS[language].texts
    for key in {*GATES, *others, ALREADY_LOADED, TECHNICAL_FAULT}:
        text = texts[f"finding.{key}"] + (texts[f"advice.{key}"] if key in GATES else "")
        assert not re.search(r"--|_|`|\bms\b", re.sub(r"{\w+}", "", text)), key


def test_every_message_that_the_library_names_exists():
    named = found_in(r'''\bmessage\(\s*"(\w+\.\w+)"''', "**/*.py")

    assert len(named) > 60
    assert named - catalogue()["en"].keys() == set()


def test_advice_gives_the_scopes_own_limits():
    findings = gates.check(Subject(fictional_report(), Profile(min_time_ms=42_500)))

    assert "42,5 s" in advice_on(WORDS["es"], findings[0])
    assert "42.5 s" in findings[0].message


def test_every_stored_value_has_words():
    tables = {
        "stroke": canon.Stroke, "course": canon.Course, "round": canon.Round, "state": State,
        "gender": [*canon.Gender, *canon.EventGender], "status": canon.Status, "change": Action,
        "evidence": [*Evidence, *ClubEvidence], "field": [n for f in FIELDS.values() for n in f],
    }  # fmt: skip

    assert {f"{table}.{v}" for table, values in tables.items() for v in values} <= {
        *WORDS["es"].texts
    }


def test_every_key_that_a_page_names_exists():
    folders = ("web/templates/*.html", "web/results/**/*.html", "web/results/**/*.py")
    named = found_in(r"""\b(?:t|words)\(["'](\w+\.\w+)["']""", *folders)

    assert len(named) > 100
    assert named - WORDS["es"].texts.keys() == set()


def test_both_languages_take_the_same_values():
    for key in WORDS["es"].texts:
        spanish, english = (
            {name for _, name, *_ in Formatter().parse(words.texts[key]) if name}
            for words in WORDS.values()
        )
        assert spanish == english, key


@pytest.mark.parametrize(
    ("preferences", "language"),
    [([""], "es"), (["de,en-GB;q=0.8"], "en"), (["es", "en-US"], "es"), (["xx", "pt-BR"], "es")],
)
def test_spanish_unless_english_is_preferred(preferences, language):
    assert choose_language(*preferences) == language
