"""Planning a question, clause by clause."""

from dataclasses import dataclass, replace
from datetime import date

from agent.insights.asking import insights_request
from agent.language import CODES, load_grammar
from agent.planner import senses as role
from agent.planner.cases import supposed_case
from agent.planner.delivery import Delivery, FileRequest, Range, file_request, may_ask_for_a_file
from agent.planner.discourse import Referent, Turn, referents_of
from agent.planner.draft import Draft, UnplacedError
from agent.planner.implied_reports import implied_report
from agent.planner.items import Setting
from agent.planner.lattice import Lattice, Reader
from agent.planner.names import Names
from agent.planner.outcomes import Decline, InsightsRequest, Outcome, Plan, ReportRequest
from agent.planner.scenarios import scenario_in
from agent.planner.sentences import Sentences
from agent.planner.strangers import points_at_nobody
from agent.planner.suppositions import check_nothing_is_supposed
from agent.planner.triage import Triage
from agent.planner.usage import load_usage
from agent.promoted import Promoted
from companies.company import Company
from cypher.plan import Selection

MOST_CLAUSES = 8


@dataclass(frozen=True)
class Planned:
    outcome: Outcome
    code: str
    corrections: dict[str, str]
    turn: Turn
    delivery: Delivery | None = None
    question: str = ""
    """What was asked, without the words that ask for a file."""


class Planner:
    def __init__(self, company: Company, reader: Reader, names: Names) -> None:
        self._company, self._reader, self._names = company, reader, names
        self._promoted = Promoted(company)

    def read(self, text: str, today: date) -> Lattice:
        return self._reader.read(text, self._reader.language_of(text), self._names, today)

    def plan(self, question: str, today: date, previous: Planned | None = None) -> Planned:
        code = self._reader.language_of(question, previous.code if previous else CODES[0])
        lattice = self._reader.read(question, code, self._names, today)
        if may_ask_for_a_file(question) and (file := file_request(lattice.question, code, _long_names(lattice))):
            planned = replace(self._for_a_file(file, lattice, today, previous), delivery=file.delivery)
        else:
            planned = replace(self._planned(lattice, today, previous), question=question)
        return (
            self._with_its_subject(planned, planned.outcome) if isinstance(planned.outcome, ReportRequest) else planned
        )

    def _with_its_subject(self, planned: Planned, request: ReportRequest) -> Planned:
        """A later `they` is the report's subject."""
        if request.subject and request.label:
            subject = Referent(Selection(request.label, (request.subject,)), named=True)
            planned = replace(planned, turn=Turn(referents=[subject]))
        is_a_deck = not planned.delivery and self._company.reports[request.report].is_a_deck
        return replace(planned, delivery=Delivery("html")) if is_a_deck else planned

    def _for_a_file(self, file: FileRequest, whole: Lattice, today: date, previous: Planned | None) -> Planned:
        if not file.rest:
            return previous or Planned(Decline("no_content"), file.code, {}, Turn())
        code = self._reader.language_of(file.rest, file.code)
        rest = self._reader.read(file.rest, code, self._names, today)
        planned = replace(self._planned(rest, today, previous), question=file.rest)
        is_declared = isinstance(planned.outcome, ReportRequest | InsightsRequest)
        if is_declared or getattr(planned.outcome, "reason", "") in ("harm", "change"):
            return planned
        whole = whole if whole.code == code else self._reader.read(whole.question, code, self._names, today)
        referents = previous.turn.referents if previous else []
        implied = implied_report(self._company, self._names, whole, file.cuts, planned.outcome, referents)
        return replace(planned, outcome=implied, corrections=whole.corrections) if implied else planned

    def _planned(self, lattice: Lattice, today: date, previous: Planned | None) -> Planned:
        code = lattice.code
        if query := self._promoted.query(lattice, today, follows=previous is not None):
            return Planned(Plan((query,)), code, lattice.corrections, Turn(lost=True))
        if asked := insights_request(lattice, self._company.insights.coach):
            return Planned(*asked, {}, Turn(lost=True))
        names = self._names
        setting = Setting(self._company, load_grammar(code), today, names.years, load_usage(code), names.variant)
        scenario = scenario_in(lattice, setting)
        if isinstance(scenario, Plan | ReportRequest | Decline):
            return Planned(scenario, code, lattice.corrections, _turn_after(scenario))
        layout = Sentences(lattice, self._company.schema).layout()
        triage = Triage(self._company, self._names, lattice, layout)
        earlier = previous.turn if previous else Turn()
        if outcome := triage.before_planning(earlier.referents):
            corrections = lattice.corrections if isinstance(outcome, ReportRequest) else {}
            return Planned(outcome, code, corrections, Turn(lost=True))
        draft = Draft(lattice, setting, earlier)
        try:
            if triage.points_to_documents() or len(layout.clauses) > MOST_CLAUSES:
                raise UnplacedError([span.text for clause in layout.clauses for span in clause.unknown])
            check_nothing_is_supposed(lattice, layout.whole, scenario)
            outcome = draft.plan(layout)
        except UnplacedError as error:
            # A follow-up must not silently attach to a question before the one that failed.
            case = supposed_case(lattice, layout.whole, self._company)
            corrections = lattice.corrections if case else {}
            return Planned(case or triage.after_failing(error.words), code, corrections, Turn(lost=True))
        if isinstance(outcome, Plan) and points_at_nobody(layout, draft.turn):
            outcome = triage.stranger() or outcome
        if isinstance(outcome, Decline) and outcome.reason == "vague":
            outcome = supposed_case(lattice, layout.whole, self._company) or triage.stranger() or outcome
        return Planned(outcome, code, lattice.corrections, draft.turn)


def _turn_after(scenario: Outcome) -> Turn:
    """A later `those` is what a portion was taken of."""
    return Turn(referents=list(referents_of(scenario.queries[0]))) if isinstance(scenario, Plan) else Turn()


def _long_names(lattice: Lattice) -> list[Range]:
    """Excel Foods is no spreadsheet."""
    long = (span for span in lattice.spans if span.end - span.start > 1)
    return [lattice.range_of(span) for span in long if span.has(role.NAME, role.ADJECTIVE)]
