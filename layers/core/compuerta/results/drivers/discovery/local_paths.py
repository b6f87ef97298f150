"""Gives each discovered file a place on disk: a folder by year, and a name that is safe there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import PurePosixPath

from compuerta.names.folding import fold
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.drivers.discovery.addresses import address_key, file_name_in, year_in
from compuerta.results.formats.registry import SUFFIXES

NO_YEAR = "unknown_year"
_MAX_SLUG_BYTES = 100


@dataclass(frozen=True)
class Layout:
    pdf_dir: PurePosixPath
    out_dir_root: PurePosixPath
    year: int | None = None


def place(urls: list[str], layout: Layout, earlier: Iterable[Entry] = ()) -> list[Entry]:
    """A name must not pass to another address, whose file would then seem downloaded.

    So addresses keep the names that they had in the `earlier` manifest, and suffixes follow the
    order of the addresses, not that of the page, which puts the newest first.
    """
    owners = {entry.pdf: address_key(entry.source_url or "") for entry in earlier if entry.pdf}
    owned = {key: PurePosixPath(pdf) for pdf, key in owners.items()}
    candidates: dict[PurePosixPath, Iterator[PurePosixPath]] = {}
    placed = {}
    for url in sorted(urls):
        key, year = address_key(url), str(layout.year or year_in(url) or NO_YEAR)
        folder, name = layout.pdf_dir / year, _safe_name(url)
        pdf = owned.get(key)
        if pdf is None or pdf.parent != folder:
            untried = candidates.setdefault(folder / name, _paths(folder / name))
            pdf = next(path for path in untried if str(path) not in owners)
            owners[str(pdf)] = key
        out_dir = layout.out_dir_root / year / _folder_name(pdf)
        placed[url] = Entry(source_url=url, pdf=str(pdf), out_dir=str(out_dir))
    return [replace(placed[url], line=line) for line, url in enumerate(urls, start=1)]


def _folder_name(path: PurePosixPath) -> str:
    """A meet's PDF and its export often differ only in their suffix."""
    return path.stem if path.suffix.lower() == ".pdf" else f"{path.stem}_{path.suffix[1:]}"


def _paths(first: PurePosixPath) -> Iterator[PurePosixPath]:
    yield first
    for number in count(2):
        yield first.with_stem(f"{first.stem}-{number}")


def _safe_name(url: str) -> str:
    """Only letters, digits and hyphens, so it cannot leave its folder."""
    stem, _, suffix = file_name_in(url).lower().rpartition(".")
    if f".{suffix}" not in SUFFIXES:  # a page that is itself a report
        stem, suffix = file_name_in(url), "htm"
    words = fold(stem).replace(" ", "-").encode()[:_MAX_SLUG_BYTES].decode(errors="ignore")
    return f"{words.strip('-') or 'document'}.{suffix}"
