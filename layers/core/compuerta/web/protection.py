"""Keeps other websites in the same browser from acting on, framing or reading our pages."""

from collections.abc import Iterable

from compuerta.web.problems import OtherOriginError
from compuerta.web.request import Request

# Browsers hold a form's redirects to the policy too, and an ended session redirects there.
_SIGN_IN_PAGES = "https://*.amazoncognito.com"
# For what any site's scripts may read.
SHARED = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}


def require_same_origin(request: Request) -> None:
    """Browsers name the page's origin on every request that is not a GET, and no page can lie."""
    if request.event.http_method != "GET" and request.header("origin") != request.origin:
        raise OtherOriginError


def security_headers(trusted_origins: Iterable[str]) -> dict[str, str]:
    others = "".join(f" {origin}" for origin in trusted_origins)
    return {
        "Content-Security-Policy": (
            "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
            f"connect-src 'self'{others}; form-action 'self' {_SIGN_IN_PAGES}{others}; "
            "base-uri 'none'; frame-ancestors 'none'"
        ),
        "Cache-Control": "no-store",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",  # under `no-referrer`, our own forms would send no origin
        "Strict-Transport-Security": "max-age=31536000",  # browsers ignore it on loopback's HTTP
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
    }
