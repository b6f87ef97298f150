"""The old database's tables, with the columns that are read. Empty text stands for NULL."""

from datetime import date
from typing import Any, NamedTuple


class OldCompetition(NamedTuple):
    id: int
    name: str
    season_year: int | None
    start_date: date | None
    end_date: date | None
    city: str
    region: str
    venue_name: str
    organizer: str
    governing_body_code: str
    governing_body_name: str
    competition_scope: str
    affects_current_club: bool | None
    course_type: str
    status: str
    source_url: str


class OldClub(NamedTuple):
    id: int
    name: str
    short_name: str
    city: str
    region: str
    country_code: str
    is_local: bool | None
    association_name: str


class OldAthlete(NamedTuple):
    id: int
    full_name: str
    gender: str
    birth_year: int | None
    nationality: str
    club_id: int | None


class OldEvent(NamedTuple):
    id: int
    competition_id: int
    event_name: str
    stroke: str
    distance_m: int | None
    gender: str
    age_group: str
    round_type: str
    event_order: int | None
    scheduled_date: date | None


class OldResult(NamedTuple):
    id: int
    event_id: int
    athlete_id: int
    club_id: int | None
    lane: str
    heat_number: str
    rank_position: int | None
    result_time_text: str
    result_time_ms: int | None
    seed_time_text: str
    seed_time_ms: int | None
    points: float | None
    expected_points: float | None
    age_at_event: int | None
    birth_year_estimated: int | None
    record_flag: str
    status: str


class OldRelay(NamedTuple):
    id: int
    event_id: int
    club_id: int | None
    relay_team_name: str
    lane: str
    heat_number: str
    rank_position: int | None
    result_time_text: str
    result_time_ms: int | None
    seed_time_text: str
    seed_time_ms: int | None
    points: float | None
    expected_points: float | None
    record_flag: str
    status: str


class OldMember(NamedTuple):
    id: int
    relay_result_id: int
    athlete_id: int | None
    leg_order: int | None
    athlete_name_raw: str
    gender: str
    age_at_event: int | None
    birth_year_estimated: int | None


class OldDocument(NamedTuple):
    id: int
    document_name: str
    source_url: str
    checksum_sha256: str
    parser_version: str


class OldLoad(NamedTuple):
    id: int
    source_document_id: int | None
    competition_id: int | None
    status: str
    started_at: str
    completed_at: str


OldRow = (
    OldCompetition | OldClub | OldAthlete | OldEvent | OldResult | OldRelay | OldMember
    | OldDocument | OldLoad
)  # fmt: skip

TABLES: dict[type[Any], str] = {
    OldCompetition: "competition",
    OldClub: "club",
    OldAthlete: "athlete",
    OldEvent: "event",
    OldResult: "result",
    OldRelay: "relay_result",
    OldMember: "relay_result_member",
    OldDocument: "source_document",
    OldLoad: "load_run",
}


class MeetRows(NamedTuple):
    events: list[OldEvent]
    results: list[OldResult]
    relays: list[OldRelay]
    members: list[OldMember]
