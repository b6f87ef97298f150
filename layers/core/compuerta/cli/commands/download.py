import argparse
from pathlib import Path

from compuerta.cli import manifests
from compuerta.results.drivers.batch.manifest import Entry
from compuerta.results.drivers.batch.summary import Summary, summary_of, tally
from compuerta.results.drivers.discovery.downloading import download, file_client
from compuerta.results.model.states import State


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--manifest", metavar="M", type=Path, required=True)
    add_download_arguments(parser)
    manifests.add_summary_arguments(parser)


def add_download_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="fetch those on disk again too")
    manifests.add_pause_argument(parser)
    manifests.add_root_argument(parser)


def run(args: argparse.Namespace) -> int:
    summary = download_manifest(args, manifests.open_manifest(args.manifest))
    return manifests.conclude(args, summary, [*failures(summary), tally(summary)])


def download_manifest(args: argparse.Namespace, entries: list[Entry]) -> Summary:
    documents = []
    root = manifests.project_root(args.root)
    with file_client(args.pause) as client:
        for document in download(client, entries, root, args.overwrite):
            documents.append(document)
            manifests.show_progress(
                len(documents), len(entries), document["state"], document["name"]
            )
    documents.sort(key=lambda document: document["line"])
    has_failed = any(document["state"] == State.FAILED for document in documents)
    return summary_of(State.FAILED if has_failed else State.DOWNLOADED, documents)


def failures(summary: Summary) -> list[str]:
    return [f"failed  {d['name']}: {d['message']}" for d in summary["documents"] if "message" in d]
