#!/bin/sh
# Installs a program that `make` needs, unless it is there: postgresql, ocr or chromium.
set -eu

has() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

can_use_apt() {
    has apt-get && { [ "$(id -u)" = 0 ] || { has sudo && sudo -v; }; }
}

from_apt() {
    echo "Installing the system package $* with apt"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

has_postgresql() { .venv/bin/python -m compuerta.local.postgres_programs >/dev/null; }

install_postgresql() {
    has_postgresql && return
    # conda-forge needs no privileges. Root prefers apt: the server's user may not reach .venv.
    if [ "$(id -u)" != 0 ] || ! has apt-get; then
        for conda in micromamba mamba conda; do
            if has $conda; then
                echo "Installing PostgreSQL from conda-forge into .venv/postgresql with $conda"
                $conda create --yes --quiet --prefix "$PWD/.venv/postgresql" \
                    --override-channels --channel conda-forge "postgresql>=15" && return
                echo "That failed; trying the system's packages"
                break
            fi
        done
    fi
    if has brew; then
        echo "Installing PostgreSQL with Homebrew"
        brew install postgresql@17
    elif can_use_apt; then
        from_apt postgresql
    elif has dnf; then
        echo "Installing the system package postgresql-server with dnf"
        as_root dnf install -y postgresql-server
    fi
    has_postgresql || {
        echo "Install PostgreSQL 15 or later, or micromamba so that make can, and run make again." >&2
        exit 1
    }
}

has_ocr() { .venv/bin/python -m compuerta.ocr.installed; }

# Tesseract comes in its binding's wheel. Its trained networks come from a system package.
install_ocr() {
    has_ocr && return
    languages="eng spa por deu fra rus"
    .venv/bin/pip install --quiet --requirement layers/ocr/requirements.txt
    if has_ocr; then
        return
    elif can_use_apt; then
        from_apt $(printf 'tesseract-ocr-%s ' $languages)
    elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "Installing Tesseract from conda-forge into .venv/tesseract"
        $conda create --yes --quiet --prefix "$PWD/.venv/tesseract" \
            --override-channels --channel conda-forge tesseract
    elif has brew; then
        brew install tesseract-lang
    elif has dnf; then
        as_root dnf install -y $(printf 'tesseract-langpack-%s ' $languages)
    fi
    has_ocr || {
        echo "To read scans, install Tesseract's data for $languages, or micromamba so that make can." >&2
        exit 1
    }
}

install_chromium() {
    if has chromium || has chromium-browser || has google-chrome; then return; fi
    if can_use_apt; then from_apt chromium; else echo "No Chromium: the browser tests will skip."; fi
}

"install_$1"
