"""Times gridkey, with its uniqueness proof, against puzzlekit, which gives none, on the genres that both have.

    pip install puzzlekit==0.3.4
    python benchmarks/solver_ratio.py FOLDER [--only masyu,cave] [--every 5]

Each puzzle goes to both in turn, on one thread each. Prints the median CPU times of each genre and their ratio.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import puzzlekit
from corpus import selected_records
from corpus_format import record_to_entry

from gridkey.solve.solver import solve

TARGET_MEAN = 0.5
TARGET_WORST = 1.0
RIVAL_OPTIONS = {"num_workers": 1, "time_limit_sec": 10.0}

RIVAL_NAMES = {
    **{name: name for name in ("akari", "cave", "hitori", "kuromasu", "lits", "masyu", "nurikabe", "shikaku")},
    **{name: name for name in ("slitherlink", "snake", "yajilin")},
    "battleships": "battleship",
    "domino-search": "dominos",
    "easy-as": "abc_end_view",
    "magnets": "magnetic",
    "simple-loop": "simple_loop",
    "skyscrapers": "skyscraper",
    "star-battle": "starbattle",
    "tents": "tent",
    "yin-yang": "yin_yang",
}

Record = dict[str, Any]


def record_to_rival_text(record: Record) -> str:
    """The size and settings, then each side's clues, then the cells or the regions."""
    size = [len(record["solution"]), len(record["solution"][0].split())]
    lines = [" ".join(map(str, size + _header_settings(record)))]
    for side in ("top", "bottom", "left", "right"):
        if side in record:
            for depth in range(2 if record["genre"] == "magnets" else 1):
                lines.append(" ".join(clues[depth] if clues else "." for clues in record[side]))
    lines += record.get("cells") or record["regions"]
    return "\n".join(lines).translate(str.maketrans(".T#", "-xx")).lower()


def _header_settings(record: Record) -> list[Any]:
    settings = record.get("settings", {})
    match record["genre"]:
        case "battleships":
            ships = Counter(map(int, settings["fleet"].split(",")))
            return [ships[length] for length in range(1, max(ships) + 1)]
        case "easy-as":
            return [settings["letters"][-1]]
        case "skyscrapers":
            return [len(record["solution"])]
        case "star-battle":
            return [settings["stars"]]
    return []


def solve_with_rival(record: Record) -> None:
    text = record_to_rival_text(record)
    result = puzzlekit.solve(text, RIVAL_NAMES[record["genre"]], solver_options=dict(RIVAL_OPTIONS))
    if result.solution_data["status"] == "Infeasible":
        print(f"puzzlekit finds no solution to {record['genre']} {record['id']}", file=sys.stderr)


def milliseconds(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return 1000 * (time.process_time() - started)


def both_times(record: Record) -> tuple[float, float]:
    puzzle = record_to_entry(record).puzzle
    return milliseconds(partial(solve, puzzle, explain=False)), milliseconds(partial(solve_with_rival, record))


def main() -> int:
    ratios = []
    genres = {genre: records for genre, records in selected_records(__doc__).items() if genre in RIVAL_NAMES}
    print(f"{'genre':<16}{'gridkey ms':>14}{'puzzlekit ms':>14}{'ratio':>8}")
    for genre, records in genres.items():
        both_times(records[0])  # so that neither is charged for its imports
        ours, theirs = map(statistics.median, zip(*map(both_times, records), strict=True))
        ratios.append(ours / theirs)
        print(f"{genre:<16}{ours:>14.1f}{theirs:>14.1f}{ours / theirs:>8.2f}", flush=True)
    if not ratios:
        sys.exit("puzzlekit has none of those genres")
    mean = statistics.geometric_mean(ratios)
    print(f"geometric mean {mean:.2f} (target {TARGET_MEAN}), worst {max(ratios):.2f} (target {TARGET_WORST})")
    return 0 if mean <= TARGET_MEAN and max(ratios) <= TARGET_WORST else 1


if __name__ == "__main__":
    sys.exit(main())
