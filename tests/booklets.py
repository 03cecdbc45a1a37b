"""Small booklets of our own for tests of the whole pipeline."""

from fixtures.puzzles import load_specimen
from fixtures.typeset import Entry, Style, typeset_booklet

# A grid fills a page, so a grouped heading runs over several.
CARDS = Style(paper=(460, 330), pitch=36, grid_stays_with_rules=False)


def typeset_cards(path):
    """Page 1 has the heading of puzzles 1-3 and 2-4 their grids; page 5 has the heading of puzzle 4, and 6 its grid."""
    towers, masyu = load_specimen("skyscrapers"), load_specimen("masyu")
    return typeset_booklet([Entry(towers, (towers,) * 3), Entry(masyu, (masyu,))], 0, path, style=CARDS)


def typeset_page(path, genre="skyscrapers"):
    return typeset_booklet([Entry(None, (load_specimen(genre),))], 0, path, style=Style(paper=(460, 460), pitch=28))


def keys_of(report):
    return [(result.page, result.number, result.role, result.genre, result.key) for result in report.puzzles]
