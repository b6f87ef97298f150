"""What every story needs once its fault has struck."""

import time
from contextlib import suppress

import psycopg

from compuerta.platform import aws
from compuerta.platform.database import connect


def reconnect(url):
    for _ in range(1000):
        with suppress(psycopg.OperationalError):
            db = connect(url)
            db.execute("SELECT")
            return db
        time.sleep(0.02)
    raise AssertionError("PostgreSQL did not come back")


def executions(machine):
    listed = aws.step_functions().list_executions(stateMachineArn=machine)["executions"]
    return [execution["executionArn"] for execution in listed]


def is_parked(execution):
    """Whether it waits for a task token, which the fault may have lost."""
    history = aws.step_functions().get_execution_history(executionArn=execution)["events"]
    return history[-1]["type"] == "TaskSubmitted"
