import subprocess
import sys

import pytest

from tests.faults.run import STORIES


@pytest.mark.parametrize("story", STORIES)
def test_each_kind_of_fault_strikes_and_nothing_is_lost(story):
    command = [sys.executable, "-m", "tests.faults.run", story]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert ": 0" not in run.stdout
