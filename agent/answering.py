"""From what the planner made of a question to the answer object."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from rapidfuzz import fuzz, process

from agent.answer import Answer, Status
from agent.doubts import doubts_about
from agent.evidence import Found
from agent.knowledge import Knowledge
from agent.planner.outcomes import Decline, DocumentQuestion, Plan, ReportRequest, SchemaQuestion
from agent.planner.planner import Planned
from agent.planner.triage import DOCUMENT
from agent.results import Rows
from agent.running import NotHeldError, Run
from agent.statements import Statements
from agent.wording import notes
from agent.wording.deck import render_deck
from agent.wording.declines import STATUSES, decline_text
from agent.wording.markdown import bullets, escaped, sentence
from agent.wording.reading import Describer
from agent.wording.results import Teller
from agent.wording.schema import describe_schema
from agent.wording.words import Words
from cypher.plan import Contrast, Field, Hop, Query, TemplateCall
from cypher.walk import parts
from graphdb.connection import Graph
from graphdb.schema import node_id

SUGGESTIONS = 3
# A question that may be about data gets a passage only if the passage accounts for nearly all of it.
CLOSE_PASSAGE = 0.85


class Answering:
    """One attempt at one question. It is void unless the graph's revision in `found` is still that of `knowledge`."""

    def __init__(self, graph: Graph, statements: Statements, knowledge: Knowledge, words: Words, today: date) -> None:
        self._graph, self._statements, self._knowledge, self._words, self._today = (
            graph,
            statements,
            knowledge,
            words,
            today,
        )
        self._company, self._schema = words.company, words.company.schema
        self._run = self._new_run()
        self.found: Found | None = None

    def answer(self, question: str, planned: Planned) -> Answer:
        try:
            match outcome := planned.outcome:
                case Plan():
                    return self._plan(outcome, planned)
                case ReportRequest():
                    return self._report(outcome)
                case DocumentQuestion():
                    return self._passage(question, outcome)
                case SchemaQuestion(label):
                    return self._reply(
                        [describe_schema(label, self._knowledge.catalogue, self._words)], "answered", self._area(label)
                    )
                case Decline():
                    return self._decline(question, outcome)
        except NotHeldError as error:
            words = self._words
            what = words.noun(error.label, plural=True)
            what = f"{words.property_name(error.label, error.name)} ({what})" if error.name else what
            area = self._schema.property(error.label, error.name or "key").area or self._area(error.label)
            return self._reply([escaped(words.say("not_held", what))], "not_available", area)

    def _plan(self, plan: Plan, planned: Planned) -> Answer:
        run, words, catalogue = self._run, self._words, self._knowledge.catalogue
        results = [run.result(query) for query in plan.queries]
        premises = [run.listing(premise) for premise in plan.premises]
        doubts = [doubt for query in plan.queries for doubt in doubts_about(query, run, catalogue, self._schema)]
        essence = [result.essence for result in results]
        dissenting = [rival for rival in plan.rivals if self._essence(rival) != essence]
        found = self._complete()
        describer, area = Describer(words, found.named), self._area_of(plan.queries[0])
        reading = " ".join(map(describer.query, plan.queries))
        if found.missing:
            return self._not_found(found, area)
        if dissenting:
            readings = [reading, *(" ".join(map(describer.query, rival)) for rival in dissenting)]
            return self._reply([words.say("rivals"), bullets(readings)], "ambiguous", area)
        teller = Teller(words, describer)
        told = [teller.tell(result) for result in results]
        false = [self._correction(premise, teller, describer) for premise in premises if premise.fails]
        steps = [
            teller.facts(step, row)
            for step in run.steps.values()
            if step.query.selection.rank
            for row in step.rows[:SUGGESTIONS]
        ]
        caveats = [
            *notes.gaps(doubts, words),
            *notes.duplicates(plan.queries, catalogue, found, words),
            *notes.definitions(plan.queries, words),
            *notes.corrections(planned.corrections, words),
        ]
        lead = " ".join([*false, *(each.lead for each in told), *(escaped(sentence(step)) for step in steps)])
        blocks = [
            lead,
            *(block for each in told for block in each.blocks),
            *notes.citations(found, words),
            escaped(" ".join(caveats)),
        ]
        statuses = [each.status for each in told]
        status = (
            "answered"
            if "answered" in statuses and "ambiguous" not in statuses
            else max(statuses, key="ambiguous".__eq__)
        )
        answer = self._reply(blocks, status, area)
        answer.reading, answer.table = reading, next((each.table for each in told if each.table), None)
        return answer

    def _correction(self, premise: Rows, teller: Teller, describer: Describer) -> str:
        label, verdict = premise.query.selection.label, premise.query.verdict
        facts = teller.facts(premise, premise.rows[0])
        if not premise.asked:
            facts += f": {self._words.say('not', self._words.listed([describer.condition(c, label) for c in verdict]))}"
        return escaped(self._words.say("premise", facts))

    def _essence(self, queries: Sequence[Query]) -> object:
        run = self._new_run()
        try:
            return [run.result(query).essence for query in queries]
        except NotHeldError:
            return None

    def _report(self, request: ReportRequest) -> Answer:
        report, words = self._company.reports[request.report], self._words
        results = [
            [self._run.listing(section.about(request.subject)) for section in slide.sections] for slide in report.slides
        ]
        found, area = self._complete(), self._area(report.subject)
        if found.missing:
            return self._not_found(found, area)
        describer = Describer(words, found.named)
        subject = words.listed([words.plain(node) for node in found.named.values()])
        footer = " ".join(
            [
                sentence(words.say("data_as_of", f"{found.as_of:%Y-%m-%d %H:%M} UTC ({', '.join(found.sources)})")),
                *notes.ages(found, words),
            ]
        )
        answer = self._reply([], "answered", area)
        answer.answer, answer.format = (
            render_deck(report, subject, results, footer, words, Teller(words, describer)),
            "html",
        )
        answer.reading = " ".join(describer.query(result.query) for slide in results for result in slide)
        return answer

    def _passage(self, question: str, asked: DocumentQuestion) -> Answer:
        mentions = self._knowledge.mentions
        within = {key for label, key in asked.about if label == DOCUMENT}
        within = within or {key for label, key in asked.about for key in mentions.get(node_id(label, key), [])}
        passage = self._knowledge.library.find(question, within) if within or not asked.about else None
        if not passage or (not asked.certain and passage.coverage < CLOSE_PASSAGE):
            return self._decline(question, asked.otherwise)
        self._run.gathering.named |= dict.fromkeys([(DOCUMENT, passage.document), *asked.about])
        source = self._words.say("passage_source", f"{passage.title} ({passage.document})", passage.section)
        blocks = [escaped(passage.text), escaped(source)]
        # A passage does not say which way it answers a yes/no question, and a guess could be the opposite.
        blocks[:0] = [self._words.say("passage_only")] * asked.yes_or_no
        answer = self._reply(blocks, "not_understood" if asked.yes_or_no else "answered", self._area(DOCUMENT))
        answer.reading = sentence(self._words.say("read_document"))
        return answer

    def _decline(self, question: str, decline: Decline) -> Answer:
        suggestions = self._suggestions(question, decline) if decline.reason in ("unplaced", "empty") else []
        blocks = [escaped(decline_text(decline, question, self._words))]
        blocks += [self._words.say("try"), bullets(suggestions)] if suggestions else []
        area = (
            self._area(decline.label)
            if decline.label
            else self._company.terms.declared.absent.get(decline.concept or "")
        )
        answer = self._reply(blocks, STATUSES[decline.reason], area or self._area(None))
        answer.suggestions = suggestions
        return answer

    def _suggestions(self, question: str, decline: Decline) -> list[str]:
        """The question without the words that had no place, if that can be planned, and the closest examples."""
        shorter = question
        for text in filter(None, decline.words):
            # Only a word before another noun leaves a sentence when it is taken out.
            shorter = re.sub(rf"\b{re.escape(text)} (?=\w+s\b)", "", shorter, count=1)
        shorter = " ".join(shorter.split()).replace(" ?", "?")
        plannable = shorter != question and isinstance(self._knowledge.planner.plan(shorter, self._today).outcome, Plan)
        examples = process.extract(
            question,
            self._words.vocabulary.examples,
            scorer=fuzz.token_set_ratio,
            processor=str.lower,
            limit=SUGGESTIONS,
        )
        return [*[shorter] * plannable, *(example for example, _, _ in examples)][:SUGGESTIONS]

    def _not_found(self, found: Found, area: str) -> Answer:
        missing = [self._words.say("unknown_key", self._words.noun(label), key) for label, key in found.missing]
        return self._reply([escaped(" ".join(missing))], "not_found", area)

    def _reply(self, blocks: Iterable[str], status: Status, area: str) -> Answer:
        found = self._complete()
        return Answer(
            answer="\n\n".join(filter(None, [*blocks, escaped(" ".join(notes.ages(found, self._words)))])),
            status=status,
            verticale=area,
            sources=found.sources,
            evidence=found.evidence,
            as_of=found.as_of,
            stale=bool(found.checks & found.state.failing),
            queries=self._run.gathering.queries,
        )

    def _complete(self) -> Found:
        self.found = self.found or self._run.gathering.complete(self._graph, self._schema)
        return self.found

    def _new_run(self) -> Run:
        return Run(self._company, self._knowledge.catalogue, self._statements, self._today)

    def _area(self, label: str | None) -> str:
        return self._schema.labels[label].area if label in self._schema.labels else next(iter(self._schema.areas))

    def _area_of(self, query: Query) -> str:
        """That of the label, unless what is asked of it lies elsewhere: a list price, or the customers who called."""
        query = query.first if isinstance(query, Contrast) else query
        selection = query.subject if isinstance(query, TemplateCall) else query.selection
        found = list(parts(query))
        names = [part.name for part, owner in found if isinstance(part, Field) and owner == selection.label]
        areas = [self._schema.property(selection.label, name).area for name in names if name]
        if self._schema.labels[selection.label].names == "proper":
            areas += [self._area(owner) for part, owner in found if isinstance(part, Hop)]
        return next(filter(None, areas), self._area(selection.label))
