"""Insights or coaching as the answer to a question."""

from dataclasses import replace
from typing import NamedTuple

from agent.answer import Status
from agent.insights.board import board_of, board_with_report
from agent.insights.coach import CoachingSession
from agent.insights.look import Look
from agent.insights.people import NobodyError
from agent.planner.outcomes import InsightsRequest
from agent.reports import markdown
from agent.reports.model import Report
from agent.suggestions import MOST_SUGGESTIONS
from agent.wording.markdown import escaped, sentence
from store.history import History


class Told(NamedTuple):
    blocks: list[str]
    status: Status
    suggestions: list[str]
    label: str | None = None
    reading: str | None = None
    report: Report | None = None


def tell_insights(request: InsightsRequest, look: Look, history: History | None, *, as_file: bool) -> Told:
    if request.person is None:
        return _briefed(look, history, as_file)
    coach = look.declared.coach
    label = coach.person.partition(".")[0] if coach else None
    try:
        session = CoachingSession(look, request.person)
    except NobodyError as error:
        questions = [look.say("coach_question", person) for person in error.people]
        return Told([escaped(str(error))], error.status, questions, label)
    report, coaching = session.report(), session.coaching
    body = [] if as_file else markdown.body(replace(report, figures=()), look.words)
    return Told(
        [*markdown.opening(report, look.words), *body, *markdown.closing(report, look.words)],
        "answered",
        [question for action in coaching.actions for question in action.follow_ups][:MOST_SUGGESTIONS],
        label,
        sentence(look.say("read_coach", coaching.person)),
        report,
    )


def _briefed(look: Look, history: History | None, as_file: bool) -> Told:
    """A chat gets each card in a paragraph; the rows are in the file, or a follow-up away."""
    board, report = board_with_report(look, history) if as_file else (board_of(look, history), None)
    paragraphs = [
        f"**{escaped(card.title)}.** {escaped(' '.join([card.headline, *card.gaps]))} *{escaped(card.definition)}*"
        for card in board.cards
    ]
    return Told(
        [escaped(board.lead), *([] if as_file else paragraphs)],
        "answered" if look.declared.cards else "not_available",
        [card.follow_ups[0] for card in board.cards if card.follow_ups][:MOST_SUGGESTIONS],
        reading=sentence(look.say("read_board")),
        report=report,
    )
