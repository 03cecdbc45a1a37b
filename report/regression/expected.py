"""The expected file beside an input; docs/regression-checks.md describes it."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from ...errors import InputError
from ...solve.outcome import Status
from ...solve.text import PuzzleFile, decode_text, write_puzzle
from ..model import Result

FORMAT = 1
SUFFIX = ".expected.json"
REMEDY = "mend it, or delete it and record it again with --update"


@dataclass(frozen=True)
class Entry:
    """What must stay the same about one puzzle. Messages may be reworded, so they are left out."""

    page: int
    number: str | None
    role: str
    genre: str | None
    status: str
    key: str | None
    grid: tuple[str, ...]  # the lines of its puzzle file
    solution: tuple[str, ...]


@dataclass(frozen=True)
class Expected:
    origin: str = ""  # free text: where the input came from
    options: tuple[str, ...] = ()  # as on the command line
    puzzles: tuple[Entry, ...] = ()


def result_to_entry(result: Result) -> Entry:
    grid = write_puzzle(PuzzleFile(result.puzzle)).splitlines() if result.puzzle else []
    rows = result.solution.tokens if result.solution and result.status is Status.SOLVED else ()
    return Entry(
        result.page,
        result.number,
        result.role.value,
        result.genre,
        result.status.value,
        result.key,
        tuple(grid),
        tuple(" ".join(row) for row in rows),
    )


def write_expected(expected: Expected) -> bytes:
    text = json.dumps({"format": FORMAT, **asdict(expected)}, indent=2, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")


def read_expected(data: bytes) -> Expected:
    try:
        document = json.loads(decode_text(data))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno}: this is not JSON; {REMEDY}") from None
    except (RecursionError, ValueError):
        raise InputError(f"this is not an expected file; {REMEDY}") from None
    if _field(document, "format", int) != FORMAT:
        raise InputError(f"this gridkey reads format {FORMAT}, not {document['format']}; update gridkey")
    entries = tuple(map(_read_entry, _field(document, "puzzles", list, [])))
    return Expected(_field(document, "origin", str, ""), _texts(document, "options"), entries)


def _read_entry(entry: object) -> Entry:
    return Entry(
        _field(entry, "page", int),
        _field(entry, "number", str | None),
        _field(entry, "role", str),
        _field(entry, "genre", str | None),
        _field(entry, "status", str),
        _field(entry, "key", str | None),
        _texts(entry, "grid"),
        _texts(entry, "solution"),
    )


def _field(holder: object, name: str, kind: Any, default: object = None) -> Any:
    value = holder.get(name, default) if isinstance(holder, dict) else None
    if not isinstance(value, kind):
        raise InputError(f'"{name}" is missing or of the wrong kind; {REMEDY}')
    return value


def _texts(holder: object, name: str) -> tuple[str, ...]:
    return tuple(_field({name: item}, name, str) for item in _field(holder, name, list, []))
