"""The outcome of a check, for a CI server."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..printable import printable

CHANGED = 1  # as an exit status


@dataclass(frozen=True)
class Verdict:
    """On one input. The exit status is 0, CHANGED, or an error's."""

    name: str
    exit_status: int = 0
    lines: tuple[str, ...] = ()
    seconds: float = 0.0


def verdicts_to_junit(verdicts: Sequence[Verdict]) -> bytes:
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name="gridkey check",
        tests=str(len(verdicts)),
        failures=str(sum(verdict.exit_status == CHANGED for verdict in verdicts)),
        errors=str(sum(verdict.exit_status > CHANGED for verdict in verdicts)),
    )
    for verdict in verdicts:
        case = SubElement(
            suite, "testcase", classname="gridkey", name=printable(verdict.name), time=f"{verdict.seconds:.3f}"
        )
        if verdict.exit_status:
            problem = SubElement(case, "failure" if verdict.exit_status == CHANGED else "error")
            problem.set("message", printable(verdict.lines[0]))
            problem.text = "\n".join(map(printable, verdict.lines))
    indent(root)
    data: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return data + b"\n"
