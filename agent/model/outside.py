"""Answers from outside the company, for a question that was declined and is not about it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, ValidationError

from agent.answer import Answer, Status
from agent.areas import area_of_label
from agent.language import CODES
from agent.model.client import Models
from agent.model.errors import ModelError
from agent.model.prose import any_of, load_prose
from agent.model.terms import Term, terms_of
from agent.model.web import Hit, WebSearch
from agent.planner import senses as role
from agent.planner.dates import YEARS
from agent.planner.lattice import Lattice
from agent.planner.stretch import WH
from agent.planner.tokens import PLAIN, fold
from agent.runs.trace import Trace
from agent.wording.markdown import escaped
from agent.wording.words import Words

LONGEST_ANSWER, LONGEST_SNIPPET = 1500, 400
# In digits.
LONG_NUMBER = 4
COMPANY_ROLES = (role.NOUN, role.ABSENT, role.TEMPLATE, role.REPORT, "document", "harm")

INSTRUCTIONS = (
    "An employee asked the assistant of their company the question in the user's message, which is JSON. "
    'Set "about" to "company" if it could concern that company, its people, rules, partners or records; '
    'to "world" only if it is public knowledge, the same whoever asks; otherwise to "unclear". '
    'Set "needs_web" if the answer changes with time or you do not know it. '
    'For "world", put a short answer in "answer", as plain text in the language of the question.'
)


class _Opinion(BaseModel):
    about: Literal["company", "world", "unclear"]
    needs_web: bool
    answer: str


@dataclass(frozen=True)
class Outside:
    """One question. No earlier turn and no record is sent anywhere."""

    models: Models
    lattice: Lattice
    words: Words
    deadline: float
    trace: Trace

    def answer(self, declined: Answer, follows_on: bool) -> Answer:
        """The decline stands unless a route applies."""
        web, question = self.models.web, self.lattice.question
        searches = any_of(phrase for code in CODES for phrase in load_prose(code).searches)
        query, asks_for_search = re.subn(rf"\b{searches}\b[:,]?", "", question, flags=re.I)
        query = " ".join(query.split())
        if web and asks_for_search:
            if not self._gives_away():
                return self._searched(web, query) if PLAIN.words(query) else declined
            self.trace.flag("web_search_withheld")
            return declined.model_copy(update={"answer": f"{declined.answer}\n\n{self.words.say('web_withheld')}"})
        if asks_for_search or declined.status == "not_found":
            return declined
        if self._gives_away() or self._speaks_of_records() or (follows_on and self._has_any("pointers")):
            return declined
        opinion = self._opinion()
        if not opinion or opinion.about != "world":
            return declined
        if web and (opinion.needs_web or not self.models.general_knowledge):
            return self._searched(web, query)
        return declined if opinion.needs_web else self._known(opinion.answer) or declined

    def _gives_away(self) -> bool:
        """Whether it holds a name or value of the graph, what may be a key or amount, or a word for the company."""
        senses = (sense for span in self.lattice.spans for sense in span.senses)
        return (
            any(isinstance(sense.argument, role.Fits) or sense.role == role.GENERIC for sense in senses)
            or any(map(_may_be_of_a_record, terms_of(self.lattice.question, self.words.code)))
            or self._has_any("insiders")
            or self._names_the_company(self.lattice.question)
        )

    def _speaks_of_records(self) -> bool:
        """Whether it names a kind of record, or has a word that can only be the company's."""
        spans = [span for span in self.lattice.spans if not span.has(*WH)]
        return any(span.has(*COMPANY_ROLES) or all(sense.label for sense in span.senses) for span in spans)

    def _has_any(self, kind: Literal["insiders", "pointers"]) -> bool:
        # "I" is an article in Italian, "US" a country, and "è" no "e".
        said = {fold(word) for word in re.findall(r"\w+", self.lattice.question) if word not in ("US", "è", "È")}
        codes = CODES if self.words.code == CODES[0] else (self.words.code,)
        return any(fold(word) in said for code in codes for word in getattr(load_prose(code), kind))

    def _names_the_company(self, text: str) -> bool:
        generic = {word for phrase in self.words.vocabulary.generic for word in PLAIN.words(phrase)}
        name = PLAIN.words(self.words.company.schema.company)
        return "".join([word for word in name if word not in generic] or name) in "".join(PLAIN.words(text))

    def _opinion(self) -> _Opinion | None:
        if not self.models.planner:
            return None
        asked = json.dumps({"question": self.lattice.question}, ensure_ascii=False)
        messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": asked}]
        try:
            with self.trace.step("outside"):
                schema = _Opinion.model_json_schema()
                reply = self.models.planner.complete(messages, schema=schema, deadline=self.deadline, trace=self.trace)
            return _Opinion.model_validate(reply.data)
        except (ModelError, ValidationError):
            return None

    def _known(self, text: str) -> Answer | None:
        if not text.strip() or len(text) > LONGEST_ANSWER or self._names_the_company(text):
            return None
        return self._reply("general_knowledge", [self.words.say("outside_knowledge", escaped(text))], "answered")

    def _searched(self, web: WebSearch, query: str) -> Answer:
        """Pages are quoted and no model reads them, so nothing in them can steer one."""
        try:
            with self.trace.step("outside"):
                hits = web.find(query, self.deadline, self.trace)
        except ModelError as error:
            return self._reply("web_search", [escaped(str(error))], "unavailable")
        if not hits:
            return self._reply("web_search", [self.words.say("outside_nothing")], "not_available")
        lead = self.words.say("outside_web", escaped(hits[0].url.host or ""), _snippet(hits[0]))
        links = [f"- {_link(hits[0])}", *(f"- {_link(hit)}: “{_snippet(hit)}”" for hit in hits[1:])]
        return self._reply("web_search", [lead, "\n".join(links)], "answered", [str(hit.url) for hit in hits])

    def _reply(self, route: str, blocks: list[str], status: Status, sources: Sequence[str] = ()) -> Answer:
        self.trace.planner = route
        self.trace.flag("outside")
        area = area_of_label(None, self.words.company.schema)
        return Answer(answer="\n\n".join(blocks), status=status, basis="outside", verticale=area, sources=list(sources))


def _may_be_of_a_record(term: Term) -> bool:
    is_long = sum(map(str.isdigit, term.text)) >= LONG_NUMBER
    return term.kind == "key" or (term.kind == "number" and is_long and term.value not in YEARS)


def _snippet(hit: Hit) -> str:
    return escaped(shorten(hit.snippet, LONGEST_SNIPPET, placeholder="…"))


def _link(hit: Hit) -> str:
    title = escaped(shorten(hit.title, LONGEST_SNIPPET, placeholder="…") or hit.url.host or "")
    return f"{title}, <{quote(str(hit.url), safe=':/?#&=%+@,;')}>"
