"""Whether a file is asked for of a declared report, though the question hardly names one: `a deck on Acme`."""

from collections.abc import Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.delivery import Range
from agent.planner.discourse import Referent
from agent.planner.lattice import Lattice
from agent.planner.names import Names
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome, Plan, ReportRequest
from agent.planner.report_requests import ReportReading
from agent.planner.sentences import Sentences
from agent.planner.triage import Triage
from companies.company import Company


def implied_report(
    company: Company,
    names: Names,
    lattice: Lattice,
    cuts: Sequence[Range],
    otherwise: Outcome,
    referents: Sequence[Referent],
) -> Outcome | None:
    """`otherwise` is what the question means with the words for the file left out."""
    layout = Sentences(lattice, company.schema).layout()
    hinted = [sense.argument for sense in layout.whole.senses(role.REPORT)]
    general = [name for name, report in company.reports.items() if report.declared.general]
    for name in dict.fromkeys([*hinted, *general]):
        report = company.reports[name]
        outcome = Triage(company, names, lattice, layout).report(name, referents, cuts)
        if not isinstance(outcome, ReportRequest | Decline):
            continue
        label = outcome.label if outcome.label in report.parts else next(iter(report.parts))
        places = ReportReading(name, report, lattice, layout, cuts).parts(label)
        with_profile = any(report.parts[label][place].is_the_subject(label) for place in places)
        if isinstance(outcome, Decline):
            if outcome.reason == "unknown_name" and isinstance(otherwise, DocumentQuestion):
                return replace(otherwise, otherwise=outcome)
            is_about_a_name = outcome.reason in ("several", "unknown_name") and isinstance(otherwise, Decline)
            is_meant = is_about_a_name and not places
        elif places:
            is_meant = len(places) > 1 and (name in hinted or not isinstance(otherwise, Plan))
        else:
            is_meant = not outcome.subject or bool(outcome.subject.words)
        if is_meant or (with_profile and len(places) > 1):
            return outcome
    return None
