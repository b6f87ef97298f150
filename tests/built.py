"""With `--built`, handlers run as on Lambda: what `sam build` made, under AWS's runtime client.

Each function is a process of the runtime's Python with only its package and its layers on its path.
It gets its events from a stand-in for Lambda's runtime API, and reaches the mock over loopback.
See `make test-built`.
"""

import json
import os
import queue
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from moto.server import ThreadedMotoServer

from compuerta.local.functions import Functions
from compuerta.local.template import read_yaml


class RuntimeApi(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if (event := self.server.events.get()) is not None:
            headers = {
                "Lambda-Runtime-Aws-Request-Id": "request",
                "Content-Type": "application/json",
                "Lambda-Runtime-Invoked-Function-Arn": "arn:aws:lambda:us-east-1:1:function:built",
                "Lambda-Runtime-Deadline-Ms": int((time.time() + 600) * 1000),
            }
            self.answer(200, headers, event)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(202, {}, b"")
        self.server.replies.put((self.path.endswith("/error"), body))

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def lambda_process(python, builds, logical_id, handler, endpoint):
    package = min(builds.glob(f"**/{logical_id}/{handler.split('.')[0]}.py")).parent
    stack = builds / package.relative_to(builds).parts[0]
    function = read_yaml(stack / "template.yaml")["Resources"].get(logical_id, {})
    named = [layer["Ref"] for layer in function.get("Properties", {}).get("Layers", [])]
    layers = [stack / name for name in dict.fromkeys(["CoreLayer", *named])]
    with ThreadingHTTPServer(("127.0.0.1", 0), RuntimeApi) as api:
        api.events, api.replies, turn = queue.Queue(), queue.Queue(), threading.Lock()
        threading.Thread(target=api.serve_forever, args=[0.01], daemon=True).start()
        environment = os.environ | {
            "AWS_ENDPOINT_URL": endpoint,
            "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{api.server_port}",
            "AWS_LAMBDA_FUNCTION_NAME": logical_id,
            "PYTHONPATH": os.pathsep.join(str(layer / "python") for layer in layers),
            "TESSDATA_PREFIX": str(layers[-1] / "tessdata"),  # Lambda unpacks it into /opt
        }

        def invoke(event):
            with turn:
                api.events.put(json.dumps(event).encode())
                failed, reply = api.replies.get(timeout=60)
            if failed:
                raise type(reply["errorType"], (Exception,), {})(reply["errorMessage"])
            return reply

        command = [python, "-m", "awslambdaric", handler]
        with subprocess.Popen(
            command, cwd=package, env=environment, stdout=subprocess.DEVNULL
        ) as process:
            try:
                yield invoke
            finally:
                process.kill()
                api.events.put(None)
                api.shutdown()


@contextmanager
def running_built(python, builds):
    """For as long as this lasts, the laptop runtime invokes the built functions.

    Gives a way to start one that it does not deploy, in this process's present environment.
    """
    builds = Path(builds).resolve()  # a test may change the working folder
    processes, starting = {}, threading.Lock()
    with ExitStack() as held:
        server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
        server.start()
        held.callback(server.stop)
        endpoint = "http://{}:{}".format(*server.get_host_and_port())

        def start(logical_id, handler):
            process = lambda_process(python, builds, logical_id, handler, endpoint)
            return held.enter_context(process)

        def invoke(functions, logical_id, event):
            with starting:
                if (functions, logical_id) not in processes:
                    handler = functions.template.handler(logical_id)[1]
                    processes[functions, logical_id] = start(logical_id, handler)
            return processes[functions, logical_id](event)

        with patch.object(Functions, "invoke", invoke):
            yield start
