"""Loads a report through the gates and an approval, without the state machine."""

from compuerta.results.checking import check_document
from compuerta.results.loading.load import load_document
from compuerta.results.receiving import Origin, receive_folder
from compuerta.results.review import approve


def load_directly(db, store, report, scope="fchmn_local"):
    sha256 = receive_folder(db, store, report, Origin("folder", scope=scope)).sha256
    check_document(db, store, sha256)
    approve(db, store, sha256, "ana")
    assert load_document(db, store, sha256).state == "loaded"
    return sha256
