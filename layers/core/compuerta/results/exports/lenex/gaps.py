"""What importers want and a meet's Lenex file lacks, counted."""

from compuerta.messages import Message, message
from compuerta.results.exports.lenex import values
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.queries.swims import LoadedLeg, LoadedSwim


def gaps_in(exported: ExportedMeet) -> list[Message]:
    events, given = [event for event, _ in exported.results], exported.particulars
    swims = [swim for _, swims in exported.results for swim in swims]
    rows: list[LoadedSwim | LoadedLeg] = [*swims, *(leg for swim in swims for leg in swim.legs)]
    people = {row.athlete_id: row for row in rows if row.athlete_id}
    known = [x for id_, x in (exported.registered or {}).items() if id_ in people]
    of_meet = {"nation": given.nation, "city": given.city, "email": given.email}
    counts = {
        "course": sum(event.course not in values.COURSES for event in events),
        "day": sum(event.day is None for event in events),
        "first_name": sum(not values.names_of(person.name)[1] for person in people.values()),
        "gender": sum(not person.gender for person in people.values()),
        "birth_year": sum(not person.birth_year for person in people.values()),
        "birth_date": len(people) - sum(bool(x.birth_date) for x in known),
        "licence": len(people) - sum(bool(x.licence) for x in known),
        "legs": sum(
            swim.is_relay and bool(swim.time_ms) and len(swim.legs) < (event.legs or 0)
            for event, swims in exported.results
            for swim in swims
        ),
    }
    return [message(f"lenex_gap.{name}") for name, value in of_meet.items() if not value] + [
        message(f"lenex_gap.{name}", count=count) for name, count in counts.items() if count
    ]
