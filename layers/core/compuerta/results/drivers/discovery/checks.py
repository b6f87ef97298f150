"""The two ends of a scheduled check, which run where the database can be reached."""

from collections.abc import Sequence
from itertools import islice

from compuerta.messages import Message, in_english, message
from compuerta.platform.database import Connection
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.discovery.health import keep_only, record_check
from compuerta.results.drivers.discovery.memory import Link, recall, remember
from compuerta.results.drivers.discovery.sources import configured_sources

_BROKEN_LINKS_KEPT = 100


def begin_checks(db: Connection, store: ObjectStore) -> list[str]:
    """The names of the sources to check."""
    names = [name for name, source in configured_sources(store).items() if source.enabled]
    keep_only(db, names)
    for name in names:
        _forget_what_never_arrived(db, store, name)
    return names


def _forget_what_never_arrived(db: Connection, store: ObjectStore, name: str) -> None:
    """After a restored backup or a closed laptop, the fetcher may know more than we hold."""
    memory = recall(store, name)
    handed_over = {url: link.sha256 for url, link in memory.links.items() if link.sha256}
    missing = db.execute(
        """
        SELECT url FROM unnest(%s::text[], %s::text[]) AS link (url, sha256)
        WHERE NOT EXISTS (
            SELECT FROM core.document_origin AS origin
            JOIN core.source_document AS document ON document.id = source_document_id
            WHERE origin.source_url = link.url AND document.sha256 = link.sha256)
        """,
        [list(handed_over), list(handed_over.values())],
    ).fetchall()
    if missing:
        memory.links |= {url: Link(memory.links[url].listed_at) for (url,) in missing}
        remember(store, name, memory)


def end_check(db: Connection, store: ObjectStore, name: str, fault: str | None) -> bool:
    """Record how it went. True if the source has just begun to fail.

    A few broken links are how sites are, and tell nobody.
    """
    if (source := configured_sources(store).get(name)) is None:
        return False
    memory = recall(store, name)
    listed = memory.listed()
    broken = {url: link.problem for url, link in listed.items() if link.problem}
    problems: Sequence[Message | str] = (
        [message("source.fault", error=fault)] if fault else memory.problem or []
    )
    if not problems and broken and len(broken) == len(listed):
        problems = [message("source.all_broken", why=next(iter(broken.values())))]
    kept = {url: in_english(why) for url, why in islice(broken.items(), _BROKEN_LINKS_KEPT)}
    return record_check(db, name, source.urls[0], len(listed), kept, problems)
