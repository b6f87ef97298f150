"""Serves a Lambda handler on loopback, by turning HTTP into the events of an HTTP API."""

import base64
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs

from compuerta.errors import UsageError
from compuerta.pdf.intake import MAX_BYTES

Handler = Callable[[dict[str, Any]], dict[str, Any]]

_ONE_AT_A_TIME = threading.Lock()  # as in a Lambda; Powertools' routers share their state


def http_api_event(
    method: str, target: str, headers: Mapping[str, str], body: bytes = b""
) -> dict[str, Any]:
    """Payload format 2.0. Header names are in lower case."""
    path, _, query = target.partition("?")
    parameters = parse_qs(query, keep_blank_values=True)
    return {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": path,
        "rawQueryString": query,
        "queryStringParameters": {name: ",".join(values) for name, values in parameters.items()},
        "cookies": [c.strip() for c in headers.get("cookie", "").split(";") if c.strip()],
        "headers": {name: value for name, value in headers.items() if name != "cookie"},
        "requestContext": {
            "domainName": headers["host"],
            "stage": "$default",
            "http": {"method": method, "path": path, "sourceIp": "127.0.0.1"},
        },
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def reply_body(reply: dict[str, Any]) -> bytes:
    body: str = reply.get("body") or ""
    return base64.b64decode(body) if reply.get("isBase64Encoded") else body.encode()


class WebServer(ThreadingHTTPServer):
    """Holds its port from the start, so that its address is known before there is a handler."""

    handler: Handler

    def __init__(self, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Exchange)
        except (OSError, OverflowError) as error:
            raise UsageError(f"Port {port} cannot be used ({error}). Choose another.") from None
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.token = secrets.token_hex(24)  # new each time: the port may have had another holder

    def private_link(self, path: str = "/") -> str:
        return f"{self.url}{path}?token={self.token}"

    @contextmanager
    def serving(self, handler: Handler) -> Iterator[None]:
        self.handler = handler
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            with _ONE_AT_A_TIME:  # no request may outlast the mock of AWS that it relies on
                self.handler = lambda _: {"statusCode": 503}


@contextmanager
def serving(handler: Handler, port: int = 0) -> Iterator[str]:
    """Serve in the background, and give the address. Port 0 is any free one."""
    with WebServer(port) as server, server.serving(handler):
        yield server.url


class _Exchange(BaseHTTPRequestHandler):
    server: WebServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser moved on
            super().handle()

    def _exchange(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        length, port = headers.get("content-length", "0"), self.server.server_port
        # Another site can point its own name at 127.0.0.1, but its requests then carry that name.
        if headers.get("host") not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            self.send_error(421, f"Open {self.server.url}")
        elif "transfer-encoding" in headers or not length.isdecimal():
            self.send_error(411)
        elif len(length) > 12 or int(length) > MAX_BYTES:
            self.send_error(413)
        else:
            headers["x-forwarded-proto"] = "http"
            event = http_api_event(self.command, self.path, headers, self.rfile.read(int(length)))
            with _ONE_AT_A_TIME:
                reply = self.server.handler(event)
            self._send(reply)

    def __getattr__(self, name: str) -> Callable[[], None]:
        """Every method goes to the handler, as on an HTTP API's default route."""
        if not name.startswith("do_"):
            raise AttributeError(name)
        return self._exchange

    def _send(self, reply: dict[str, Any]) -> None:
        body = reply_body(reply)
        self.send_response(reply["statusCode"])
        for name, value in reply.get("headers", {}).items():
            self.send_header(name, value)
        for cookie in reply.get("cookies", []):
            self.send_header("Set-Cookie", cookie)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Addresses hold the names that people search for, so none is logged."""
