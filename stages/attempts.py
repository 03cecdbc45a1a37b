"""Solves a drawing whose marks or settings may be read in more than one way.

A unique solution does not prove a reading, so one is accepted only if no other likely reading gives another. Another
reading or a guessed setting may rescue a puzzle without a solution, but never one with several: that may have lost a
clue, and a wrong repair could then leave just one solution, a wrong one. A drawn solution may choose among
readings and settings that each have one solution.
"""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..diagnostics import Code, Diagnostic, Remedy, diagnose
from ..parse.puzzles.drawn_settings import merge_settings
from ..parse.puzzles.notes import Choice
from ..parse.puzzles.obscured import ODD_MARKS, Obscured
from ..parse.puzzles.reader import GridReader, Reading
from ..report.model import Doubt
from ..solve.genre import Answer, Genre
from ..solve.layers.two_signs import sign_of
from ..solve.outcome import Outcome, Status
from ..solve.puzzle import Clue, Puzzle, Settings
from ..solve.registry import genre_by_id
from ..solve.rival_readings import RivalReadings
from ..solve.settings import settings_to_texts
from ..solve.solver import solve
from ..solve.unseen import completions
from ..solve.validate import problems

# Likelihoods relative to the first reading.
RIVAL = 0.03  # a reading this likely stands against a first reading that has a solution
REPAIR = 0.002  # a reading this likely may replace a first reading that has none
DOUBTFUL = 0.1  # a glyph with such a second reading is reported
MOST_READINGS = 96

Overrides = dict[Hashable, str]  # the option taken for each choice that differs from the first reading


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    outcome: Outcome = Outcome(Status.UNREADABLE)
    problems: tuple[Diagnostic, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    key_problem: Diagnostic | None = None
    obscured: Obscured = Obscured()

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def solved(self) -> bool:
        return self.status is Status.SOLVED

    @property
    def has_solutions(self) -> bool:
        return self.status in (Status.SOLVED, Status.MULTIPLE)

    def refused(self, *faults: Diagnostic) -> "Attempt":
        """Doubts and the key's problem stay, since they still hold once the user has corrected the grid."""
        return replace(self, outcome=Outcome(Status.UNREADABLE), problems=faults, warnings=())

    def warned(self, *warnings: Diagnostic) -> "Attempt":
        return replace(self, warnings=(*self.warnings, *warnings))


Witness = Callable[[Attempt], bool]  # whether the booklet draws the solution of this solved attempt


def attempt_puzzle(puzzle: Puzzle, timeout: float) -> Attempt:
    if faults := problems(puzzle):
        return Attempt(puzzle).refused(*faults)
    return Attempt(puzzle, solve(puzzle, timeout, explain=False))


def attempt_drawing(
    reader: GridReader,
    genre: Genre,
    stated: Settings,
    presumed: Settings,
    timeout: float,
    is_drawn: Witness | None = None,
) -> Attempt:
    """`stated` is said of this very grid. `presumed` is said of its section, and may not hold for an example."""
    attempt = _attempt_settings(reader, genre, stated, presumed, time.monotonic() + timeout, is_drawn)
    if attempt.solved and not reader.drawing.typeset and _is_left_empty(attempt):
        return attempt.refused(diagnose(Code.UNREADABLE_CLUE, "as read, it is solved by leaving every cell empty"))
    places, causes = attempt.obscured.places, attempt.obscured.causes
    if places and attempt.solved:
        template = "{places} could not be read; no clue there could give another solution"
        return attempt.warned(diagnose(Code.OBSCURED_CLUE, template, places=places))
    if places and attempt.status is Status.UNREADABLE:
        # Whoever mends the other faults must learn of these places too.
        return replace(attempt, problems=tuple(dict.fromkeys((*attempt.problems, *causes))))
    may_lack_a_clue = places and attempt.status in (Status.MULTIPLE, Status.UNSOLVABLE)
    return attempt.refused(*causes) if may_lack_a_clue else attempt


def _attempt_settings(
    reader: GridReader, genre: Genre, stated: Settings, presumed: Settings, deadline: float, is_drawn: Witness | None
) -> Attempt:
    stated = genre.heeded(stated)
    settings = merge_settings(stated, genre.heeded(presumed))
    first = _attempt_readings(reader, settings, deadline, is_drawn)
    if first.status is Status.TIMEOUT or _has_all_needed(stated, genre):
        return first
    agrees_with_booklet = first.solved and is_drawn(first) if is_drawn else first.has_solutions
    if agrees_with_booklet:
        return first

    bare = replace(first.puzzle, settings=stated)
    guesses = dict.fromkeys(genre.heeded(merge_settings(stated, guess)) for guess in genre.guesses(bare))
    others = [_attempt_readings(reader, guess, deadline, is_drawn) for guess in guesses if guess != settings]
    solved = [other for other in others if other.solved]
    if is_drawn and (drawn := next(filter(is_drawn, solved), None)):
        return _with_settings_told(drawn, "{settings} was inferred: it gives the drawn solution")
    if first.has_solutions:
        return first
    if not _likeliest_guess_solves(others):
        no_guess_is_readable = others and all(other.status is Status.UNREADABLE for other in others)
        # Then their fault says more than that a setting is missing.
        return others[0] if no_guess_is_readable and not _has_all_needed(settings, genre) else first
    if len({other.outcome.solutions[0].tokens for other in solved}) > 1:
        template, texts = "it solves with {settings: and with }", list(map(_settings_text, solved))
        return first.refused(diagnose(Code.MISSING_SETTING, template, settings=texts, remedy=Remedy.CHOOSE_SETTING))
    template = "{settings} was inferred: of the usual settings, only this gives a unique solution"
    return _with_settings_told(solved[0], template)


def _has_all_needed(settings: Settings, genre: Genre) -> bool:
    return all(getattr(settings, name) for name in genre.needs)


def _likeliest_guess_solves(guessed: Sequence[Attempt]) -> bool:
    """Whether all were decided, and the first that has solutions has only one."""
    likeliest = next((attempt for attempt in guessed if attempt.has_solutions), None)
    return likeliest is not None and likeliest.solved and all(each.status is not Status.TIMEOUT for each in guessed)


def _with_settings_told(attempt: Attempt, template: str) -> Attempt:
    return attempt.warned(diagnose(Code.INFERRED_SETTING, template, settings=_settings_text(attempt)))


def _settings_text(attempt: Attempt) -> str:
    return " ".join(map("=".join, settings_to_texts(attempt.puzzle.settings).items()))


def _attempt_each(readings: Sequence[Reading], deadline: float) -> Iterator[Attempt]:
    """Each is solved only when it is asked for."""
    completed = [[] if each.problems else completions(each.puzzle, each.obscured.unseen) or [] for each in readings]
    solver = RivalReadings([puzzle for puzzles in completed for puzzle in puzzles], deadline)
    for reading, puzzles in zip(readings, completed, strict=True):
        if reading.problems:
            faults = dict.fromkeys((*reading.problems, *reading.obscured.causes))
            yield Attempt(reading.puzzle, key_problem=reading.key_problem).refused(*faults)
            continue
        attempt = _attempt_completions(reading, puzzles, solver)
        attempt = replace(
            attempt, warnings=reading.warnings, key_problem=reading.key_problem, obscured=reading.obscured
        )
        if attempt.solved and _is_filled_in(attempt):
            attempt = attempt.refused(
                diagnose(Code.ALREADY_FILLED_IN, "the grid is already filled in, as a printed solution is")
            )
        yield attempt


def _attempt_rivals(
    reader: GridReader, settings: Settings, rivals: Sequence[Overrides], deadline: float
) -> Iterator[tuple[Overrides, Attempt]]:
    readings = [reader.read(settings, overrides) for overrides in rivals]
    return zip(rivals, _attempt_each(readings, deadline), strict=True)


def _attempt_completions(reading: Reading, puzzles: Sequence[Puzzle], solver: RivalReadings) -> Attempt:
    """Solved only if all that the obscured places may hold leaves one and the same solution."""
    puzzle = reading.puzzle
    if not puzzles:
        return Attempt(puzzle).refused(*reading.obscured.causes, *problems(puzzle))
    found = Attempt(puzzle, Outcome(Status.UNSOLVABLE, exhausted=True))
    for each in puzzles:
        attempt = Attempt(each, solver.solve(each))
        if attempt.status in (Status.MULTIPLE, Status.TIMEOUT):
            return replace(attempt, puzzle=puzzle)
        if found.solved and _contradicts(attempt, found):
            return Attempt(puzzle, Outcome(Status.MULTIPLE, found.outcome.solutions + attempt.outcome.solutions))
        found = attempt if attempt.solved and not found.solved else found
    return found


def _is_left_empty(attempt: Attempt) -> bool:
    """No puzzle is set so, but one that has lost all its trees, say, has just that solution."""
    return all(token == "." for row in attempt.outcome.solutions[0].tokens for token in row)


def _is_filled_in(attempt: Attempt) -> bool:
    """Whether every cell that the answer fills was given."""
    puzzle, tokens = attempt.puzzle, attempt.outcome.solutions[0].tokens
    genre = genre_by_id(puzzle.genre)
    if genre.answer is Answer.REGIONS and genre.notation.has_letters:
        return len(puzzle.clues) == len(puzzle.cells)
    if genre.answer not in (Answer.VALUES, Answer.MARKED, Answer.MAGNETS):
        return False
    answered = [cell for cell in puzzle.cells if tokens[cell.row][cell.col] != "."]
    if genre.answer is Answer.VALUES:
        return bool(answered) and all(_shows(puzzle.clues.get(cell), tokens[cell.row][cell.col]) for cell in answered)
    return bool(answered) and all(puzzle.clues.get(cell, Clue()).symbol for cell in answered)


def _shows(clue: Clue | None, token: str) -> bool:
    return clue is not None and token in (sign_of(clue), clue.letter, *map(str, clue.numbers))


def _attempt_readings(reader: GridReader, settings: Settings, deadline: float, is_drawn: Witness | None) -> Attempt:
    reading = reader.read(settings)
    first = replace(next(_attempt_each([reading], deadline)), doubts=_doubts(reading.choices, {}))
    if first.status is Status.TIMEOUT or not reading.choices:
        return first
    if first.status is Status.MULTIPLE:
        return (_drawn_rival(reader, settings, reading.choices, deadline, is_drawn) if is_drawn else None) or first
    rivals = _rivals_to_try(first, reading.choices)
    if rivals is None:
        return first.refused(diagnose(Code.AMBIGUOUS_READING, "too many glyphs are in doubt"))

    taken: Overrides = {}
    best = first

    def attempts() -> Iterator[tuple[Overrides, Attempt]]:
        yield from _attempt_rivals(reader, settings, rivals, deadline)
        if not first.solved and best.solved:  # by now the loop below has seen all of those
            untried = [each for each in _rivals_of_repair(taken, reading.choices) if each not in rivals]
            yield from _attempt_rivals(reader, settings, untried, deadline)

    for overrides, rival in attempts():
        if rival.status is Status.TIMEOUT:
            return replace(first, outcome=rival.outcome)
        may_have_lost_a_clue = rival.status is Status.MULTIPLE and ODD_MARKS not in overrides
        if not best.solved:
            if may_have_lost_a_clue:
                return first
            if rival.solved:
                taken, best = overrides, rival
        elif is_drawn and rival.solved and is_drawn(rival) != is_drawn(best):
            if is_drawn(rival):
                taken, best = overrides, rival
        elif _contradicts(rival, best) or (may_have_lost_a_clue and best.obscured.places):
            differing = next(each for each in reading.choices if overrides.get(each.key) != taken.get(each.key))
            return first.refused(_both_solve(differing))
    return _with_repairs_told(best, reading.choices, taken) if taken else first


def _rivals_to_try(first: Attempt, choices: Sequence[Choice]) -> list[Overrides] | None:
    """Likeliest first; None if there are too many."""
    if first.obscured.places and not first.solved:
        # Where a clue may be missing, the others no longer check an unlikely repair.
        choices = [choice for choice in choices if choice.key == ODD_MARKS or choice.options[1][1] >= RIVAL]
    rivals = None if first.solved else _combinations(choices, REPAIR)
    if rivals is None:
        rivals = _combinations(choices, RIVAL)
    return None if rivals is None else [overrides for overrides in rivals if not _mixes_repairs(overrides)]


def _rivals_of_repair(repair: Overrides, choices: Sequence[Choice]) -> list[Overrides]:
    """A repaired reading must stand against one more change, as a first reading does, however unlikely the two are."""
    others = [choice for choice in choices if choice.key not in repair]
    changed = [{**repair, each.key: name} for each in others for name, chance in each.options[1:] if chance >= RIVAL]
    return [overrides for overrides in changed if not _mixes_repairs(overrides)]


def _mixes_repairs(overrides: Overrides) -> bool:
    """Two repairs of different kinds would make anything solve."""
    return ODD_MARKS in overrides and len(overrides) > 1


def _contradicts(rival: Attempt, solved: Attempt) -> bool:
    return rival.solved and _answer(rival) != _answer(solved)


def _drawn_rival(
    reader: GridReader, settings: Settings, choices: Sequence[Choice], deadline: float, is_drawn: Witness
) -> Attempt | None:
    """Only a drawn solution can vouch for another reading of a puzzle that has several solutions."""
    for overrides, attempt in _attempt_rivals(reader, settings, _combinations(choices, REPAIR) or [], deadline):
        if attempt.solved and is_drawn(attempt):
            return _with_repairs_told(attempt, choices, overrides)
    return None


def _with_repairs_told(attempt: Attempt, choices: Sequence[Choice], overrides: Overrides) -> Attempt:
    doubts = _doubts(choices, overrides)
    of_glyph = "{place} looks like {seen}, but only {taken} gives a solution, so that was taken"
    of_marks = "the {marks} were read as '{taken}', since only that gives a solution"
    repairs = [
        diagnose(Code.REPAIRED_READING, of_glyph, place=doubt.place, seen=doubt.seen, taken=doubt.other)
        for doubt in doubts
        if doubt.repaired
    ]
    repairs += [
        diagnose(Code.REPAIRED_READING, of_marks, marks=choice.key, taken=overrides[choice.key])
        for choice in choices
        if choice.place is None and choice.key in overrides
    ]
    return replace(attempt, doubts=doubts).warned(*repairs)


def _answer(attempt: Attempt) -> object:
    return attempt.outcome.solutions[0].tokens, attempt.puzzle.key_marks


def _both_solve(choice: Choice) -> Diagnostic:
    options = [name for name, _ in choice.options[:3]]
    if choice.place:
        template = "{place} may be {options: or }, and both readings have a solution"
        return diagnose(Code.AMBIGUOUS_READING, template, place=choice.place, options=options)
    template = "the {marks} may be read {options: or }, and both readings have a solution"
    return diagnose(Code.AMBIGUOUS_READING, template, marks=choice.key, options=options)


def _combinations(choices: Sequence[Choice], least: float) -> list[Overrides] | None:
    """Every other way to choose that is at least so likely, likeliest first; None if there are too many."""
    ways: list[tuple[float, Overrides]] = [(1, {})]
    for choice in choices:
        ways += [
            (likelihood * chance, {**overrides, choice.key: name})
            for likelihood, overrides in ways
            for name, chance in choice.options[1:]
            if likelihood * chance >= least
        ]
        if len(ways) > MOST_READINGS:
            return None
    return [overrides for _, overrides in sorted(ways[1:], key=lambda way: -way[0])]


def _doubts(choices: Sequence[Choice], overrides: Overrides) -> tuple[Doubt, ...]:
    return tuple(
        Doubt(
            choice.place, choice.options[0][0], overrides.get(choice.key, choice.options[1][0]), choice.key in overrides
        )
        for choice in choices
        if choice.place and (choice.key in overrides or choice.options[1][1] >= DOUBTFUL)
    )
