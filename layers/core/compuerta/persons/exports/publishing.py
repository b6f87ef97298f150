"""Puts the documents in a folder or in the bucket. A reader never sees half of one."""

import json
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

from compuerta.persons.exports.documents import NAMES, Files, write_documents
from compuerta.platform.database import Connection, lock_until_commit, scalar
from compuerta.platform.files import replacing
from compuerta.platform.store import ObjectStore

LATEST = "pfif/"
VERSIONED = "pfif/exports/"
_PUBLISHED = "state/published.json"  # in the bucket, since it describes the bucket
REPUBLISH = "state/republish"  # writing it starts a cycle, by a rule in the template
_WRITTEN_AT_ONCE = 50_000  # persons
_TYPES = {".xml": "application/xml; charset=utf-8", ".json": "application/json"}


def domain() -> str:
    """What goes before the slash in a PFIF 1.4 id."""
    return os.environ.get("COMPUERTA_PFIF_DOMAIN") or "compuerta.invalid"


def export_to_folder(connection: Connection, folder: Path) -> int:
    with ExitStack() as stack:
        files = Files(*(stack.enter_context(replacing(folder / name)) for name in NAMES))
        return write_documents(connection, files, domain())


def replace_at_once(connection: Connection, store: ObjectStore, run_id: str) -> bool:
    """After a removal, within a page's time. False if the files are only deleted: so many persons
    take too long to write, so a cycle is started to do that."""
    with connection.transaction():
        lock_until_commit(connection, "localize.publish")
        for key in (_PUBLISHED, *store.list_keys(LATEST)):
            store.delete(key)
    if scalar(connection, "SELECT count(*) FROM localize.persons") > _WRITTEN_AT_ONCE:
        store.put(REPUBLISH, run_id.encode(), "text/plain")
        return False
    publish(connection, store, run_id)
    return True


def publish(connection: Connection, store: ObjectStore, run_id: str) -> bool:
    """False if the bucket is up to date. After an erasure, earlier versioned exports go."""
    with connection.transaction(), ExitStack() as stack:
        lock_until_commit(connection, "localize.publish")
        query = "SELECT revision, erased_revision FROM localize.state"
        ((revision, erased_revision),) = connection.execute(query)
        state = {"revision": revision, "erased_revision": erased_revision, "domain": domain()}
        published = json.loads(store.get(_PUBLISHED) or "{}")
        if published == state:
            return False
        files = Files(*(stack.enter_context(TemporaryFile()) for _ in NAMES))
        write_documents(connection, files, domain())
        versioned = f"{VERSIONED}export_{run_id}.xml"
        keys = [*(LATEST + name for name in NAMES), versioned]
        for key, file in zip(keys, (*files, files.dialect), strict=True):
            file.seek(0)
            store.put(key, file, _TYPES[Path(key).suffix])
        if published.get("erased_revision", 0) != erased_revision:
            for key in set(store.list_keys(VERSIONED)) - {versioned}:
                store.delete(key)
        store.put(_PUBLISHED, json.dumps(state).encode(), _TYPES[".json"])
    return True
