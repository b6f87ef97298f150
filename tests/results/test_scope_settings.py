"""The settings of a scope that shape the site."""

import pytest

from compuerta.errors import UsageError
from compuerta.results.model.scopes import read_profiles


def profile(setting):
    return read_profiles(f"[liga]\n{setting}")["liga"]


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("9", "09-01"),
        ('"Septiembre"', "09-01"),
        ('"15 de sept."', "09-15"),
        ('"August 15th"', "08-15"),
        ('"09-15"', "09-15"),
        ("2025-10-01", "10-01"),
    ],
)
def test_a_season_starts_in_a_month_or_on_a_day(typed, start):
    assert profile(f"season_start = {typed}").season_start == start


@pytest.mark.parametrize("typed", ["13", '"1/9"', '"02-29"', '"spring"', '""', '"1 2 May"', "true"])
def test_a_start_that_is_no_day_or_could_be_two_is_refused(typed):
    with pytest.raises(UsageError, match="season_start cannot be"):
        profile(f"season_start = {typed}")


@pytest.mark.parametrize(
    "typed", ['"10 y menores; 11 a 12  13,14+"', '["10&Under", "11-12", 13, "14+"]']
)
def test_age_groups_are_read_as_people_type_them(typed):
    assert profile(f"age_groups = {typed}").age_groups == "10&under, 11-12, 13, 14+"


@pytest.mark.parametrize("typed", ["juvenil", "14-12"])
def test_an_age_group_must_name_ages(typed):
    with pytest.raises(UsageError, match=typed):
        profile(f'age_groups = "11-12, {typed}"')
