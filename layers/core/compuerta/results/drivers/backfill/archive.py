"""The bucket's `archive/`, which stands for the project root of a dropped manifest."""

from compuerta.errors import UnreadableDocumentError, UsageError
from compuerta.platform import aws
from compuerta.platform.http import HttpError
from compuerta.platform.s3_store import S3Store
from compuerta.results.drivers.discovery.addresses import host_of
from compuerta.results.drivers.discovery.downloading import file_client, whole_file
from compuerta.results.drivers.discovery.sources import configured_sources
from compuerta.results.formats.folder.reading import from_files
from compuerta.results.formats.registry import require_size_within_limit
from compuerta.results.model.report import Report

PREFIX = "archive/"


def archive_key(path: str) -> str:
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if not parts or ".." in parts or len(path.encode()) > 900:
        raise UsageError(f"{path} is not a path inside {PREFIX}")
    return PREFIX + "/".join(parts)


def download_if_missing(store: S3Store, path: str, url: str) -> None:
    """Only from the hosts of a configured source: a scraped manifest holds strangers' links."""
    key = archive_key(path)
    if key in _sizes(store, key):
        return
    sources = (s for s in configured_sources(store).values() if host_of(url) in s.hosts)
    if (source := next(sources, None)) is None:
        raise HttpError(f"{url} is not on the hosts of any source in the sources file")
    with file_client(source.pause_seconds, source.hosts) as client:
        store.put(key, whole_file(client.get(url)), "application/octet-stream")


def archived_pdf(store: S3Store, path: str) -> bytes:
    key = archive_key(path)
    return _read(store, key, _sizes(store, key).get(key))


def archived_folder(store: S3Store, path: str) -> Report:
    prefix = f"{archive_key(path)}/"
    if not (sizes := _sizes(store, prefix)):
        raise _missing(prefix)
    tables = (key for key in sizes if key.lower().endswith((".csv", "/metadata.json")))
    return from_files({k.removeprefix(prefix).lower(): _read(store, k, sizes[k]) for k in tables})


def _read(store: S3Store, key: str, size: int | None) -> bytes:
    require_size_within_limit(size or 0)
    if size is None or (content := store.get(key)) is None:
        raise _missing(key)
    return content


def _sizes(store: S3Store, prefix: str) -> dict[str, int]:
    listing = aws.s3().list_objects_v2(Bucket=store.bucket, Prefix=prefix, Delimiter="/")
    return {item["Key"]: item["Size"] for item in listing.get("Contents", [])}


def _missing(key: str) -> UnreadableDocumentError:
    return UnreadableDocumentError("missing_input", f"The bucket has no {key}.")
