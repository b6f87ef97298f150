"""The bucket's `incoming/` folder. A file leaves it once it is safely a document."""

from __future__ import annotations

import hashlib
import secrets
from contextlib import closing
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, unquote_plus

from botocore.exceptions import ClientError

from compuerta.errors import UnreadableDocumentError, UsageError
from compuerta.platform import aws
from compuerta.platform.database import Connection
from compuerta.platform.s3_store import S3Store
from compuerta.results.formats.registry import require_size_within_limit
from compuerta.results.lifecycle.receive import Origin, receive_file, register
from compuerta.results.lifecycle.state import record_failure
from compuerta.results.model.findings import failure
from compuerta.results.model.scopes import scope_name
from compuerta.results.store.documents import Document

if TYPE_CHECKING:
    from mypy_boto3_s3.type_defs import GetObjectOutputTypeDef

PREFIX = "incoming/"
_NO_LONGER_CURRENT = ("PreconditionFailed", "ConditionalRequestConflict", "NoSuchKey")


def placement(origin: Origin) -> tuple[str, dict[str, str]]:
    """A key that the state machine watches, and the metadata that tells it what is known."""
    key = f"{PREFIX}{secrets.token_hex(8)}/{origin.name.replace('/', '_')}"
    labels = {"scope": origin.scope, "source-url": origin.url, "source": origin.source}
    return key, {name: quote(str(value), safe=":/") for name, value in labels.items() if value}


def drop(bucket: str, pdf: bytes, origin: Origin) -> str:
    key, metadata = placement(origin)
    aws.s3().put_object(Bucket=bucket, Key=key, Body=pdf, Metadata=metadata)
    return key


def take(db: Connection, store: S3Store, key: str, version: str | None) -> Document | None:
    """Receive a dropped object. None if it is a folder, or if another execution has taken it."""
    found = _open(store.bucket, key, version)
    if found is None:
        return None
    key, reply = found
    with closing(reply["Body"]):
        if key.endswith("/"):
            return None
        origin = _origin(key, reply["Metadata"])
        try:
            require_size_within_limit(reply["ContentLength"])
        except UnreadableDocumentError as error:
            document = refuse_unread(db, reply["ETag"], origin, error)
        else:
            document = receive_file(db, store, reply["Body"].read(), origin)
    _hide(store.bucket, key, reply["ETag"])
    return document


def _hide(bucket: str, key: str, etag: str) -> None:
    """Its version stays, for a doubled event. A later file of that name stays for the sweep."""
    try:
        aws.s3().delete_object(Bucket=bucket, Key=key, IfMatch=etag)
    except ClientError as error:
        if error.response.get("Error", {}).get("Code") not in _NO_LONGER_CURRENT:
            raise


def refuse_unread(
    db: Connection, fingerprint: str, origin: Origin, error: UnreadableDocumentError
) -> Document:
    """Record a file too large to read. Its checksum is never worked out, so one stands in."""
    document = register(db, hashlib.sha256(f"unread {fingerprint}".encode()).hexdigest(), origin)
    return record_failure(db, document.sha256, failure(error.issue_key, error.message))


def forgotten(bucket: str, after: timedelta) -> list[str]:
    """The keys of files whose event was lost, or whose execution died before taking them."""
    return [
        item["Key"]
        for item in S3Store(bucket).list_objects(PREFIX)
        if not item["Key"].endswith("/") and datetime.now(UTC) - item["LastModified"] >= after
    ]


def _open(bucket: str, key: str, version: str | None) -> tuple[str, GetObjectOutputTypeDef] | None:
    # S3 documents that its notifications URL-encode keys, and is silent about EventBridge's.
    # Only the right spelling has this version.
    for spelling in dict.fromkeys([key, unquote_plus(key)]):
        try:
            if version:
                return spelling, aws.s3().get_object(Bucket=bucket, Key=spelling, VersionId=version)
            return spelling, aws.s3().get_object(Bucket=bucket, Key=spelling)
        except ClientError as error:
            if error.response.get("Error", {}).get("Code") not in ("NoSuchKey", "NoSuchVersion"):
                raise
    return None


def _origin(key: str, metadata: dict[str, str]) -> Origin:
    labels = {name: unquote(value).replace("\0", "") for name, value in metadata.items()}
    try:
        scope = scope_name(labels.get("scope", ""))
    except UsageError:
        scope = None  # the steward gives it one on approval
    name = key.rpartition("/")[2]
    return Origin(name, labels.get("source-url"), scope, labels.get("source", "").strip() or None)
