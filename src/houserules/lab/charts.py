"""The HTML report's charts. They are plain elements, so they scale, print and read aloud."""

from collections.abc import Mapping, Sequence
from html import escape

from houserules.lab.shapes import Figures, PieceWorth
from houserules.lab.statistics import FAIR_RANGE, Estimate
from houserules.lab.worth import worth_in_words


def scores(estimates: Mapping[str, Estimate | None]) -> str:
    """Each score as a dot on its interval, over the range that counts as fair."""
    fair = f'<i class="fair" style="{_span(*FAIR_RANGE)}"></i>'
    rows = []
    for label, estimate in estimates.items():
        marks = _dot_on_interval(estimate.score, estimate.low, estimate.high) if estimate else ""
        gauge = f'<div class="gauge">{fair}{marks}</div>'
        rows.append(_row(label, gauge, str(estimate or "no game ended")))
    axis = '<div class="axis"><span>0%</span><span>50%</span><span>100%</span></div>'
    return f'<table class="chart">{"".join(rows)}<tr><td></td><td>{axis}</td></tr></table>'


def outcomes(figures: Figures) -> str:
    counts = {
        "white": ("White won", figures["white"]),
        "draws": ("Drawn", figures["draws"]),
        "black": ("Black won", figures["black"]),
        "unfinished": ("Unfinished", figures["unfinished"]),
    }
    parts = [f'<i class="{key}" style="flex:{count}"></i>' for key, (_, count) in counts.items()]
    legend = [
        f'<li><i class="{key}"></i>{label} {count}</li>' for key, (label, count) in counts.items()
    ]
    return f'<div class="stack">{"".join(parts)}</div><ul class="legend">{"".join(legend)}</ul>'


def lengths(figures: Figures) -> str:
    bands = figures["lengths"]
    tallest = max(band["games"] for band in bands)
    columns = [
        f'<i style="height:{band["games"] / tallest:.1%}" '
        f'title="{band["shortest"]} to {band["longest"]}: {band["games"]}"></i>'
        for band in bands
    ]
    median = f"median {figures['medianLength']:g}"
    return (
        f'<div class="columns" role="img" aria-label="Lengths, {median}">{"".join(columns)}</div>'
        f'<div class="axis"><span>1</span><span>{median}</span>'
        f"<span>{bands[-1]['longest']}</span></div>"
    )


def shares(counts: Sequence[tuple[str, int, str]], total: int) -> str:
    """A bar for each label, count and remark."""
    rows = [
        _row(
            label,
            f'<div class="bar"><i style="width:{count / total:.1%}"></i></div>',
            f"{count / total:.0%}{remark}",
        )
        for label, count, remark in counts
    ]
    return f'<table class="chart">{"".join(rows)}</table>'


def worths(pieces: Sequence[PieceWorth]) -> str:
    """Each worth as a dot on its interval, on a scale that has a mark at 0."""
    ends = [0, *(end for piece in pieces for end in piece["interval"] or ())]
    least, width = min(ends), max(ends) - min(ends)
    rows = []
    for piece in pieces:
        drawing = ""
        if piece["worth"] is not None and piece["interval"]:
            values = (0, piece["worth"], *piece["interval"])
            zero, *marks = ((value - least) / width for value in values)
            zero_mark = f'<i class="zero" style="left:{zero:.1%}"></i>'
            drawing = f'<div class="gauge">{zero_mark}{_dot_on_interval(*marks)}</div>'
        rows.append(_row(piece["name"], drawing, worth_in_words(piece)))
    return f'<table class="chart">{"".join(rows)}</table>'


def _dot_on_interval(value: float, low: float, high: float) -> str:
    return (
        f'<i class="interval" style="{_span(low, high)}"></i>'
        f'<i class="dot" style="left:{value:.1%}"></i>'
    )


def _row(label: str, drawing: str, figure: str) -> str:
    return f'<tr><th scope="row">{escape(label)}</th><td>{drawing}</td><td>{figure}</td></tr>'


def _span(start: float, end: float) -> str:
    return f"left:{start:.1%};width:{end - start:.1%}"
