"""`gridkey genres`."""

from argparse import Namespace

from ..solve.registry import all_genres

MODIFIERS = "A genre with number clues also takes a modifier: ID-cipher or ID-off-by-one."


def run(_: Namespace) -> int:
    rows = [("Id", "Name", "Usual key", "Settings (* needed)")]
    for genre in sorted(all_genres(), key=lambda genre: genre.id):
        settings = ", ".join(f"{name}*" if name in genre.needs else name for name in sorted(genre.accepts))
        rows.append((genre.id, genre.name, genre.usual_key, settings))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())
    print(f"\n{MODIFIERS}")
    return 0
