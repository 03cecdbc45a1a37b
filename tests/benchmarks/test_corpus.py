import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "corpus.py"


@pytest.mark.parametrize(("stored", "status"), [(["1 2", "2 1"], 0), (["2 1", "1 2"], 1)])
def test_the_benchmark_fails_on_a_stored_solution_that_is_not_one(tmp_path, stored, status):
    record = {"id": "tiny", "genre": "skyscrapers", "left": [["2"], []], "solution": stored}
    (tmp_path / "skyscrapers.jsonl").write_text(json.dumps(record))

    run = subprocess.run([sys.executable, SCRIPT, tmp_path], capture_output=True, text=True, check=False)

    assert run.returncode == status
    assert run.stdout.splitlines()[1].split()[:5] == ["skyscrapers", "1", "1", "0", str(status)]
    assert ("tiny" in run.stderr) == bool(status)
