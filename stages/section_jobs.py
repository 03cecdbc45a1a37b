"""What a worker does with one section: it gives the figures their roles, and solves the puzzles among them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from ..diagnostics import Code, Diagnostic, Remedy, diagnose
from ..ocr.marks import Grid
from ..ocr.packing import Packed
from ..parse.prose import GridRef, match_title
from ..parse.roles import Elsewhere, Figure, FigureRole, Verdict, assign_roles
from ..parse.split_lists import PageEnds
from ..report.model import FoundFigure, Report, Result, Role
from ..solve.registry import genre_by_id
from .booklet import nodes_to_box
from .options import Options
from .sections import Task, solve_task

SolveTask = Callable[[Task, Options], list[Result]]
Reviser = Callable[[Task, Options, SolveTask], list[Result]]  # has a section solved as often as it needs


@dataclass(frozen=True)
class Context:
    """What a section needs of its booklet."""

    chosen: Collection[int]
    lost_page: int | None  # the page after it, if that could not be read
    legible: bool  # whether its own page's prose was read
    elsewhere: Elsewhere
    grids: Mapping[GridRef, Packed[Grid]]  # its own
    ends: Mapping[int, PageEnds]  # of the pages before and after theirs


def report_of_failure(task: Task, chosen: Collection[int]) -> Report:
    section = task.section
    unjudged = dict.fromkeys(section.grids, Verdict(FigureRole.PUZZLE, "its heading could not be worked on"))
    page = min({section.page, *(ref.page for ref in section.grids)}.intersection(chosen))
    return Report((replace(task.unreadable(), page=page),), figures=_found_figures(task, unjudged, chosen))


def _found_figures(task: Task, roles: Mapping[GridRef, Verdict], pages: Collection[int]) -> tuple[FoundFigure, ...]:
    return tuple(
        FoundFigure(
            task.source, ref.page, nodes_to_box(task.source_nodes[ref]), roles[ref].role.value, roles[ref].reason
        )
        for ref in task.section.grids
        if ref.page in pages
    )


def _figure(ref: GridRef, context: Context) -> Figure:
    """Its lettering gains the lines overleaf, on which a list of words may go on."""
    grid = context.grids[ref].unpacked()
    if not grid.drawing:
        return Figure(ref, grid)
    before, after = context.ends[ref.page - 1], context.ends[ref.page + 1]
    lettering = replace(grid.drawing.lettering, before=before.foot, after=after.head)
    return Figure(ref, replace(grid, drawing=replace(grid.drawing, lettering=lettering)))


def solve_section(task: Task, options: Options, context: Context, reviser: Reviser | None) -> Report:
    task = replace(task, figures=tuple(_figure(ref, context) for ref in task.section.grids))
    genre = genre_by_id(options.genre) if options.genre else match_title(task.section.title or "")
    roles = assign_roles(task.section, task.figures, genre, context.elsewhere)
    task, solve = replace(task, grids=roles.grids), partial(_solve_in_context, context=context, warning=roles.warning)
    results = reviser(task, options, solve) if reviser else solve(task, options)
    return Report(tuple(results), figures=_found_figures(task, roles.roles, context.chosen))


def _solve_in_context(task: Task, options: Options, context: Context, warning: Diagnostic | None) -> list[Result]:
    """`warning` is about the puzzles' numbers."""
    results = solve_task(task, options)
    if warning:
        results = [r.warned(warning) if r.role is Role.PUZZLE else r for r in results]
    if task.section.credits and not options.genre:
        warning = diagnose(
            Code.POSSIBLE_VARIANT,
            "'{names:' and '}' in its heading was taken for an author; "
            "if it names a variant, the solution does not hold",
            names=task.section.credits,
        )
        results = [r.warned(warning) if r.solution or r.key else r for r in results]
    if context.lost_page:
        template = "page {page} could not be read, and may belong under this heading; check the numbers"
        warning = diagnose(Code.DOUBTFUL_NUMBER, template, page=context.lost_page)
        results = [result.warned(warning) for result in results]
    if not context.legible and not options.key_format:
        results = [_without_key(result) if result.key else result for result in results]
    return results


def _without_key(result: Result) -> Result:
    """The genre's usual format is no safe guess where an Answer paragraph may stand unread."""
    template = "the page's text was not read, so the key's format is not known"
    result = result.without_key(diagnose(Code.UNKNOWN_KEY_FORMAT, template, remedy=Remedy.KEY_OR_NO_GENRE))
    return result.with_cautions(*(each for each in result.cautions if each.code is not Code.USUAL_KEY_FORMAT))
