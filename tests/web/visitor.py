"""Calls an application with the events that an HTTP API would send."""

from typing import NamedTuple
from urllib.parse import urlencode

import lxml.html

from compuerta.local.web_server import http_api_event, reply_body

HOST = "desk.example"
ORIGIN = f"https://{HOST}"


class Answer(NamedTuple):
    status: int
    headers: dict
    cookies: list
    content: bytes

    @property
    def html(self):
        return lxml.html.fromstring(self.content.decode())

    @property
    def text(self):
        return " ".join(self.html.text_content().split())


class Visitor:
    def __init__(self, application, **headers):
        self.application = application
        self.headers = {"host": HOST, "origin": ORIGIN} | headers

    def send(self, method, target, body=b"", **headers):
        sent = {k: v for k, v in (self.headers | headers).items() if v is not None}
        reply = self.application(http_api_event(method, target, sent, body))
        return Answer(reply["statusCode"], reply["headers"], reply["cookies"], reply_body(reply))

    def get(self, target, **headers):
        return self.send("GET", target, **headers)

    def post(self, target, form=(), **headers):
        return self.send("POST", target, urlencode(form, doseq=True).encode(), **headers)
