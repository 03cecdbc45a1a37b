"""From the arguments to the files to read and the options to read them with."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from ..pipeline import Options
from ..solve.keys import parse_key_format
from ..solve.registry import genre_by_id
from ..solve.settings import parse_settings

# Files named on the command line are recognised by content; these only choose among those of a folder.
PAGE_SUFFIXES = frozenset({".pdf", ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".tif", ".tiff"})


def arguments_to_options(arguments: Namespace) -> Options:
    """Raises UsageError for a wrong option before any file is opened."""
    if arguments.key:
        parse_key_format(arguments.key)
    return Options(
        genre=genre_by_id(arguments.genre).id if arguments.genre else None,
        settings=parse_settings(arguments.settings),
        pages=arguments.pages,
        password=arguments.password,
        timeout=arguments.timeout,
        key_format=arguments.key,
        rows=tuple(row - 1 for row in arguments.rows or ()),
        columns=tuple(column - 1 for column in arguments.columns or ()),
        debug=arguments.debug,
        jobs=arguments.jobs,
    )


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in PAGE_SUFFIXES and path.is_file())


def expand_folders(names: Iterable[str]) -> list[Path]:
    return [path for name in map(Path, names) for path in (files_in(name) if name.is_dir() else [name])]
