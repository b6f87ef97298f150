"""A site's templates, words and static files: the shared ones, and its own over them."""

import hashlib
import mimetypes
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from compuerta.web.words import read_words


class Asset(NamedTuple):
    content: bytes
    content_type: str
    address: str  # changes with the content, so browsers may keep it


class Appearance:
    def __init__(self, folder: Path, filters: Mapping[str, Callable[..., Any]]) -> None:
        folders = [Path(__file__).parent, folder]
        self.words = read_words(folders)
        self.assets = {path.name: _asset(path) for f in folders for path in f.glob("static/*")}
        self.templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader([f / "templates" for f in reversed(folders)]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda value: "" if value is None else value,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.filters.update(filters)
        self.templates.globals["static"] = lambda name: self.assets[name].address


def _asset(path: Path) -> Asset:
    content = path.read_bytes()
    content_type = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
    version = hashlib.sha256(content).hexdigest()[:10]
    return Asset(content, content_type, f"/static/{path.name}?v={version}")
