"""From what the planner made of a question to the answer object."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from agent.answer import Answer, Status
from agent.areas import area_of_label, area_of_query
from agent.charts.fitting import chart_of
from agent.choices import Choices
from agent.denial import denies
from agent.doubts import doubts_about
from agent.essence import essence
from agent.evidence import Found
from agent.history import changes_asked
from agent.insights.answers import tell_insights
from agent.insights.look import Look
from agent.knowledge import Knowledge
from agent.planner.outcomes import (
    ChangeQuestion,
    Decline,
    DocumentQuestion,
    InsightsRequest,
    Plan,
    ReportRequest,
    SchemaQuestion,
)
from agent.planner.planner import Planned
from agent.planner.triage import DOCUMENT
from agent.reports import markdown
from agent.reports.declared import DeclaredReport
from agent.reports.model import Report
from agent.reports.of_answers import report_of_answer, report_of_results
from agent.reports.tabulating import Tabulating, TooManyRowsError
from agent.results import Groups, Result, Rows, found_anything
from agent.running import NotHeldError, Run
from agent.statements import Statements
from agent.suggestions import suggest
from agent.wording import notes
from agent.wording.changes import ChangeTexts
from agent.wording.declines import STATUSES, decline_text
from agent.wording.describer import Describer
from agent.wording.markdown import bullets, escaped, sentence
from agent.wording.portions import tell_portion
from agent.wording.reading import reading_of
from agent.wording.results import tell, titled
from agent.wording.schema import describe_schema
from agent.wording.words import Words
from cypher.plan import Listing, Named, Query, Selection
from graphdb.connection import Graph
from graphdb.schema import node_id
from ingest.visit import Ages
from store.errors import StoreUnavailableError
from store.history import History

# A question that may be about data gets a passage only if the passage accounts for nearly all of it.
CLOSE_PASSAGE = 0.85


class Answering:
    """One attempt at one question. It is void unless the graph's revision in `found` is still that of `knowledge`."""

    def __init__(
        self,
        graph: Graph,
        statements: Statements,
        knowledge: Knowledge,
        words: Words,
        today: date,
        ages: Ages,
        history: History | None,
    ) -> None:
        self._graph, self._statements, self._knowledge = graph, statements, knowledge
        self._words, self._today, self._ages, self._history = words, today, ages, history
        self._company, self._schema = words.company, words.company.schema
        self._run = self._new_run()
        self._model: Report | None = None
        self.found: Found | None = None

    def answer(self, question: str, planned: Planned) -> Answer:
        answer, knowledge = self._answer(planned.question or question, planned), self._knowledge
        if answer.status == "ambiguous":
            answer.choices = Choices(question, planned, knowledge.planner, self._words, self._today).offered(answer)
        elif answer.status == "answered":
            answer.suggestions = answer.suggestions or knowledge.follow_ups.after(planned, answer, self._today)
        return answer

    def _answer(self, question: str, planned: Planned) -> Answer:
        try:
            match outcome := planned.outcome:
                case Plan():
                    return self._plan(outcome, planned)
                case ReportRequest():
                    return self._report(outcome, planned)
                case InsightsRequest():
                    return self._insights(outcome, planned)
                case DocumentQuestion():
                    return self._passage(question, outcome)
                case SchemaQuestion(label):
                    text = describe_schema(label, self._knowledge.catalogue, self._words)
                    return self._reply([text], "answered", area_of_label(label, self._schema))
                case ChangeQuestion():
                    return self._changes(outcome)
                case Decline():
                    return self._decline(question, outcome)
        except NotHeldError as error:
            return self._not_held(error.label, error.name)
        except TooManyRowsError as error:
            text = self._words.say("too_many_rows", *map(self._words.plain, (error.count, error.most)))
            return self._reply([text], "refused", area_of_label(None, self._schema))
        except StoreUnavailableError:
            return self._reply(
                [self._words.say("changes_unavailable")], "unavailable", area_of_label(None, self._schema)
            )

    def _plan(self, plan: Plan, planned: Planned) -> Answer:
        run, words, catalogue = self._run, self._words, self._knowledge.catalogue
        results = [run.result(query) for query in plan.queries]
        premises = [run.listing(premise) for premise in plan.premises]
        doubts = [doubt for query in plan.queries for doubt in doubts_about(query, run, catalogue, self._schema)]
        dissenting = [rival for rival in plan.rivals if not self._agrees(rival, results)]
        tables = list(map(self._tabulating(planned).table, results)) if planned.delivery else []
        found, area = self._complete(), area_of_query(plan.queries[0], self._schema)
        if found.missing:
            return self._not_found(found, area)
        describer = Describer(words, found.named)
        if dissenting:
            readings = [reading_of(queries, describer) for queries in (plan.queries, *dissenting)]
            return self._reply([words.say("rivals"), bullets(dict.fromkeys(readings))], "ambiguous", area)
        if plan.tenuous and not any(map(found_anything, results)):
            reading = escaped(reading_of(plan.queries, describer))
            return self._reply([words.say("tenuous"), reading], "not_understood", area)
        told = [tell(result, describer) for result in results]
        portion, assumed = tell_portion(plan.portion, results[0], words)
        lead = [
            *map(escaped, portion),
            *map(escaped, notes.false_premises(premises, describer)),
            *(each.lead for each in told),
            *map(escaped, notes.steps(run.steps.values(), describer)),
        ]
        gaps = list(notes.gaps(doubts, describer))
        caveats = [
            *assumed,
            *notes.duplicates(plan.queries, catalogue, found, words),
            *notes.definitions(plan.queries, words),
            *notes.corrections(planned.corrections, words),
        ]
        blocks = [
            *(titled(plan.titles, told) or [" ".join(lead), *(block for each in told for block in each.blocks)]),
            *notes.citations(found, words),
            escaped(" ".join([*gaps, *caveats])),
        ]
        answer = self._reply(blocks, _overall([each.status for each in told]), area)
        answer.reading = reading_of(plan.queries, describer)
        if planned.delivery:
            report = report_of_results(results, tables, told, " ".join(lead), describer)
            self._model = replace(report, gaps=gaps, assumptions=caveats)
        answer.table = next((each.table for each in told if each.table), None)
        if len(results) == 1 and answer.status == "answered":
            answer.chart = chart_of(results[0], describer)
        return answer

    def _agrees(self, rival: Sequence[Query], results: Sequence[Result]) -> bool:
        """A rival has a run of its own, to keep its rows out of the evidence."""
        run = self._new_run()
        try:
            return [essence(run.result(query)) for query in rival] == [essence(result) for result in results]
        except NotHeldError:
            return False

    def _report(self, request: ReportRequest, planned: Planned) -> Answer:
        run, words, catalogue = self._run, self._words, self._knowledge.catalogue
        if request.among:
            if not (keys := run.keys(request.among)):
                return self._plan(Plan((Listing(request.among),)), planned)
            request = replace(request, subject=Named(tuple(keys)))
        declared = DeclaredReport(request, run, self._tabulating(planned), words, self._today)
        queries = [result.query for result in declared.results.values() if isinstance(result, Rows | Groups)]
        doubts = [doubt for query in queries for doubt in doubts_about(query, run, catalogue, self._schema)]
        found, area = self._complete(), area_of_label(request.label, self._schema)
        if found.missing:
            return self._not_found(found, area)
        about = Selection(request.label, (request.subject,)) if request.label and request.subject else ()
        remarks = [*notes.duplicates(about, catalogue, found, words), *notes.corrections(planned.corrections, words)]
        self._model = report = declared.worded(found, list(notes.gaps(doubts, Describer(words, found.named))), remarks)
        body = [] if planned.delivery else markdown.body(report, words)
        blocks = [*markdown.opening(report, words), *body, *markdown.closing(report, words)]
        answer = self._reply(blocks, "answered", area)
        answer.reading, answer.table = declared.reading(report), declared.main_table()
        answer.chart = next((section.chart for section in report.sections if section.chart), None)
        return answer

    def _insights(self, request: InsightsRequest, planned: Planned) -> Answer:
        look = Look(self._graph, self._knowledge, self._words, self._today, self._ages, self._run.gathering)
        told = tell_insights(request, look, self._history, as_file=bool(planned.delivery))
        self.found, self._model = look.complete(), told.report
        answer = self._reply(told.blocks, told.status, area_of_label(told.label, self._schema))
        answer.reading, answer.suggestions = told.reading, told.suggestions
        return answer

    def report_of(self, question: str, answer: Answer) -> Report:
        """What a file of the answer holds."""
        found, words = self._complete(), self._words
        report = self._model or report_of_answer(question, answer, words.code)
        return replace(
            report,
            warnings=[*notes.ages(found, words), *report.warnings],
            sources=found.sources,
            as_of=found.as_of,
            provenance=notes.provenance(found, words),
            company=self._schema.company,
        )

    def _tabulating(self, planned: Planned) -> Tabulating:
        return Tabulating(self._run, self._words, planned.delivery.format if planned.delivery else None)

    def _changes(self, asked: ChangeQuestion) -> Answer:
        schema, gathering, revision = self._schema, self._run.gathering, self._knowledge.revision
        changes = changes_asked(asked, self._history, schema, revision)
        named = [(asked.label or "", key) for key in asked.keys]
        gathering.named |= dict.fromkeys([*named, *((each.label, each.key) for each in changes.changes)])
        gathering.labels.update([asked.label] if asked.label else schema.labels)
        found, area = self._complete(), area_of_label(asked.label, schema)
        # A record that is gone may still have a history.
        found.missing = [each for each in found.missing if each in named and not changes.total]
        if found.missing:
            return self._not_found(found, area)
        texts = ChangeTexts(asked, changes, found, self._words)
        answer = self._reply(texts.blocks(), texts.status, area)
        answer.reading, answer.table = texts.reading, texts.table
        return answer

    def _passage(self, question: str, asked: DocumentQuestion) -> Answer:
        within = self._documents_about(asked.about)
        passage = self._knowledge.library.find(question, within) if within or not asked.about else None
        if not passage or (not asked.certain and passage.coverage < CLOSE_PASSAGE):
            unproven = asked.otherwise.reason == "no_passage" and not self._knowledge.library.is_silent_on(question)
            return self._decline(question, replace(asked.otherwise, reason="unplaced") if unproven else asked.otherwise)
        self._run.gathering.named |= dict.fromkeys([(DOCUMENT, passage.document), *asked.about])
        source = self._words.say("passage_source", f"{passage.title} ({passage.document})", passage.section)
        blocks, area = [escaped(passage.text), escaped(source)], area_of_label(DOCUMENT, self._schema)
        if asked.yes_or_no and denies(passage.text, question):
            answer = self._reply([f"{sentence(self._words.say('no'))} {blocks[0]}", *blocks[1:]], "answered", area)
        elif asked.yes_or_no:
            # A passage does not say which way it answers a yes/no question, and a guess could be the opposite.
            answer = self._reply([self._words.say("passage_only"), *blocks], "not_understood", area)
        else:
            answer = self._reply(blocks, "answered", area)
        answer.reading = sentence(self._words.say("read_document"))
        return answer

    def _documents_about(self, named: Sequence[tuple[str, str]]) -> set[str]:
        """The documents named or, if there are none, those that mention what is."""
        if documents := {key for label, key in named if label == DOCUMENT}:
            return documents
        mentions = self._knowledge.survey.mentions
        return {document for label, key in named for document in mentions.get(node_id(label, key), [])}

    def _decline(self, question: str, decline: Decline) -> Answer:
        words, suggestions = self._words, []
        if decline.reason in ("unplaced", "empty"):
            planner = self._knowledge.planner
            suggestions = suggest(question, decline.words, words.vocabulary.examples, planner, self._today)
        blocks = [escaped(decline_text(decline, question, words))]
        if suggestions:
            blocks += [words.say("try"), bullets(suggestions)]
        area = area_of_label(decline.label, self._schema)
        if decline.concept and not decline.label:
            area = self._company.terms.declared.absent.get(decline.concept, area)
        answer = self._reply(blocks, STATUSES[decline.reason], area)
        answer.suggestions = suggestions
        return answer

    def _not_found(self, found: Found, area: str) -> Answer:
        missing = [self._words.say("unknown_key", self._words.noun(label), key) for label, key in found.missing]
        return self._reply([escaped(" ".join(missing))], "not_found", area)

    def _not_held(self, label: str, name: str | None) -> Answer:
        area = (name and self._schema.property(label, name).area) or area_of_label(label, self._schema)
        return self._reply([escaped(self._words.not_held(label, name))], "not_available", area)

    def _reply(self, blocks: Iterable[str], status: Status, area: str) -> Answer:
        found = self._complete()
        ages = escaped(" ".join(notes.ages(found, self._words)))
        return Answer(
            answer="\n\n".join(filter(None, [*blocks, ages])),
            status=status,
            verticale=area,
            sources=found.sources,
            evidence=found.evidence,
            as_of=found.as_of,
            stale=bool(found.failing),
            queries=self._run.gathering.queries,
        )

    def _complete(self) -> Found:
        self.found = self.found or self._run.gathering.complete(self._graph, self._schema, self._ages)
        return self.found

    def _new_run(self) -> Run:
        return Run(self._company, self._knowledge.catalogue, self._statements, self._today)


def _overall(statuses: Sequence[Status]) -> Status:
    """Of several questions in one: a doubt about any needs a reply, and otherwise one answer is an answer."""
    if "ambiguous" in statuses:
        return "ambiguous"
    return "answered" if "answered" in statuses else statuses[0]
