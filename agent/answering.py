"""From what the planner made of a question to the answer object."""

from collections.abc import Sequence
from dataclasses import replace

from agent.answer import Answer, Status
from agent.areas import area_of_label, area_of_query
from agent.charts.fitting import chart_of
from agent.choices import Choices
from agent.doubts import doubts_about
from agent.essence import essence
from agent.history import changes_asked
from agent.insights.answers import tell_insights
from agent.insights.look import Look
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
from agent.replying import Replying
from agent.reports import markdown
from agent.reports.declared import DeclaredReport
from agent.reports.model import Report
from agent.reports.of_answers import report_of_answer, report_of_results
from agent.reports.tabulating import Tabulating
from agent.results import Groups, Result, Rows, found_anything
from agent.running import NotHeldError, NoYardstickError, TooManyRowsError
from agent.wording import notes
from agent.wording.changes import ChangeTexts
from agent.wording.describer import Describer
from agent.wording.markdown import bullets, escaped
from agent.wording.portions import tell_portion
from agent.wording.reading import reading_of
from agent.wording.results import tell, titled
from agent.wording.schema import describe_schema
from cypher.plan import Listing, Named, Query, Selection
from store.errors import StoreUnavailableError


class Answering(Replying):
    """One attempt at one question, whatever the planner made of it."""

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
        except NoYardstickError as error:
            label = error.yardstick.selection.label
            value = Describer(self._words, self._complete().named).value(error.yardstick, label)
            text = escaped(self._words.say("not_held", value))
            return self._reply([text], "not_available", area_of_label(label, self._schema))
        except TooManyRowsError as error:
            text = self._words.say(error.phrase, *map(self._words.plain, (error.count, error.most)))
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
        if (plan.tenuous or plan.involved) and not any(map(found_anything, results)):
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
            self._for_a_file = replace(report, gaps=gaps, assumptions=caveats)
        answer.table = next((each.table for each in told if each.table), None)
        if len(results) == 1 and answer.status == "answered":
            answer.chart = chart_of(results[0], describer)
        return answer

    def _agrees(self, rival: Sequence[Query], results: Sequence[Result]) -> bool:
        """A rival has a run of its own, to keep its rows out of the evidence."""
        run = self._new_run()
        try:
            return [essence(run.result(query)) for query in rival] == [essence(result) for result in results]
        except (NotHeldError, NoYardstickError):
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
        gaps = list(notes.gaps(doubts, Describer(words, found.named)))
        self._for_a_file = report = declared.worded(found, gaps, remarks)
        body = [] if planned.delivery else markdown.body(report, words)
        blocks = [*markdown.opening(report, words), *body, *markdown.closing(report, words)]
        answer = self._reply(blocks, "answered", area)
        answer.reading, answer.table = declared.reading(report), declared.main_table()
        answer.chart = next((section.chart for section in report.sections if section.chart), None)
        return answer

    def _insights(self, request: InsightsRequest, planned: Planned) -> Answer:
        look = Look(self._graph, self._knowledge, self._words, self._today, self._ages, self._run.gathering)
        told = tell_insights(request, look, self._history, as_file=bool(planned.delivery))
        self.found, self._for_a_file = look.complete(), told.report
        answer = self._reply(told.blocks, told.status, area_of_label(told.label, self._schema))
        answer.reading, answer.suggestions = told.reading, told.suggestions
        return answer

    def report_of(self, question: str, answer: Answer) -> Report:
        """What a file of the answer holds."""
        found, words = self._complete(), self._words
        report = self._for_a_file or report_of_answer(question, answer, words.code)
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


def _overall(statuses: Sequence[Status]) -> Status:
    """Of several questions in one: a doubt about any needs a reply, and otherwise one answer is an answer."""
    if "ambiguous" in statuses:
        return "ambiguous"
    return "answered" if "answered" in statuses else statuses[0]
