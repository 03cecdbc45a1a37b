"""Draw our own puzzles in seeded random styles, read them back, and count right, missed and wrong grids."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import fields
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from fixtures.puzzles import genre_ids
from fixtures.read_back import Verdict, first_seed, read_back
from fixtures.typeset import random_style


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", metavar="GENRE", help="default: all")
    parser.add_argument("--seeds", type=int, default=3, metavar="N", help="styles for each genre (default: 3)")
    parser.add_argument("--first", type=int, metavar="SEED", help="start here (default: other seeds for each genre)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save each failing PDF here, with its style")
    parser.add_argument("--examples", action="store_true", help="leave out the larger puzzles")
    options = parser.parse_args()
    options.genres = [genre for word in options.genres for genre in word.split(",")] or genre_ids()
    if unknown := set(options.genres) - set(genre_ids()):
        parser.error(f"fixtures/puzzles has no {', '.join(sorted(unknown))}; it has {', '.join(genre_ids())}")
    return options


def keep(path: Path, seed: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, folder)
    style = random_style(seed)
    text = "".join(f"{field.name}: {getattr(style, field.name)}\n" for field in fields(style))
    (folder / f"{path.stem}.style").write_text(text, encoding="utf-8")


def try_genre(genre: str, options: argparse.Namespace, folder: Path) -> Counter[Verdict]:
    tally: Counter[Verdict] = Counter()
    first = first_seed(genre) if options.first is None else options.first
    for seed in range(first, first + options.seeds):
        path = folder / f"{genre}-{seed}.pdf"
        findings = read_back(genre, seed, path, large=not options.examples)
        tally.update(finding.verdict for finding in findings)
        faults = [finding for finding in findings if finding.verdict is not Verdict.RIGHT]
        for fault in faults:
            print(f"  {fault.verdict} {path.stem} {fault.role}: {fault.reason}")
        if faults and options.keep:
            keep(path, seed, options.keep)
    return tally


def summary(name: str, tally: Counter[Verdict]) -> str:
    return f"{name:30}" + "".join(f"{tally[verdict]:5} {verdict}" for verdict in Verdict)


def main() -> int:
    options = parse_arguments()
    total: Counter[Verdict] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for genre in options.genres:
            tally = try_genre(genre, options, Path(folder))
            print(summary(genre, tally), flush=True)
            total += tally
    print(summary("all", total))
    return int(total[Verdict.WRONG] > 0)


if __name__ == "__main__":
    sys.exit(main())
