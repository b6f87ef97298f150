"""The stored aliases. Merging two clubs is an alias, and removing it parts them again."""

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.names.folding import fold
from compuerta.platform.database import Connection, copy_rows
from compuerta.results.catalog.athletes.resolve import resolve_athletes
from compuerta.results.catalog.clubs.aliases import STORED, Alias, by_alias_key, final_names
from compuerta.results.catalog.clubs.resolve import drop_unused_clubs, save_clubs
from compuerta.results.store import audit
from compuerta.results.store.loads import lock_core


def stored_aliases(db: Connection) -> list[Alias]:
    query = "SELECT alias_name, canonical_name, notes FROM core.club_alias ORDER BY alias_key"
    return [Alias(name, canonical, notes, STORED) for name, canonical, notes in db.execute(query)]


def stored_final_names(db: Connection) -> dict[str, str]:
    return dict(db.execute("SELECT alias_key, final_name FROM core.club_alias").fetchall())


def add_aliases(db: Connection, aliases: list[Alias], by: str, *, overwrite: bool = False) -> int:
    """All or none; returns how many were new. A stored alias gives way only to `overwrite`."""
    with db.transaction():
        lock_core(db)
        stored = stored_aliases(db)
        edited = {fold(alias.alias_name) for alias in aliases} if overwrite else set()
        kept = [alias for alias in stored if fold(alias.alias_name) not in edited]
        merged = by_alias_key([*kept, *aliases])
        known = {alias[:3] for alias in stored}
        new = [alias[:3] for alias in merged.values() if alias[:3] not in known]
        if new:
            _replace_all(db, merged)
            audit.record(db, by, "aliases_added", aliases=new)
    return len(new)


def replace_aliases(db: Connection, aliases: list[Alias], by: str) -> tuple[int, list[Alias]]:
    """Make these the only aliases. Returns how many are new or changed, and those removed."""
    chosen = by_alias_key(aliases)
    with db.transaction():
        lock_core(db)
        stored = stored_aliases(db)
        known = {alias[:3] for alias in stored}
        new = [alias[:3] for alias in chosen.values() if alias[:3] not in known]
        removed = [alias for alias in stored if fold(alias.alias_name) not in chosen]
        if new or removed:
            _replace_all(db, chosen)
        if new:
            audit.record(db, by, "aliases_added", aliases=new)
        for alias in removed:
            audit.record(db, by, "alias_removed", alias=alias[:3])
    return len(new), removed


def remove_alias(db: Connection, alias_name: str, by: str) -> None:
    with db.transaction():
        lock_core(db)
        aliases = by_alias_key(stored_aliases(db))
        removed = aliases.pop(fold(alias_name), None)
        if removed is None:
            raise UsageError(message("alias.none", name=alias_name))
        _replace_all(db, aliases)
        audit.record(db, by, "alias_removed", alias=removed[:3])


def _replace_all(db: Connection, aliases: dict[str, Alias]) -> None:
    before, after = stored_final_names(db), final_names(aliases)
    db.execute("DELETE FROM core.club_alias")
    copy_rows(
        db,
        "core.club_alias",
        (
            (key, alias.alias_name, alias.canonical_name, fold(after[key]), after[key], alias.notes)
            for key, alias in aliases.items()
        ),
    )
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    ends = {fold(names[key]) for names in (before, after) for key in changed if key in names}
    _repoint(db, list(changed | ends | {key for key in after if fold(after[key]) in ends}))


def _repoint(db: Connection, keys: list[str]) -> None:
    save_clubs(db, keys)
    query = "SELECT id FROM core.identity WHERE club_key = ANY(%s)"
    identity_ids = [identity_id for (identity_id,) in db.execute(query, [keys])]
    db.execute(
        "UPDATE core.result SET club_id = core.club_id_of(club_key) FROM core.identity "
        "WHERE identity.id = identity_id AND identity_id = ANY(%s) "
        "AND club_id IS DISTINCT FROM core.club_id_of(club_key)",
        [identity_ids],
    )
    db.execute(
        "UPDATE core.relay_result SET club_id = core.club_id_of(club_key) WHERE club_key = ANY(%s)",
        [keys],
    )
    resolve_athletes(db, identity_ids)
    drop_unused_clubs(db)
