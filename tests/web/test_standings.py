"""Standings are the points that each meet awarded."""

import re
from collections import Counter
from datetime import date

import pypdfium2

from compuerta.results.model.report import Placing
from compuerta.results.queries.coverage import coverage
from compuerta.results.queries.standings import standings
from tests.web.races import BRUMA, TONINAS, meet, race, swim


def scores(steward, gender=None):
    rows = standings(steward.db, coverage(steward.db).meet_ids, gender)
    return {row.club.lower(): row.points for row in rows if row.points}


def duel(name, day, first, second):
    swims = (
        swim("Brumalán, Inés", 31, points=first),
        swim("Dormuca, Pilar", 33, club=BRUMA, points=second),
    )
    return meet(name, day, race(*swims))


def test_printed_points_count_from_every_list_and_places_only_where_none_are_printed(steward):
    printed = duel("Copa Uno", date(2025, 3, 1), 5, 3)
    printed.swims[1].other_placings = [Placing("30-34", 2, 4)]
    steward.publish(printed)
    assert list(scores(steward).items()) == [(BRUMA.lower(), 7), (TONINAS.lower(), 5)]

    steward.publish(duel("Copa Dos", date(2025, 6, 1), None, None))
    assert scores(steward) == {BRUMA.lower(): 7 + 7, TONINAS.lower(): 5 + 9}


def test_ratings_that_the_first_parser_stored_as_points_are_not_added(steward):
    rated = duel("Copa Uno", date(2025, 3, 1), 441, 366)
    rated.parser_version, rated.pdf_name, rated.pdf_sha256 = "1", "copa.pdf", "a" * 64
    steward.publish(rated, scope="liga")

    assert steward.value("SELECT sum(points) FROM core.club_points") is None


def load_real(steward, shared, name):
    """Gives the PDF's text, as another reader than ours has it."""
    pdf = next(shared.glob(f"corpus/pdf/{name}*")).read_bytes()
    steward.publish(pdf, scope="liga")
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return "\n".join(pages).replace("\r", "")


def test_a_championships_standings_are_its_printed_scores_less_diving(steward, shared):
    text = load_real(steward, shared, "hytek-080").lower()

    table = text.rpartition("team rankings")[2]
    left = Counter(
        {team: float(n) for team, n in re.findall(r"\d+\. (\D+) ([\d.]+)\b(?!\.)", table)}
    )
    assert len(left) == 47
    for team, points in re.findall(
        r" (?:fr|so|jr|sr) (\D+) \d{3}\.\d\d \d{3}\.\d\d ([\d.]+)\n", text
    ):
        left[team] -= float(points)
    assert scores(steward) == +left
    assert coverage(steward.db).meets[0].has_diving


def test_a_dual_meets_standings_are_its_printed_scores(steward, shared):
    table = load_real(steward, shared, "hytek-087").rpartition("Team Scores")[2]

    assert list(scores(steward).values()) == [
        float(n) for n in re.findall(r"\d\. \D+ (\d+)", table)
    ]
    assert not coverage(steward.db).meets[0].has_diving


def test_standings_by_sex_are_those_that_splash_printed(steward, shared):
    text = load_real(steward, shared, "splash-058").rpartition("Todas las pruebas")[2].lower()

    tables = re.split(r"\n(?:masc\.|fem\.|todos), ", text)[1:]
    for gender, table in zip(("men", "women", None), tables, strict=True):
        printed = re.findall(r"\d\. (.+) \d{5} (\d+),00", table)
        assert scores(steward, gender) == {club: float(points) for club, points in printed} != {}
