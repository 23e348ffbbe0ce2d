"""A study as one HTML file, which runs no script and loads nothing."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files

from houserules.lab import charts
from houserules.lab.report import estimate_in
from houserules.lab.shapes import Example, Report
from houserules.lab.study import Study

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_SCORE_HEADING = "<h3>White's score, with its 95% interval</h3>"


def write_html(study: Study) -> str:
    reports = study.reports
    if not study.is_comparison:
        (report,) = reports.values()
        title, body = report["title"], list(_sections(report))
    else:
        title = " against ".join(reports) if study.swept is None else f"A sweep of {study.swept}"
        body = [
            f'<p class="verdict">{escape(study.conclusion)}</p>',
            _SCORE_HEADING,
            charts.scores({label: estimate_in(report) for label, report in reports.items()}),
        ]
        for label, report in reports.items():
            heading = label if study.swept is None else f"{study.swept} = {label}"
            body += [f"<h2>{escape(heading)}</h2>", f"<p><b>{escape(report['title'])}</b></p>"]
            body += _sections(report)
    if study.is_stopped:
        body.insert(0, '<p class="warning">The run was stopped. These are the games so far.</p>')
    style = (files(__package__) / "report.css").read_text(encoding="utf-8")
    top = f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n<h1>{escape(title)}</h1>"
    return "\n".join([_HEAD + top, *body, "</html>\n"])


def _sections(report: Report) -> Iterator[str]:
    games = report["games"]
    if "description" in report:
        yield f"<p>{escape(report['description'])}</p>"
    yield f'<p class="verdict">{escape(report["verdict"])}</p>'
    scores, stronger = {"White scores": estimate_in(report)}, report["stronger"]
    if stronger:
        scores["In stronger play"] = estimate_in(stronger)
        yield f"<p>{escape(stronger['finding'])}</p>"
    yield f'<p class="quiet">{escape(report["method"])} The seed was {report["seed"]}.</p>'
    for warning in report["warnings"]:
        game = _game("An example game", warning["example"])
        yield f'<div class="warning"><p>{escape(warning["message"])}</p>{game}</div>'
    yield _SCORE_HEADING + charts.scores(scores)
    yield "<h3>Results</h3>" + charts.outcomes(report)
    yield "<h3>Length in half-moves</h3>" + charts.lengths(report)
    endings = [(ending["label"], ending["games"], "") for ending in report["endings"]]
    yield "<h3>How the games ended</h3>" + charts.shares(endings, games)
    if report["influence"]:
        influence = [
            (rule["name"], rule["games"], f", {rule['halfMoves'] / games:.1f} moves a game")
            for rule in report["influence"]
        ]
        yield "<h3>Games in which each rule made a difference</h3>"
        yield charts.shares(influence, games)
    yield "<h3>What the pieces proved to be worth</h3>"
    if report["worth"]["unit"] is not None:
        yield charts.worths(report["worth"]["pieces"])
    yield f'<p class="quiet">{escape(report["worth"]["finding"])}</p>'
    yield "<h3>Example games</h3>"
    for example in report["examples"]:
        yield _game(f"{example['title']}. {example['result']}", example)
    yield "<h3>The rules</h3>" + "".join(f"<p>{escape(rule)}</p>" for rule in report["rules"])


def _game(title: str, example: Example) -> str:
    pgn = escape(example["pgn"])
    return f"<details><summary>{escape(title)}</summary><pre>{pgn}</pre></details>"
