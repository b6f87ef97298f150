"""Sources on loopback that keep the contract, until a test makes them misbehave."""

import json
import threading
from contextlib import contextmanager, suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from compuerta.persons.feeds.sources import Source


class Feed:
    def __init__(self, source, records, xml=False):
        self.source, self.records, self.xml = source, list(records), xml
        self.requests = []
        self.interfere = lambda query: None  # may change the feed, or return a reply of its own

    def select(self, query):
        newer = [r for r in self.records if r["source_date"] > query["updated_after"]]
        newer.sort(key=lambda record: record["source_date"])
        return newer[query["offset"] :][: query["limit"]]

    def reply(self, query):
        self.requests.append(query)
        if reply := self.interfere(query):
            return reply
        page = self.select(query)
        if not self.xml:
            return 200, "application/json", json.dumps(page)
        persons = "".join(
            "<p:person>"
            + "".join(f"<p:{k}>{escape(str(v))}</p:{k}>" for k, v in r.items() if v is not None)
            + "</p:person>"
            for r in page
        )
        return 200, "text/xml", f'<p:pfif xmlns:p="http://zesty.ca/pfif/1.5">{persons}</p:pfif>'


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.feeds = {}
        self.posts = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def add(self, name, records, xml=False):
        source = Source(name, name.title(), f"{name}.example", f"{self.url}/{name}", 0)
        self.feeds[name] = Feed(source, records, xml)
        return self.feeds[name]

    def sources_yml(self):
        return json.dumps({"sources": [vars(feed.source) for feed in self.feeds.values()]}).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = {k: int(v) if v.isdigit() else v for k, v in parse_qsl(address.query)}
        feed = self.server.feeds[address.path.removesuffix("/pfif").strip("/")]
        self.answer(*feed.reply(query))

    def do_POST(self):
        self.server.posts.append(
            (self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        )
        self.answer(200, "application/json", "{}")

    def answer(self, status, media_type, body):
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", f"{media_type}; charset=utf-8")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
