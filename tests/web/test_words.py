"""Nothing that a page can show lacks its words, in either language."""

import re
from pathlib import Path
from string import Formatter

import pytest

import compuerta
from compuerta.results import canon
from compuerta.results.athletes.evidence import Evidence
from compuerta.results.checking import ALREADY_LOADED
from compuerta.results.clubs.suggestions import ClubEvidence
from compuerta.results.corrections.correction import Action
from compuerta.results.corrections.fields import FIELDS
from compuerta.results.findings import blocking
from compuerta.results.gates.table import GATES
from compuerta.results.receiving import TECHNICAL_FAULT
from compuerta.results.scopes import Profile
from compuerta.results.states import State
from compuerta.web.results.desk.findings import advice_on
from compuerta.web.words import choose_language, read_words

PACKAGE = Path(compuerta.__file__).parent
WORDS = read_words([PACKAGE / "web", PACKAGE / "web/results"])


def found_in(pattern, *globs):
    paths = [path for glob in globs for path in PACKAGE.glob(glob)]
    return {key for path in paths for key in re.findall(pattern, path.read_text("utf-8"))}


@pytest.mark.parametrize("language", WORDS)
def test_every_gate_and_failure_has_plain_words(language):
    raised = r'(?:blocking|Finding|UnreadableDocumentError)\(\s*"([a-z_]+)"'
    others = found_in(raised, "results/*.py", "results/readers/**/*.py", "pdf/*.py")
    assert {"scanned", "competition_name_missing", "correction_does_not_fit"} <= others

    for key in {*GATES, *others, ALREADY_LOADED, TECHNICAL_FAULT}:
        words = WORDS[language]
        text = words(f"finding.{key}") + advice_on(words, blocking(key, "_"), Profile())
        assert not re.search(r"--|_|`|\bms\b", text), key


def test_advice_gives_the_scopes_own_limits():
    finding = blocking("time_too_short", "")

    assert "12,5 s" in advice_on(WORDS["es"], finding, Profile(min_time_ms=12_500))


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
