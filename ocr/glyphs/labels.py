"""Every name that a glyph can be given."""

import string

DIGITS = tuple(string.digits)
CAPITALS = tuple(string.ascii_uppercase)
SMALL_LETTERS = ("a", "b")

QUESTION = "?"
PLUS = "+"
MINUS = "-"
EQUALS = "="
SLASH = "/"
DIVIDE = "÷"
OPEN_BRACKET = "("
CLOSE_BRACKET = ")"
COMMA = ","
SIGNS = (QUESTION, PLUS, MINUS, EQUALS, SLASH, DIVIDE, OPEN_BRACKET, CLOSE_BRACKET, COMMA)
CROSS = "X"

UP = "↑"
RIGHT = "→"
DOWN = "↓"
LEFT = "←"
ARROWS = (UP, RIGHT, DOWN, LEFT)
DIAGONAL_ARROW = "diagonal-arrow"

RING = "ring"
DISC = "disc"
SQUARE = "square"
FRAME = "frame"
DIAMOND = "diamond"
WAVES = "waves"
STAR = "star"
SHAPES = (RING, DISC, SQUARE, FRAME, DIAMOND, WAVES, STAR)

# Named for the side that is rounded or pointed.
SHIP_NORTH = "ship-north"
SHIP_EAST = "ship-east"
SHIP_SOUTH = "ship-south"
SHIP_WEST = "ship-west"
SHIP_ENDS = (SHIP_NORTH, SHIP_EAST, SHIP_SOUTH, SHIP_WEST)

PAIR = "pair"
DIGIT_ARROW = "digit-arrow"
PICTURE = "picture"
NOISE = "noise"
HANDWRITING = "handwriting"

ALL = (
    *DIGITS,
    *CAPITALS,
    *SMALL_LETTERS,
    *SIGNS,
    *ARROWS,
    DIAGONAL_ARROW,
    *SHAPES,
    *SHIP_ENDS,
    PAIR,
    DIGIT_ARROW,
    PICTURE,
    NOISE,
    HANDWRITING,
)
