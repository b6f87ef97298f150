"""Brings `core.club` in line with what loads print and what aliases say."""

from collections.abc import Collection

from compuerta.platform.database import Connection

_DETAILS = ("short_name", "city", "region", "country_code", "association_name", "is_local")
_SAVE = f"""
WITH final AS (
    SELECT coalesce(final_key, printed) AS name_key
    FROM unnest(%s::text[]) AS printed LEFT JOIN core.club_alias ON alias_key = printed
), spelled AS (
    SELECT name_key AS final_key, name_key AS printed_key FROM final
    WHERE name_key NOT IN (SELECT alias_key FROM core.club_alias)
    UNION
    SELECT final_key, alias_key FROM core.club_alias JOIN final ON final_key = name_key
)
INSERT INTO core.club AS stored (id, name_key, name, {", ".join(_DETAILS)})
OVERRIDING SYSTEM VALUE
SELECT
    coalesce(
        (SELECT id FROM core.club WHERE name_key = final_key),
        (SELECT id FROM compuerta.former_club WHERE name_key = final_key),
        nextval('core.club_id_seq')
    ),
    final_key,
    coalesce(
        (SELECT min(final_name) FROM core.club_alias WHERE final_key = spelled.final_key),
        -- An adopted name comes first, and then one with accents, which take more bytes.
        (array_agg(name ORDER BY adopted_as, length(name) - octet_length(name),
            name IN (upper(name), lower(name)), name COLLATE "C" DESC))[1]
    ),
    max(short_name), max(city), max(region), max(country_code), max(association_name),
    bool_or(is_local)
FROM spelled JOIN core.club_spelling ON name_key = printed_key
GROUP BY final_key
ON CONFLICT (name_key) DO UPDATE
SET {", ".join(f"{column} = excluded.{column}" for column in ("name", *_DETAILS))}
"""
_DROP_UNUSED = """
WITH dropped AS (DELETE FROM core.club
WHERE NOT EXISTS (
    SELECT FROM core.club_spelling WHERE name_key = club.name_key
        AND NOT EXISTS (SELECT FROM core.club_alias WHERE alias_key = club.name_key)
) AND NOT EXISTS (
    SELECT FROM core.club_alias JOIN core.club_spelling ON name_key = alias_key
    WHERE final_key = club.name_key
) RETURNING name_key, id)
INSERT INTO compuerta.former_club SELECT * FROM dropped ON CONFLICT DO NOTHING
"""


def save_clubs(db: Connection, printed_keys: Collection[str]) -> None:
    """Create or respell the clubs that these printed names stand for."""
    if printed_keys:
        db.execute(_SAVE, [list(printed_keys)])


def drop_unused_clubs(db: Connection) -> None:
    """Call once results and athletes have been resolved. A club that returns has its old id."""
    db.execute(_DROP_UNUSED)
