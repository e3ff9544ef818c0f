"""`irreduce check`."""

import json
from typing import Annotated

import typer

import reducer
from reducer.cli.options import Bug, with_bug
lazy from reducer.engine import api

_JSON_VERSION = 1
_OUTCOMES = {False: ("The bug does not show", 0), True: ("The bug shows", 1), None: ("Cannot judge", 125)}


@with_bug
def check(
    bug: Bug, as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False
) -> None:
    """Test a file once, and exit as `git bisect run` expects.

    0 where the bug is absent, 1 where it shows, 125 where this compiler cannot judge, 128 for a mistake.
    """
    with reducer.Workers(1) as workers:
        workers.launch(forks=True)
        verdict = api.check(bug.input(), bug.predicates(), workers=workers, **bug.choices())
    outcome, status = _OUTCOMES[verdict.shows]
    summary = {"version": _JSON_VERSION, "shows": verdict.shows, "reason": verdict.reason}
    print(json.dumps(summary, indent=2) if as_json else f"{outcome}: {verdict.reason}")
    raise typer.Exit(status)
