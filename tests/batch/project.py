"""A user's project folder, with manifests in it."""

import json

import pytest

from tests.discovery.site import meet


class Project:
    def __init__(self, root, compuerta):
        self.root, self.compuerta = root, compuerta

    def pdf(self, name, content=None, **fields):
        """Writes a PDF, and gives its manifest entry. A number stands for that fictional meet."""
        (self.root / f"{name}.pdf").write_bytes(meet(name) if content is None else content)
        return {"pdf": f"{name}.pdf", "out_dir": f"csv/{name}"} | fields

    def manifest(self, *lines):
        path = self.root / "manifest.jsonl"
        path.write_bytes(manifest_of(*lines))
        return path

    def entries(self, name="manifest.jsonl"):
        return [json.loads(line) for line in (self.root / name).read_text().splitlines()]

    def run(self, *words):
        """The exit status and the summary."""
        status, output, errors = self.compuerta(*words, "--json")
        assert output, errors
        return status, json.loads(output)

    def batch(self, lines, *flags):
        return self.run("batch", "--manifest", self.manifest(*lines), *flags)


def manifest_of(*lines):
    return "".join(f"{json.dumps(x) if isinstance(x, dict) else x}\n" for x in lines).encode()


def states(summary):
    return [document["state"] for document in summary["documents"]]


def first_issues(summary):
    """The key of each document's first blocking finding."""
    blocking = (
        [issue["issue_key"] for issue in document["issues"] if issue["severity"] == "error"]
        for document in summary["documents"]
    )
    return [keys[0] if keys else None for keys in blocking]


@pytest.fixture
def project(tmp_path, monkeypatch, compuerta):
    root = tmp_path / "project"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Project(root, compuerta)
