"""Reasons and errors name options of the command line. On the page, their remedies name its own controls."""

import re

CLAUSE_WITH_OPTION = re.compile(r"(?<=; )[^;]*?--([a-z]+).*?(?=; | \(and \d+ more\)|$)")
REMEDIES = {
    "genre": "choose its genre under Grids",
    "set": "fill that in under Grids",
    **dict.fromkeys(("key", "rows"), "say how the key is taken with Edit as text"),
}
ELSEWHERE = "use `gridkey solve` for it"


def in_page_terms(message: str) -> str:
    return CLAUSE_WITH_OPTION.sub(lambda clause: REMEDIES.get(clause[1], ELSEWHERE), message)
