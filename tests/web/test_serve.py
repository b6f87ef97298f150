"""The loopback server, and `compuerta serve` as a process."""

import http.client
import signal
import subprocess
import sys
import time

import httpx
import pytest

from compuerta.local.web_server import WebServer, serving
from tests.fictional import meet_pdf


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "rebound.example"}, 421),
        ({"Content-Length": str(10**10)}, 413),
        ({"Content-Length": "-1"}, 411),
    ],
)
def test_only_a_sound_request_for_loopback_reaches_the_handler(headers, status):
    with serving(lambda _: {"statusCode": 200}) as url:
        connection = http.client.HTTPConnection(url.removeprefix("http://"))
        connection.request("POST", "/", headers=headers)

        assert connection.getresponse().status == status
        connection.close()


def test_a_busy_port_is_wrong_usage(compuerta):
    with WebServer(0) as taken:
        status, _, errors = compuerta("serve", "--port", taken.server_port)

    assert (taken.server_address[0], status) == ("127.0.0.1", 2)
    assert "Choose another" in errors


def test_serve_shows_what_is_put_in_the_drop_folder_and_stops_cleanly(database_url, home):
    command = [sys.executable, "-m", "compuerta.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            (home / "drop" / "copa.pdf").write_bytes(meet_pdf())
            deadline = time.monotonic() + 60
            while "Listo para aprobar" not in httpx.get(url, trust_env=False).text:
                assert time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            server.send_signal(signal.SIGTERM)

        assert server.wait(30) == 0
    assert f"{url}/documents/" in (home / "functions.log").read_text()  # the notice's link
