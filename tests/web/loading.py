"""Loads a report through the gates and an approval, without the state machine."""

from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import Origin, receive_folder
from compuerta.results.lifecycle.state import check_document


def load_directly(db, store, report, scope="fchmn_local"):
    sha256 = receive_folder(db, store, report, Origin("folder", scope=scope)).sha256
    check_document(db, store, sha256)
    approve(db, store, sha256, "ana")
    assert load_document(db, store, sha256).state == "loaded"
    return sha256
