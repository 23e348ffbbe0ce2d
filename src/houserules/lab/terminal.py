"""The lab's findings as tables for the terminal."""

import re
from collections.abc import Callable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from houserules.lab.fixing.shapes import Mending
from houserules.lab.report import estimate_in
from houserules.lab.shapes import Example, Report
from houserules.lab.statistics import Estimate
from houserules.lab.study import Study
from houserules.lab.worth import worth_in_words

_GAUGE = 20
_TURN = re.compile(r" (?=\d+\.)")
_OPENING_TURNS = 6
_ENDING_TURNS = 3


class Printer:
    """`printable` cleans the names, which come from files. None is read as Rich markup."""

    def __init__(self, printable: Callable[[str], str]) -> None:
        self._printable = printable

    def study(self, study: Study) -> Iterator[RenderableType]:
        first = next(iter(study.reports.values()))
        yield from self._comparison(study) if study.is_comparison else self._report(first)
        yield self._text(first["method"], "dim")
        for label, report in study.reports.items():
            for warning in report["warnings"]:
                where = f" ({label})" if study.is_comparison else ""
                yield from ("", self._text(f"Warning{where}: {warning['message']}", "yellow"))
                yield self._text(f"For example: {_abridged(warning['example'])}")

    def mending(self, mending: Mending) -> Iterator[RenderableType]:
        yield self._text(mending["conclusion"], "bold")
        for number, fix in enumerate(mending["fixes"], 1):
            score = Estimate(fix["score"], *fix["interval"])
            found = f"White scores {score} in {fix['games']:,} games. {fix.get('caveat', '')}"
            yield from ("", self._text(f"{number}. {fix['description']}"), self._indented(found))
        yield from ("", self._text(mending["method"], "dim"))

    def _report(self, report: Report) -> Iterator[RenderableType]:
        yield from self._heading(report)
        for rows in _details(report):
            yield from ("", self._table(*rows))
        yield ""
        worth = report["worth"]
        if worth["unit"] is not None:
            pieces = ((p["name"], p["games"], worth_in_words(p)) for p in worth["pieces"])
            yield self._table(("Piece", "Games", "Proved worth"), *pieces)
        yield self._text(worth["finding"], "dim")
        for example in report["examples"]:
            yield from ("", self._text(f"{example['title']}:"), self._indented(_abridged(example)))
        yield ""
        if estimate_in(report):
            yield self._text(f"White scores {_score(report)}, with its 95% interval.")
        if report["stronger"]:
            yield self._text(report["stronger"]["finding"])
        yield self._text(report["verdict"], "bold")

    def _comparison(self, study: Study) -> Iterator[RenderableType]:
        if study.swept is None:
            for label, report in study.reports.items():
                yield from self._heading(report, f"{label}: ")
        elif len({report["title"] for report in study.reports.values()}) == 1:
            yield from self._heading(next(iter(study.reports.values())))
        else:
            yield self._text(f"A sweep of {study.swept}", "bold")
        yield from ("", self._table(*_overview(study)), "")
        for label, report in study.reports.items():
            yield self._text(f"{label}: {report['verdict']}")
            if report["stronger"]:
                yield self._indented(report["stronger"]["finding"])
        yield from ("", self._text(study.conclusion, "bold"))

    def _heading(self, report: Report, label: str = "") -> Iterator[Text]:
        yield self._text(label + report["title"], "bold")
        if "description" in report:
            yield self._text(report["description"])

    def _text(self, words: str, style: str = "") -> Text:
        return Text(self._printable(words), style)

    def _indented(self, words: str) -> Padding:
        return Padding.indent(self._text(words, "dim"), 2)

    def _table(self, *rows: Sequence[object]) -> Table:
        made = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for index, heading in enumerate(rows[0]):
            words = self._text(str(heading))
            if index:
                made.add_column(words, justify="right", no_wrap=True)
            else:
                made.add_column(words, overflow="fold")
        for row in rows[1:]:
            made.add_row(*(self._text(str(cell)) for cell in row))
        return made


def _abridged(example: Example) -> str:
    """A long game is cut down to its first and its last turns."""
    turns = _TURN.split(example["moves"])
    if len(turns) > 2 * _OPENING_TURNS:
        turns[_OPENING_TURNS:-_ENDING_TURNS] = "…"
    return " ".join([*turns, example["result"]])


def _details(report: Report) -> Iterator[list[Sequence[object]]]:
    def share(count: int) -> tuple[int, str]:
        return count, f"{count / report['games']:.0%}"

    yield [
        ("Result", "Games", "Share"),
        ("White won", *share(report["white"])),
        ("Drawn", *share(report["draws"])),
        ("Black won", *share(report["black"])),
        ("Unfinished", *share(report["unfinished"])),
    ]
    yield [
        (f"Ending (median {report['medianLength']:g} half-moves)", "Games", "Share"),
        *((ending["label"], *share(ending["games"])) for ending in report["endings"]),
    ]
    if report["influence"]:
        yield [
            ("Made a difference", "Games", "Share", "Half-moves"),
            *((r["name"], *share(r["games"]), r["halfMoves"]) for r in report["influence"]),
        ]


def _overview(study: Study) -> Iterator[Sequence[object]]:
    yield study.swept or "Setup", "+ = - cut", "Length", "White scores", f"0%{'100%':>{_GAUGE - 1}}"
    for label, report in study.reports.items():
        counts = f"{report['white']} {report['draws']} {report['black']} {report['unfinished']}"
        length = f"{report['medianLength']:g}"
        yield label, counts, length, _score(report), _gauge(estimate_in(report))


def _score(report: Report) -> str:
    return str(estimate_in(report) or "no game ended")


def _gauge(estimate: Estimate | None) -> str:
    """The interval as a line, and the score as a dot on it."""
    cells = ["·"] * (_GAUGE + 1)
    cells[_GAUGE // 2] = "|"
    if estimate is not None:
        for cell in range(round(estimate.low * _GAUGE), round(estimate.high * _GAUGE) + 1):
            cells[cell] = "+" if cell == _GAUGE // 2 else "-"
        cells[round(estimate.score * _GAUGE)] = "o"
    return "".join(cells)
