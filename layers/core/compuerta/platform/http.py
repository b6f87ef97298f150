"""The one HTTP client: polite to other people's servers, and bounded in size and time."""

import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Self

import httpx

from compuerta.errors import CompuertaError
from compuerta.messages import Message, message

MAX_REDIRECTS = 5
_TRANSIENT_STATUSES = {408, 425, 429, 500, 502, 503, 504}
_LOOPBACK_WITHOUT_PROXY = dict.fromkeys(["all://127.0.0.1", "all://[::1]", "all://localhost"])


class HttpError(CompuertaError):
    """`status` is None unless the server's status was the fault. A `transient` one may go away."""

    def __init__(
        self,
        why: Message | str,
        status: int | None = None,
        transient: bool = False,
        wait: float = 0,
    ) -> None:
        super().__init__(why)
        self.status = status
        self.transient = transient
        self.wait = wait  # seconds, from Retry-After


@dataclass(frozen=True)
class Response:
    url: str  # after redirects
    status: int  # 2xx, or 304 to a conditional request
    headers: Mapping[str, str]  # names in any letter case
    content: bytes

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()


@dataclass(frozen=True)
class Limits:
    max_bytes: int = 64 * 2**20  # after decompression
    silence_seconds: float = 20  # to connect, and between two reads
    total_seconds: float = 120  # for one attempt, redirects included
    attempts: int = 3
    backoff_seconds: float = 0.5  # doubles with each attempt
    max_wait_seconds: float = 30  # a server that asks for longer is left alone for now
    interval_seconds: float = 0  # between the starts of two requests to one host


class HttpClient:
    """Safe to share between threads. Without `allowed_hosts`, any host is allowed."""

    def __init__(
        self, limits: Limits | None = None, allowed_hosts: Collection[str] | None = None
    ) -> None:
        self._limits = limits or Limits()
        self._hosts = None if allowed_hosts is None else {host.lower() for host in allowed_hosts}
        self._next_turn: dict[str, float] = {}
        self._turns = threading.Lock()
        self._client = httpx.Client(
            headers={"User-Agent": "Compuerta", "Accept-Encoding": "gzip"},
            timeout=self._limits.silence_seconds,
            # Each request opens its own connection, which `_cut_off` can then end.
            limits=httpx.Limits(max_keepalive_connections=0),
            mounts=_LOOPBACK_WITHOUT_PROXY,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def get(self, url: str, headers: Mapping[str, str] | None = None) -> Response:
        for attempt in range(self._limits.attempts - 1):
            try:
                return self._attempt(url, headers)
            except HttpError as error:
                if not error.transient or error.wait > self._limits.max_wait_seconds:
                    raise
                time.sleep(max(error.wait, self._limits.backoff_seconds * 2**attempt))
        return self._attempt(url, headers)

    def _attempt(self, url: str, headers: Mapping[str, str] | None) -> Response:
        seconds_left = self._limits.total_seconds
        try:
            request = self._client.build_request("GET", url, headers=headers)
            for _ in range(MAX_REDIRECTS + 1):
                self._check(request.url)
                self._wait_for_turn(request.url.host)
                started = time.monotonic()
                with ExitStack() as stack:
                    request.extensions["trace"] = stack.enter_context(_cut_off(url, seconds_left))
                    reply = self._client.send(request, stream=True)
                    stack.callback(reply.close)
                    if reply.next_request is None:
                        return self._read(reply)
                seconds_left -= time.monotonic() - started
                request = reply.next_request
        except (httpx.InvalidURL, UnicodeError) as error:
            raise HttpError(message("http.bad_address", url=str(url), why=str(error))) from error
        except httpx.HTTPError as error:
            transient = isinstance(error, httpx.TransportError)
            raise HttpError(
                message("http.no_connection", url=str(url), why=str(error)), transient=transient
            ) from error
        raise HttpError(message("http.redirects", url=str(url), most=MAX_REDIRECTS))

    def _check(self, url: httpx.URL) -> None:
        if url.scheme not in {"http", "https"} or not url.host:
            raise HttpError(message("http.not_http", url=str(url)))
        if self._hosts is not None and url.host not in self._hosts:
            raise HttpError(message("http.other_host", host=url.host))

    def _wait_for_turn(self, host: str) -> None:
        with self._turns:
            now = time.monotonic()
            turn = max(now, self._next_turn.get(host, now))
            self._next_turn[host] = turn + self._limits.interval_seconds
        time.sleep(turn - now)

    def _read(self, reply: httpx.Response) -> Response:
        status = reply.status_code
        if not reply.is_success and status != httpx.codes.NOT_MODIFIED:
            answer = f"{status} {reply.reason_phrase}".rstrip()
            why = message("http.answered", url=str(reply.url), answer=answer)
            wait = _seconds_until(reply.headers.get("retry-after", ""))
            raise HttpError(why, status, status in _TRANSIENT_STATUSES, wait)
        # One layer of gzip grows a read a thousandfold at most; others have no such bound.
        encoding = reply.headers.get("content-encoding", "").lower()
        if "," in encoding or encoding in {"br", "zstd"}:
            raise HttpError(message("http.encoding", url=str(reply.url), encoding=encoding))
        content = bytearray()
        for chunk in reply.iter_bytes():
            content += chunk
            if len(content) > self._limits.max_bytes:
                raise HttpError(
                    message("http.too_large", url=str(reply.url), most=self._limits.max_bytes)
                )
        return Response(str(reply.url), status, reply.headers, bytes(content))


@contextmanager
def _cut_off(url: str, seconds: float) -> Iterator[Callable[[str, dict[str, Any]], None]]:
    """End a request that outlasts `seconds`: a server that drips bytes trips no timeout."""
    sockets: list[socket.socket] = []
    late = threading.Event()

    def cut() -> None:
        late.set()
        for open_socket in sockets:
            with suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)

    def watch(event: str, details: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            # A duplicate, because TLS takes the original over.
            sockets.append(details["return_value"].get_extra_info("socket").dup())
            if late.is_set():
                cut()

    timer = threading.Timer(seconds, cut)
    timer.start()
    try:
        yield watch
    finally:
        timer.cancel()
        for open_socket in sockets:
            open_socket.close()
        if late.is_set():  # even after a quiet end: the body may have been cut short
            raise HttpError(message("http.too_slow", url=str(url)), transient=True)


def _seconds_until(retry_after: str) -> float:
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        moment = parsedate_to_datetime(retry_after)
    except ValueError:
        return 0
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
