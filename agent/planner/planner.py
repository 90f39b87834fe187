"""Planning a question, clause by clause."""

from dataclasses import dataclass
from datetime import date

from agent.language import CODES, load_grammar
from agent.planner.cases import supposed_case
from agent.planner.discourse import Turn
from agent.planner.draft import Draft, UnplacedError
from agent.planner.items import Setting
from agent.planner.lattice import Lattice, Reader
from agent.planner.names import Names
from agent.planner.outcomes import Decline, Outcome, Plan
from agent.planner.sentences import Sentences
from agent.planner.triage import Triage
from agent.promoted import Promoted
from companies.company import Company

MOST_CLAUSES = 8


@dataclass(frozen=True)
class Planned:
    outcome: Outcome
    code: str
    corrections: dict[str, str]
    turn: Turn


class Planner:
    def __init__(self, company: Company, reader: Reader, names: Names) -> None:
        self._company, self._reader, self._names = company, reader, names
        self._promoted = Promoted(company)

    def read(self, text: str, today: date) -> Lattice:
        return self._reader.read(text, self._reader.language_of(text), self._names, today)

    def plan(self, question: str, today: date, previous: Planned | None = None) -> Planned:
        code = self._reader.language_of(question, previous.code if previous else CODES[0])
        lattice = self._reader.read(question, code, self._names, today)
        if query := self._promoted.query(lattice, today, follows=previous is not None):
            return Planned(Plan((query,)), code, lattice.corrections, Turn())
        layout = Sentences(lattice, self._company.schema).layout()
        triage = Triage(self._company, self._names, lattice, layout)
        earlier = previous.turn if previous else Turn()
        if outcome := triage.before_planning():
            return Planned(outcome, code, {}, Turn())
        draft = Draft(lattice, Setting(self._company, load_grammar(code), today), earlier)
        try:
            if triage.points_to_documents() or len(layout.clauses) > MOST_CLAUSES:
                raise UnplacedError([span.text for clause in layout.clauses for span in clause.unknown])
            outcome = draft.plan(layout)
        except UnplacedError as error:
            # A follow-up must not silently attach to a question before the one that failed.
            case = supposed_case(lattice, layout.whole, self._company)
            return Planned(case or triage.after_failing(error.words), code, lattice.corrections if case else {}, Turn())
        if isinstance(outcome, Decline) and outcome.reason == "vague":
            outcome = supposed_case(lattice, layout.whole, self._company) or triage.stranger() or outcome
        return Planned(outcome, code, lattice.corrections, draft.turn)
