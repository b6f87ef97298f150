"""Replies other than a rendered page."""

import json
import re
from typing import Any
from urllib.parse import quote, urlencode

from aws_lambda_powertools.event_handler import Response

from compuerta.names.folding import without_accents

Reply = Response[Any]


def address(path: str, /, **query: object) -> str:
    """A path with those parameters that have a value."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def redirect(location: str) -> Reply:
    return Response(303, body="", headers={"Location": location})


def json_reply(value: object) -> Reply:
    return Response(200, "application/json", json.dumps(value))


def picture_reply(png: bytes) -> Reply:
    return Response(200, "image/png", png, {"Cache-Control": "private, max-age=3600"})


def file_reply(content: bytes, content_type: str, name: str) -> Reply:
    headers = {"Content-Disposition": disposition(name, content_type)}
    return Response(200, content_type, content, headers)


def disposition(name: str, content_type: str) -> str:
    """A Content-Disposition that no file name can break out of. Only PDFs open in place."""
    kind = "inline" if content_type == "application/pdf" else "attachment"
    plain = re.sub(r"[^A-Za-z0-9._-]+", "_", without_accents(name[-150:]))
    return f"{kind}; filename=\"{plain}\"; filename*=UTF-8''{quote(name[-150:], safe='')}"


def own_path(text: str) -> str:
    """The text if it is a path on this site, or else the front page: it may come from a link."""
    return text if re.fullmatch(r"/(?![/\\])[!-~]{0,1000}", text) else "/"
