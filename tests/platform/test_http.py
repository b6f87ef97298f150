import gzip
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from compuerta.platform.http import HttpClient, HttpError, Limits

QUICK = {"backoff_seconds": 0.001}


@pytest.fixture
def server():
    """Answers with `replies` in turn, the last one for ever. A function writes its own reply."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.requests.append((self.path, self.headers))
            reply = site.replies.pop(0) if len(site.replies) > 1 else site.replies[0]
            with suppress(OSError):
                if callable(reply):
                    reply(self.wfile)
                    return
                status, headers, body = reply
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        site.requests, site.url = [], f"http://127.0.0.1:{site.server_port}"
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield site
        site.shutdown()


def get(url, headers=None, allowed_hosts=None, **limits):
    with HttpClient(Limits(**QUICK | limits), allowed_hosts) as client:
        return client.get(url, headers)


def test_follows_redirects_and_ignores_a_proxy_for_loopback(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    server.replies = [(302, {"Location": "/b"}, b""), (200, {"Content-Type": "A/B; c=d"}, b"hola")]
    reply = get(f"{server.url}/a")
    assert (reply.url, reply.content, reply.media_type) == (f"{server.url}/b", b"hola", "a/b")
    assert [path for path, _ in server.requests] == ["/a", "/b"]  # a proxy is sent whole URLs


def test_a_redirect_cannot_leave_the_allowed_hosts(server):
    server.replies = [(302, {"Location": f"http://localhost:{server.server_port}/"}, b"")]
    with pytest.raises(HttpError, match="localhost is not among"):
        get(server.url, allowed_hosts={"127.0.0.1"})
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "url", ["file:///nothing", "ftp://127.0.0.1/", "http://", "http://127.0.0.1:port/"]
)
def test_only_web_addresses_are_fetched(url):
    with pytest.raises(HttpError, match="address"):
        get(url)


def test_endless_redirects_end(server):
    server.replies = [(302, {"Location": "/"}, b"")]
    with pytest.raises(HttpError, match="redirects more than"):
        get(server.url)


def test_a_conditional_request_can_be_told_not_modified(server):
    server.replies = [(304, {"ETag": '"1"'}, b"")]
    reply = get(server.url, {"If-None-Match": '"1"'})
    assert (reply.status, reply.headers["etag"]) == (304, '"1"')
    assert server.requests[0][1]["If-None-Match"] == '"1"'


def test_transient_faults_are_retried_and_others_are_not(server):
    server.replies = [(503, {}, b""), (200, {"Content-Length": "9"}, b"cut"), (404, {}, b"")]
    with pytest.raises(HttpError) as caught:
        get(server.url, attempts=9)
    assert (caught.value.status, caught.value.transient, len(server.requests)) == (404, False, 3)


def test_retry_after_is_honoured_up_to_a_limit(server, monkeypatch):
    pauses = pauses_taken(monkeypatch)
    never = {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}
    server.replies = [(429, {"Retry-After": "7"}, b""), (429, never, b"")]
    with pytest.raises(HttpError) as caught:
        get(server.url, attempts=9)
    assert (max(pauses), caught.value.transient, len(server.requests)) == (7, True, 2)


def pauses_taken(monkeypatch):
    """Only the client's own: other threads sleep too."""
    pauses = []
    clock = SimpleNamespace(**vars(time) | {"sleep": pauses.append})
    monkeypatch.setattr("compuerta.platform.http.time", clock)
    return pauses


def test_size_is_counted_after_decompression(server):
    server.replies = [(200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(100_000)))]
    assert len(get(server.url).content) == 100_000
    with pytest.raises(HttpError, match="larger than 10,000 bytes"):
        get(server.url, max_bytes=10_000)


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_dripping_server_is_cut_off(server, start):
    def drip(file):
        file.write(start)
        while True:
            file.write(b"x")
            time.sleep(0.01)

    server.replies = [drip]
    with pytest.raises(HttpError, match="too long"):
        get(server.url, total_seconds=0.2, attempts=1)


def test_threads_take_turns_at_one_host(server, monkeypatch):
    pauses = pauses_taken(monkeypatch)
    server.replies = [(200, {}, b"")]
    with HttpClient(Limits(interval_seconds=1000)) as client, ThreadPoolExecutor(3) as pool:
        list(pool.map(client.get, [server.url] * 3))
    assert sorted(round(pause / 1000) for pause in pauses) == [0, 1, 2]
