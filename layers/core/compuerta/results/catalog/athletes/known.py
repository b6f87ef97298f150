"""Every spelling of every athlete, for a scan's new names to be held against."""

from compuerta.platform.database import Connection
from compuerta.results.model.report import Athlete

_KNOWN = """
SELECT DISTINCT coalesce(spelling.full_name, athlete.full_name),
    coalesce(identity.gender::text, ''), coalesce(club.name, ''), identity.birth_year
FROM core.identity
JOIN core.athlete ON athlete.id = identity.athlete_id
LEFT JOIN core.identity_spelling AS spelling ON spelling.identity_id = identity.id
LEFT JOIN core.club ON club.id = athlete.club_id
ORDER BY 1, 2, 3, 4
"""


def known_athletes(db: Connection) -> list[Athlete]:
    return [Athlete(*row) for row in db.execute(_KNOWN)]
