"""Seeded damage to a text, for the tests that no input ends in a traceback."""

ODD_PIECES = [
    *"|+-:=.,/\\()[]&#?%^<>_ \t\n\r09aAzZowx",
    "\0",
    "²",
    "٣",
    "ß",
    "İ",
    "\u2028",
    "//",
    "---",
    "9" * 5000,
    "-1",
]


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 1, 3, 20])
        other = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(["", rng.choice(ODD_PIECES), text[other : other + 12]]) + text[end:]
    return text
