"""A federation's site on loopback, and the fictional meets that it publishes."""

import hashlib
import io
import threading
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.fictional import fictional_report, meet_pdf


def meet_report(number, revision=0):
    day = date(2026, 1, 3) + timedelta(days=14 * number)
    seed = 100 * number + revision
    return fictional_report(f"Copa Bruma {number}", day, seed=seed, swimmers=8, races=1)


@cache
def meet(number, revision=0):
    return meet_pdf(meet_report(number, revision))


@cache
def invitation():
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True)
    canvas.drawString(200, 760, "Convocatoria")
    canvas.drawString(60, 700, "El Club Náutico Bruma invita a todos los clubes a su torneo anual.")
    canvas.save()
    return file.getvalue()


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def listing(*links):
    return "".join(f'<p><a href="{link}">Descargar</a>' for link in links).encode()


class Site(ThreadingHTTPServer):
    """`pages` holds, by path, content or a function that gives (status, headers, content)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.answers, self.has_etags = {}, [], True

    def asked(self):
        return [path for path, _ in self.answers]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, content = self.reply(self.server.pages.get(unquote(self.path)))
        self.server.answers.append((unquote(self.path), status))
        with suppress(OSError):
            self.send_response(status)
            for name, value in ({"Content-Length": len(content)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def reply(self, page):
        if page is None:
            return 404, {}, b""
        if callable(page):
            return page()
        etag = f'"{sha256(page)[:16]}"'
        if self.headers["If-None-Match"] == etag:
            return 304, {}, b""
        return 200, {"ETag": etag} if self.server.has_etags else {}, page

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with Site() as serving:
        threading.Thread(target=serving.serve_forever, args=[0.01]).start()
        yield serving
        serving.shutdown()
