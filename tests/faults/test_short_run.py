import subprocess
import sys

import pytest


@pytest.mark.parametrize("pipeline", ["results", "persons"])
def test_each_kind_of_fault_strikes_and_nothing_is_lost(pipeline):
    command = [sys.executable, "-m", "tests.faults.run", pipeline]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert ": 0" not in run.stdout
