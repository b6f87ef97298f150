"""Athletes who were adopted. Each keeps their id, and every identity that was theirs."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple

from compuerta.names.folding import fold
from compuerta.platform.database import Connection
from compuerta.results.catalog.athletes.identity import Identity
from compuerta.results.catalog.athletes.resolve import resolve_athletes

Claim = tuple[int, Identity]  # an adopted athlete's id, and one way that they are printed


class AdoptedAthlete(NamedTuple):
    id: int
    full_name: str
    gender: str | None
    birth_year: int | None
    nationality: str | None
    club: str

    @property
    def identity(self) -> Identity:
        return Identity(self.full_name, self.gender, self.birth_year, self.club)


_RESOLVED_AT_ONCE = 2_000
_ADD_IDENTITIES = """
INSERT INTO core.identity (
    id, adopted_as, identity_key, name_key, sound_key, gender, birth_year, club_key, namesake,
    order_key)
OVERRIDING SYSTEM VALUE
SELECT coalesce(id, nextval('core.identity_id_seq')), athlete, key, name, sound, gender, year, club,
    namesake, order_key
FROM unnest(
    %s::bigint[], %s::bigint[], %s::text[], %s::text[], %s::text[], %s::text[], %s::smallint[],
    %s::text[], %s::smallint[], %s::text[]
) AS new (id, athlete, key, name, sound, gender, year, club, namesake, order_key)
RETURNING identity_key, id
"""
_NAMESAKES = """
SELECT known.* FROM unnest(%s::text[]) AS sought (name_key), LATERAL (
    SELECT identity_key, id, adopted_as FROM core.identity WHERE name_key = sought.name_key OFFSET 0
) AS known
"""
_SAVE = """
INSERT INTO core.adopted_athlete AS stored
SELECT * FROM unnest(%s::bigint[], %s::text[], %s::text[], %s::smallint[], %s::text[])
ON CONFLICT (id) DO UPDATE SET (full_name, gender, birth_year, nationality) =
    (excluded.full_name, excluded.gender, excluded.birth_year, excluded.nationality)
WHERE stored IS DISTINCT FROM excluded
RETURNING id
"""
# Whoever was given all the swims of one who has left the old database is who they were merged into.
_PASS_ON = """
WITH heir AS (
    SELECT was.adopted_as AS gone, min(now.adopted_as) AS id
    FROM core.identity AS was
    JOIN compuerta.former_entry AS former ON former.identity_id = was.id
    JOIN compuerta.adopted_entry AS entry USING (swim_id, leg_order)
    JOIN core.identity AS now ON now.id = entry.identity_id
    WHERE was.adopted_as = ANY(%s) GROUP BY 1 HAVING count(DISTINCT now.adopted_as) = 1
)
UPDATE core.identity SET adopted_as = heir.id FROM heir WHERE adopted_as = gone
"""


class _Namesakes:
    """The identities that some names have, and those that are about to be added."""

    def __init__(self, db: Connection, identities: Iterable[Identity]) -> None:
        self._db = db
        rows = db.execute(_NAMESAKES, [list({fold(who.full_name) for who in identities})])
        self.ids: dict[str, int] = {}
        self.owners: dict[str, int | None] = {}
        for key, id_, owner in rows:
            self.ids[key], self.owners[key] = id_, owner
        self._new: list[tuple[object, ...]] = []

    def claim(self, athlete_id: int, who: Identity) -> str:
        """The key of the athlete's identity that is printed so. Another's namesake is numbered."""
        unowned = None
        for namesake in count():
            key = who._replace(namesake=namesake).key
            if key not in self.owners or self.owners[key] == athlete_id:
                break
            unowned = unowned or (key if self.owners[key] is None else None)
        if key in self.owners:
            return key
        if unowned is None:
            return self.add(athlete_id, who)
        self.owners[unowned] = athlete_id
        statement = "UPDATE core.identity SET adopted_as = %s WHERE identity_key = %s"
        self._db.execute(statement, [athlete_id, unowned])
        return unowned

    def add(self, athlete_id: int, who: Identity, id_: int | None = None) -> str:
        numbered = (who._replace(namesake=namesake) for namesake in count())
        free = next(identity for identity in numbered if identity.key not in self.owners)
        self.owners[free.key] = athlete_id
        self._new.append((id_, athlete_id, *free.columns()))
        return free.key

    def save(self) -> None:
        if self._new:
            columns = [list(column) for column in zip(*self._new, strict=True)]
            self.ids.update(self._db.execute(_ADD_IDENTITIES, columns).fetchall())


def save_adopted_athletes(db: Connection, athletes: Collection[AdoptedAthlete]) -> None:
    """Add the new and update the changed. Call with `core` locked, once their clubs are there."""
    if not athletes:
        return
    query = "SELECT id FROM core.identity WHERE id = ANY(%s)"
    known = {id_ for (id_,) in db.execute(query, [[athlete.id for athlete in athletes]])}
    new = [athlete for athlete in athletes if athlete.id not in known]
    namesakes = _Namesakes(db, (athlete.identity for athlete in new))
    for athlete in new:
        if namesakes.owners.get(athlete.identity.key, athlete.id) is None:  # loaded here as well
            namesakes.claim(athlete.id, athlete.identity)
        namesakes.add(athlete.id, athlete.identity, athlete.id)
    namesakes.save()
    columns = [list(column) for column in zip(*athletes, strict=True)]
    changed = [id_ for (id_,) in db.execute(_SAVE, columns[:-1])]
    # One who left the old database, and is back.
    db.execute(
        "UPDATE core.identity SET adopted_as = id WHERE id = ANY(%s) AND adopted_as <> id",
        [changed],
    )
    for start in range(0, len(changed), _RESOLVED_AT_ONCE):
        resolve_athletes(db, changed[start : start + _RESOLVED_AT_ONCE])


def claim_identities(db: Connection, claims: Iterable[Claim]) -> dict[Claim, int]:
    """The id of each, added if need be. Call with `core` locked."""
    claims = dict.fromkeys(claims)
    namesakes = _Namesakes(db, (who for _, who in claims))
    keys = {claim: namesakes.claim(*claim) for claim in claims}
    namesakes.save()
    return {claim: namesakes.ids[key] for claim, key in keys.items()}


def claim_spellings(db: Connection, claims: Collection[Claim]) -> None:
    """Have later loads that print these find their athletes, unless another may be meant."""
    wanted = {(athlete_id, who.key): who for athlete_id, who in sorted(claims, key=str)}
    rivals = Counter(key for _, key in wanted)
    namesakes = _Namesakes(db, wanted.values())
    for (athlete_id, key), who in wanted.items():
        if rivals[key] == 1 and key not in namesakes.owners:
            namesakes.add(athlete_id, who)
    namesakes.save()


def adopted_athlete_ids(db: Connection) -> set[int]:
    return {id_ for (id_,) in db.execute("SELECT id FROM core.adopted_athlete")}


def release_athletes(db: Connection, ids: Collection[int]) -> None:
    """These have left the old database, so they stay only while they have swims here."""
    query = "SELECT id FROM core.identity WHERE adopted_as = ANY(%s)"
    identity_ids = [id_ for (id_,) in db.execute(query, [list(ids)])]
    db.execute("DELETE FROM core.adopted_athlete WHERE id = ANY(%s)", [list(ids)])
    db.execute(_PASS_ON, [list(ids)])
    resolve_athletes(db, identity_ids)
