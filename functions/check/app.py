"""Records a reading, runs the gates, and says whether the document loads, waits or stops."""

from compuerta.platform.database import connect_from_environment
from compuerta.platform.handlers import Json, count, task
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required
from compuerta.results.drivers.step_functions.waiting import next_step, notice_for
from compuerta.results.lifecycle.receive import record_parsed
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.states import State


@task
def handler(event: Json) -> Json:
    with connect_from_environment() as db:
        if "parsed" in event:
            record_parsed(db, event["sha256"], event["parsed"])
        document = check_document(db, S3Store.from_environment(), event["sha256"])
        step = next_step(document)
        notice = notice_for(document, required("COMPUERTA_DESK_URL")) if step == "wait" else ""
    count(DocumentsBlocked=int(document.state == State.REQUIRES_REVIEW))
    reply = {"sha256": document.sha256, "state": document.state, "next": step}
    wait_seconds = int(required("COMPUERTA_WAIT_SECONDS"))
    return reply | {"wait_seconds": wait_seconds} | ({"notice": notice} if notice else {})
