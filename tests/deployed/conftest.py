import os
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.deployed.sam import NOWHERE, STACKS, Sam


@pytest.fixture(scope="session")
def programs(request):
    return request.config.getoption("--deployed") or pytest.skip("run `make test-deployed`")


@pytest.fixture(scope="session")
def endpoint(programs, tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("ministack")
    settings = {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "MINISTACK_HOST": "127.0.0.1",
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        "TMPDIR": str(folder),
        "https_proxy": NOWHERE,  # its functions can reach nothing but loopback
    }
    command = [programs[1], Path(__file__).with_name("emulator.py")]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log) as server,
    ):
        try:
            while server.poll() is None and not is_listening(port):
                time.sleep(0.1)
            assert server.poll() is None, (folder / "log").read_text()
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def sam(programs, endpoint, tmp_path_factory):
    """Both stacks are built before either is deployed, as the manual has it."""
    sam = Sam(programs[0], tmp_path_factory.mktemp("project"), endpoint)
    for stack in STACKS:
        sam.succeed("build", stack)
    return sam
