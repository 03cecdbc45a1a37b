"""Battleships: place the fleet so that no two ships touch, even at a corner.

A number outside counts the ship pieces of its line. Some pieces and some water may be given.
"""

from .. import twists
from ..answers import Unknowns, marked
from ..genre import Answer, Genre
from ..layout import Layout, Outside
from ..model import Model
from ..puzzle import Puzzle
from ..rules.counts import line_counts
from ..rules.fleet import FLEET_SYMBOLS, place_fleet, usual_fleets


def rules(model: Model, puzzle: Puzzle) -> Unknowns:
    ship = place_fleet(model, puzzle)
    line_counts(model, puzzle, ship)
    return marked(ship)


GENRE = Genre(
    id="battleships",
    name="Battleships",
    titles=(
        "Battleship",
        "Battle Ships",
        "Bimaru",
        "Solitaire Battleships",
        "Yubotu",
        "Schiffe versenken",
        "Battleship Solitaire",
    ),
    cues=(r"ships?\b|fleet", r"touch|adjacent", r"\brows?\b"),
    twists=(
        r"\bsums? of (the )?(numbers|digits|values)|weight",
        r"\bloop\b",
        r"number of (different |distinct )?ships in",
        twists.may_touch("ships"),
        twists.may("ships?", r"(be placed|lie) ((horizontally|vertically),? (or )?)*diagonally"),
        twists.COUNTS_OF_OTHERS,
        twists.DISTANCES,
        r"\bships? [^.,]{0,20}(is|are) (not used|left out|unused)",
    ),
    layout=Layout(symbols=FLEET_SYMBOLS, outside=Outside.COUNT),
    answer=Answer.MARKED,
    usual_key="first-column",
    needs=frozenset({"fleet"}),
    guesses=usual_fleets,
    rules=rules,
)
