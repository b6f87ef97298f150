"""How `compuerta batch --manifest` scales, as ratios within one run.

    python -m benchmarks.batch cores FOLDER     its PDFs as one manifest, on one core and on two
    python -m benchmarks.batch growth           loading the last hundred of 1,000, to the first

Run it from the checkout, with the `dev` extra, on an idle Linux machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from tests.fictional import fictional_report, meet_pdf

BLOCK = 100


def write_manifest(root: Path, pdfs: list[Path]) -> Path:
    entries = ({"pdf": str(pdf.resolve()), "out_dir": f"csv/{n}"} for n, pdf in enumerate(pdfs))
    manifest = root / "manifest.jsonl"
    manifest.write_text("".join(f"{json.dumps(entry)}\n" for entry in entries))
    return manifest


def run_batch(manifest: Path, *flags: str, cores: list[int]) -> tuple[float, list[float], dict]:
    """The whole process's seconds, the moment at which each document ended, and the summary."""
    root, summary = manifest.parent, manifest.with_name("summary.json")
    command = ["batch", "--manifest", manifest, "--root", root, "--summary-json", summary, *flags]
    environment = os.environ | {"COMPUERTA_HOME": str(root / "home"), "COMPUERTA_DATABASE_URL": ""}
    started = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-m", "compuerta.cli", *command],
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as process:
        ends = [time.monotonic() for line in process.stderr or () if line.split()[1] != b"read"]
    return time.monotonic() - started, ends, json.loads(summary.read_text())


def cores(root: Path, args: argparse.Namespace) -> None:
    manifest = write_manifest(root, sorted(args.folder.glob(args.only)))
    available = sorted(os.sched_getaffinity(0))
    best, summaries = {1: float("inf"), 2: float("inf")}, []
    for count in [1, 2] * args.repeat:
        seconds, _, summary = run_batch(manifest, cores=available[:count])
        best[count] = min(best[count], seconds)
        summaries.append(summary)
    for document in summary["documents"]:
        errors = [i["issue_key"] for i in document["issues"] if i["severity"] == "error"]
        print(f"{document['state']:16} {document['name']:36} {', '.join(errors)}")
    print(summary["state_counts"])
    print("the same summary in every run:", all(other == summary for other in summaries))
    print(f"one core {best[1]:.1f} s, two {best[2]:.1f} s: {best[1] / best[2]:.2f} times faster")


def growth(root: Path, args: argparse.Namespace) -> None:
    pdfs = [root / f"{number}.pdf" for number in range(args.documents)]
    for number, pdf in enumerate(pdfs):
        report = fictional_report(
            f"Copa Bruma {number}",
            date(2023, 1, 1) + timedelta(days=number),
            seed=number,
            swimmers=args.swimmers,
            races=3,
            people=number // 2,  # each roster swims twice, so athletes are both added and found
        )
        pdf.write_bytes(meet_pdf(report))
    seconds, ends, summary = run_batch(
        write_manifest(root, pdfs),
        *("--load", "--competition-scope", "fchmn_local"),
        cores=sorted(os.sched_getaffinity(0)),
    )
    paces = [
        (ends[start + BLOCK - 1] - ends[start]) / (BLOCK - 1)
        for start in range(0, len(ends) - BLOCK + 1, BLOCK)
    ]
    results = sum(document["counts"].get("results", 0) for document in summary["documents"])
    print(f"{summary['state_counts']}, {results:,} results, {seconds:.0f} s")
    print("ms a document, by hundreds:", " ".join(f"{1000 * pace:.0f}" for pace in paces))
    print(f"the last hundred took {paces[-1] / paces[0]:.2f} times as long as the first")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    benchmarks = parser.add_subparsers(required=True)
    by_cores = benchmarks.add_parser("cores")
    by_cores.add_argument("folder", type=Path)
    by_cores.add_argument("--only", metavar="GLOB", default="*.[pP][dD][fF]")
    by_cores.add_argument("--repeat", type=int, default=2, help="the best run of each counts")
    by_cores.set_defaults(run=cores)
    by_growth = benchmarks.add_parser("growth")
    by_growth.add_argument("--documents", type=int, default=1000)
    by_growth.add_argument("--swimmers", type=int, default=40, help="in each meet")
    by_growth.set_defaults(run=growth)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as root:
        args.run(Path(root), args)


if __name__ == "__main__":
    main()
