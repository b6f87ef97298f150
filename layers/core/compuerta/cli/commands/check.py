import argparse
from datetime import UTC, datetime
from pathlib import Path

from compuerta.cli import manifests
from compuerta.cli.commands import batch, download, scrape
from compuerta.cli.output import as_json
from compuerta.results.drivers.batch.summary import Summary, tally
from compuerta.results.model.states import State

_EVIDENCE = Path("backend/data/raw/manifests")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    scrape.add_discovery_arguments(parser)
    download.add_download_arguments(parser)
    batch.add_validation_arguments(parser)
    manifests.add_label_arguments(parser)
    parser.add_argument(
        "--manifest", metavar="M", type=Path, help=f"to write (default: a new one in {_EVIDENCE})"
    )
    for step in ("download", "batch"):
        parser.add_argument(
            f"--{step}-summary-json", metavar="F", type=Path, help="default: beside the manifest"
        )
    manifests.add_summary_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.manifest is None:
        folder = manifests.project_root(args.root) / _EVIDENCE
        args.manifest = folder / f"check-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.jsonl"
    entries = scrape.write_manifest(args)
    if not entries:
        summary = scrape.discovery_summary(args, entries)
        return manifests.conclude(args, summary, [tally(summary)])
    downloaded = download.download_manifest(args, entries)
    download_path = _keep(downloaded, args.download_summary_json, args.manifest, "download")
    validated = batch.validate_manifest(args, entries)
    batch_path = _keep(validated, args.batch_summary_json, args.manifest, "batch")
    summary = {
        "state": State.FAILED if downloaded["state"] == State.FAILED else validated["state"],
        "discovered_documents": len(entries),
        "download_state_counts": downloaded["state_counts"],
        "state_counts": validated["state_counts"],
        "manifest": str(args.manifest),
        "download_summary": download_path,
        "batch_summary": batch_path,
    }
    if not args.json:
        batch.say_troubles(validated)
    lines = [*download.failures(downloaded), tally(summary), f"Summary: {batch_path}"]
    return manifests.conclude(args, summary, lines)


def _keep(summary: Summary, chosen: Path | None, manifest: Path, step: str) -> str:
    path = chosen or manifest.with_name(f"{manifest.stem}.{step}.json")
    manifests.save(path, as_json(summary).encode())
    return str(path)
