"""What all answers share, and those that run no plan: declines and passages of documents."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from agent.answer import Answer, Status
from agent.areas import area_of_label
from agent.denial import denies
from agent.evidence import Found
from agent.knowledge import Knowledge
from agent.planner.outcomes import Decline, DocumentQuestion
from agent.planner.triage import DOCUMENT
from agent.reports.model import Report
from agent.running import Run
from agent.statements import Statements
from agent.suggestions import suggest
from agent.wording import notes
from agent.wording.declines import STATUSES, decline_text
from agent.wording.markdown import bullets, escaped, sentence
from agent.wording.words import Words
from graphdb.connection import Graph
from graphdb.schema import node_id
from ingest.visit import Ages
from store.history import History

# A question that may be about data gets a passage only if that is a clear match.
CLOSE_PASSAGE = 0.85


class Replying:
    """One reply. It is void unless the graph's revision in `found` is still that of `knowledge`."""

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
        self._for_a_file: Report | None = None
        self.found: Found | None = None

    def _passage(self, question: str, asked: DocumentQuestion) -> Answer:
        within = self._documents_about(asked.about)
        passage = self._knowledge.library.find(question, within) if within or not asked.about else None
        if not passage or (not asked.certain and passage.confidence < CLOSE_PASSAGE):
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
        gathering = self._run.gathering
        memo = self._statements.state_memo if gathering.queries else None
        self.found = self.found or gathering.complete(self._graph, self._schema, self._ages, memo)
        return self.found

    def _new_run(self) -> Run:
        return Run(self._company, self._knowledge.catalogue, self._statements, self._today)
