"""The real SAM CLI, in a copy of the project, and kept from reaching AWS.

`python -m tests.deployed.sam PROGRAM FOLDER` builds both stacks there.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from compuerta.ocr.installed import networks_folder

ROOT = Path(__file__).parents[2]
STACKS = {"results": (), "persons": ("--config-env", "persons")}
NOWHERE = "http://127.0.0.1:9"
_SOURCES = ("functions", "infra", "layers", "migrations")


class Sam:
    def __init__(self, program, folder, endpoint=NOWHERE):
        self.program, self.folder = program, Path(folder).resolve()
        shutil.rmtree(self.folder, ignore_errors=True)
        for name in _SOURCES:
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ("template.yaml", "samconfig.toml"):
            shutil.copy(ROOT / name, self.folder)
        # Otherwise it would ask whether it has a newer version.
        (self.folder / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("AWS_")} | {
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": endpoint,
            "RDS_CA_BUNDLE": "file:///dev/null",
            "SAM_CLI_POLL_DELAY": "0.5",
            "SAM_CLI_TELEMETRY": "0",
            "TESSDATA": f"file://{networks_folder()}",
            "__SAM_CLI_APP_DIR": str(self.folder),
            "__SAM_CLI_TELEMETRY_ENDPOINT_URL": NOWHERE,
        }

    def run(self, command, stack, *words):
        """Its exit status, and what it said."""
        done = subprocess.run(
            [self.program, command, *STACKS[stack], *words],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return done.returncode, done.stdout

    def succeed(self, *words):
        status, said = self.run(*words)
        assert status == 0, said


if __name__ == "__main__":
    sam = Sam(*sys.argv[1:])
    for name in STACKS:
        sam.succeed("build", name)
