from pathlib import Path

import pytest

from gridkey.cli import main

TOWERS = "genre: skyscrapers\nkey: contents\nkey rows: 1\n\n3 | . . . |\n  | . 3 . |\n  | . . . |\n"


@pytest.fixture
def gridkey(capsys, tmp_path, monkeypatch):
    """Runs a command in a folder that holds towers.txt, and gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    Path("towers.txt").write_text(TOWERS)

    def run(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return run
