"""Questions that a template claims word for word."""

from collections.abc import Iterator

from agent.planner import senses as role
from agent.planner.lattice import Lattice
from agent.planner.outcomes import Plan
from agent.planner.tokens import fold
from companies.company import Company
from cypher.plan import Selection, TemplateCall
from cypher.templates import KEY


def wording_of(question: str) -> str:
    """The same for questions that differ only in case, accents, spacing or their last mark."""
    return " ".join(fold(question).split()).rstrip("?!. ")


class Promoted:
    def __init__(self, company: Company) -> None:
        self._templates = {
            wording_of(question): template
            for template in company.templates.values()
            for question in template.header.questions
        }

    def plan(self, lattice: Lattice) -> Plan | None:
        """None too if the name in the place of `{key}` could be read in several ways."""
        if not self._templates:
            return None
        template = self._templates.get(wording_of(lattice.question))
        if template and not template.takes_keys:
            return Plan((TemplateCall(template.name, Selection(template.header.subject)),))
        calls = set(self._about_a_name(lattice))
        return Plan(tuple(calls)) if len(calls) == 1 else None

    def _about_a_name(self, lattice: Lattice) -> Iterator[TemplateCall]:
        question, tokens = lattice.question, lattice.tokens
        for span in lattice.spans:
            for sense in span.senses:
                if sense.role == role.NAME and not sense.argument.several:
                    around = question[: tokens[span.start].start] + KEY + question[tokens[span.end - 1].end :]
                    template = self._templates.get(wording_of(around))
                    if template and template.header.subject == sense.label:
                        yield TemplateCall(template.name, Selection(template.header.subject, sense.conditions))
