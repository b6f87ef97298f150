"""Validates a request under `/api`, answers it, and says how the reply may be cached."""

import hashlib
import json
from functools import cache
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.openapi.exceptions import (
    RequestValidationError,
    ResponseValidationError,
)
from aws_lambda_powertools.utilities.typing import LambdaContext

from compuerta.web.problems import BadParametersError, NotFoundError
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.api import athletes, clubs, meets, times
from compuerta.web.results.api.shapes import Error
from compuerta.web.results.public.visit import Visit

_FRESH_SECONDS = 60
_ERRORS = {
    "401": "The results are not published, and nobody is signed in",
    "404": "There is no such thing",
    "422": "A parameter is missing or not valid",
    "500": "Something failed",
    "503": "The database is busy",
}


def _nothing(_: Exception) -> Reply:
    raise NotFoundError


def _fail(error: ResponseValidationError) -> Reply:
    raise error


def _refused(error: RequestValidationError) -> Reply:
    raise BadParametersError([str(fault["loc"][1]) for fault in error.errors()])


# With a status of its own, a reply that does not fit its shape is not blamed on the request.
_resolver = APIGatewayHttpResolver(
    enable_validation=True, debug=False, response_validation_error_http_code=500
)
for _module in (meets, athletes, clubs, times):
    _resolver.include_router(_module.router)
_resolver.not_found(_nothing)
_resolver.exception_handler(RequestValidationError)(_refused)
_resolver.exception_handler(ResponseValidationError)(_fail)


def answer(request: Request) -> Reply:
    if request.event.raw_path == "/api/openapi.json":
        return _cacheable(request, _openapi())
    _resolver.append_context(visit=Visit(request))
    return _cacheable(request, _resolver.resolve(request.event.raw_event, LambdaContext())["body"])


def _cacheable(request: Request, body: str) -> Reply:
    """Unpublished results stay in their reader's own cache, which must ask before each use."""
    tag = f'"{hashlib.sha256(body.encode()).hexdigest()[:32]}"'
    keep = f"public, max-age={_FRESH_SECONDS}" if request.publishes else "private, no-cache"
    headers = {"ETag": f"W/{tag}", "Cache-Control": keep}  # weak, since it may be compressed
    if tag in request.header("if-none-match"):
        return Response(304, body="", headers=headers | {"Vary": "Accept-Encoding"})
    return Response(200, "application/json", body, headers, compress=True)


@cache
def _openapi() -> str:
    """Powertools' description, with our errors in place of its own."""
    described: dict[str, Any] = json.loads(
        _resolver.get_openapi_json_schema(
            title="Compuerta",
            version="1",
            description="Swimming results, read-only. Times are in milliseconds.",
        )
    )
    schemas = described["components"]["schemas"]
    del (
        schemas["HTTPValidationError"],
        schemas["ValidationError"],
        schemas["ResponseValidationError"],
    )
    schemas["Error"] = Error.model_json_schema()
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    errors = {code: {"description": why, "content": content} for code, why in _ERRORS.items()}
    for path in described["paths"].values():
        path["get"]["responses"] |= errors
    return json.dumps(described)
