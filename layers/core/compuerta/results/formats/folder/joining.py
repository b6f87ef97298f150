"""Joins a folder's tables, which other tools tie together by names alone."""

from collections import defaultdict
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.results.model.canon import GENDER_OF_EVENT, Gender
from compuerta.results.model.report import Athlete, Leg, Report, Swim

_GENDERS = {*Gender, ""}


class PrintedLeg(NamedTuple):
    leg: Leg
    event_name: str
    team_name: str
    team: Swim | None  # known when the row has a `swim_key`


def join_relay_clubs(report: Report) -> None:
    """A team without a club takes the longest club name that starts its own. None is made up."""
    clubs = {fold(club.name): club.name for club in report.club_details}
    for team in report.relays():
        if not team.club:
            words = fold(team.name).split()
            starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
            team.club = next((clubs[start] for start in starts if start in clubs), "")
            team.club_is_inferred = bool(team.club)


def join_legs(report: Report, printed_legs: list[PrintedLeg]) -> None:
    namesakes = defaultdict(list)
    for team in report.relays():
        namesakes[fold(team.event_name), fold(team.name)].append(team)
    for leg, event_name, team_name, keyed in printed_legs:
        if owner := keyed or _team_of(leg, namesakes[fold(event_name), fold(team_name)]):
            owner.legs.append(leg)
        else:
            report.legs_without_team.append(leg)


def _team_of(leg: Leg, teams: list[Swim]) -> Swim | None:
    """Among teams of one name: the one printed just above, or else the first with the leg free."""
    if len(teams) < 2:
        return teams[0] if teams else None
    if all(spot.page and spot.line for spot in [leg.spot, *(team.spot for team in teams)]):
        above = [team for team in teams if team.spot[:2] <= leg.spot[:2]]
        return max(above, key=lambda team: team.spot[:2], default=None)
    return next((t for t in teams if all(other.order != leg.order for other in t.legs)), teams[-1])


def join_athletes(report: Report, athletes: list[Athlete]) -> None:
    """athlete.csv is the curated word on gender and birth year."""
    namesakes = defaultdict(list)
    for athlete in athletes:
        namesakes[fold(athlete.name), fold(athlete.club)].append(athlete)
    joined = set()
    for swim in report.swims:
        event = report.events.get(swim.event_name)
        event_gender = GENDER_OF_EVENT.get(event.gender, "") if event else ""
        swimmers: list[Leg] | list[Swim] = swim.legs if swim.is_relay else [swim]
        for swimmer in swimmers:
            name = fold(swimmer.name)
            listed = namesakes[name, fold(swim.club)] or namesakes[name, ""]
            if match := _listed_as(swimmer, listed, event_gender):
                joined.add(match)
                if swimmer.gender in _GENDERS:  # any other is left for the gates to find
                    swimmer.gender = match.gender or swimmer.gender
                swimmer.birth_year = match.birth_year or swimmer.birth_year
            swimmer.gender = swimmer.gender or event_gender
    in_swims = {*report.athletes(), *(athlete for athlete in joined if not athlete.club)}
    report.athletes_without_swims = [athlete for athlete in athletes if athlete not in in_swims]


def _listed_as(swimmer: Leg | Swim, listed: list[Athlete], event_gender: str) -> Athlete | None:
    year, gender = swimmer.birth_year, swimmer.gender or event_gender
    # A year estimated from an age can be off by one; more than that is a parent or a child.
    near = [a for a in listed if not (year and a.birth_year) or abs(a.birth_year - year) <= 1]
    near = [a for a in near if a.birth_year == year] or near
    near = [a for a in near if a.gender == gender] or near
    return near[0] if len({(a.gender, a.birth_year) for a in near}) == 1 else None
