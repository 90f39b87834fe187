"""`brain eval`."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from agent.model.modes import Mode, Strategy
from api.commands.options import DEFAULT_COMPANY, CompanyName, Data, Documents, HomeFolder, Url, UseDemo
from api.commands.target import Target
from graphdb.errors import BrainError


def evaluate(
    file: Annotated[Path | None, Argument(help="One JSON object a line. By default, the golden set.")] = None,
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    kind: Annotated[list[str] | None, Option(help="Only this kind of question; may be repeated.")] = None,
    quick: Annotated[bool, Option("--quick", help="Only the first two questions of each kind.")] = False,
    save: Annotated[list[Path] | None, Option(dir_okay=False, help="Write a .json, .csv or .md report.")] = None,
    today: Annotated[datetime | None, Option(formats=["%Y-%m-%d"], help="Ask as on this day.")] = None,
    planner: Annotated[list[Mode] | None, Option(help="Repeat it to compare.")] = None,
    strategy: Annotated[list[Strategy] | None, Option(help="Repeat it to compare.")] = None,
    model: Annotated[list[str] | None, Option(help="In place of MODEL. Repeat it to compare.")] = None,
    judge: Annotated[bool, Option("--judge", help="Also have JUDGE_MODEL give its opinion.")] = False,
    record: Annotated[Path | None, Option(file_okay=False, help="Keep the sources' and models' replies here.")] = None,
    replay: Annotated[Path | None, Option(file_okay=False, help="Take them from this recording.")] = None,
) -> None:
    """Score the answers to a file of questions. Exits with 3 if any is wrong."""
    from api.evaluating import recorded
    from api.evaluating.contenders import contenders
    from api.evaluating.golden import golden_file
    from api.evaluating.scoring import Scoring
    from companies.aldente.demo import QUESTIONS, QUESTIONS_DAY
    from evaluation.recording import claim_folder

    is_demo_set = demo and not file
    is_local = any([today, planner, strategy, model, record, replay])
    if url and is_local:
        raise BrainError("A server's planner, model, date and sources are its own. Leave out --url.")
    if replay and (record or today or documents or data):
        raise BrainError("A recording has its own date and files. Leave out --record, --today, --documents and --data.")
    if is_demo_set and (url or home or documents or data or today):
        raise BrainError(
            "The demo's questions have their own graph and day. Leave out --url, --home, --documents, --data and "
            "--today."
        )
    target = Target(company, home, demo, url, documents, data)
    deployment = target.deployment_at(demo_scale=1) if is_demo_set else target.deployment()
    day = today.date() if today else QUESTIONS_DAY if is_demo_set else None
    file = file or (QUESTIONS if demo else golden_file(deployment.company))
    if not file:
        raise BrainError("There are no questions. Give a file, add golden.jsonl to the company folder, or use --demo.")
    scoring = Scoring.of(file, kind or [], save or [], quick=quick, judged=judge)
    compared = contenders(planner or [], strategy or [], model or [])
    deployment = deployment.on_day(day) if day else deployment
    # The demo's rows depend on the day, so those of another day get a graph of their own.
    is_apart = bool(record or replay or (day and deployment.demo_scale))
    client = None if is_apart else target.client()
    with ExitStack() as stack:
        if client and not is_local:
            reports = scoring.on_server(client, deployment.settings)
        else:
            if record:
                claim_folder(record)
                stage = stack.enter_context(recorded.recording(deployment, record))
            elif replay:
                stage = stack.enter_context(recorded.replaying(deployment, replay))
            else:
                stage = recorded.Stage(stack.enter_context(deployment.apart()) if is_apart else deployment)
            reports = scoring.in_process(stage, compared, attach=bool(client))
    scoring.show(reports)
    raise Exit(3 if any(report.total.wrong for report in reports.values()) else 0)
