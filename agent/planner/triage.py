"""Questions that are no query: harmful ones, requests for files or reports, and those that could not be read."""

from collections.abc import Sequence

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.items import CONTENT
from agent.planner.lattice import Lattice, dictionary, starts_sentence
from agent.planner.names import Names
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome, ReportRequest, SchemaQuestion
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.tokens import PUNCTUATION
from companies.company import Company
from cypher.plan import Named

DOCUMENT = "Document"


class Triage:
    def __init__(self, company: Company, names: Names, lattice: Lattice, skim: Sequence[Span], layout: Layout) -> None:
        self._company, self._names, self._lattice, self._skim = company, names, lattice, skim
        self._clauses = layout.clauses
        self._asked = [span for clause in layout.clauses for span in clause]
        self._said = [span for words in layout.context for span in words]

    @property
    def label(self) -> str | None:
        """What the question is about, as far as a first look tells."""
        for roles in ((role.NOUN,), (role.VERB, role.ATTRIBUTE), (role.NAME, role.ADJECTIVE)):
            for span in [*self._asked, *self._said]:
                senses = [
                    sense for sense in span.senses if sense.role in roles and sense.argument not in ("who", "where")
                ]
                if (
                    senses
                    and len({sense.label for sense in span.senses if sense.role in CONTENT}) <= 3
                    and not span.has(role.FILLER)
                ):
                    return senses[0].label
        return None

    def before_planning(self) -> Outcome | None:
        asked = self._asked
        if harmful := [span for span in self._skim if span.has("harm")]:
            return Decline("harm", (harmful[0].text,), self.label)
        for clause in self._clauses:
            first = next(
                (span for span in clause if not span.is_only(role.FILLER, "and", "comma", "list", "aux")), None
            )
            imperative = first and first.has("change") and first is not clause[-1]
            if (
                first
                and imperative
                and (
                    first.is_only("change", role.FILLER)
                    and self._has_object(clause, first)
                    or self._has_object(clause, first, strictly=True)
                )
            ):
                return Decline("change", (first.text,), self.label)
        if not asked:
            return Decline("empty")
        if absent := [span for span in asked if span.is_only(role.ABSENT)]:
            return self.absence(absent[0])
        if files := [span for span in asked if span.is_only("file")]:
            return Decline("file", (files[0].text,), self.label)
        if reports := [span for span in asked if span.is_only(role.REPORT)]:
            return self._report(reports[0].senses[0].argument)
        if any(span.is_only("schema") for span in asked) and not any(
            span.is_only(role.NAME, role.UNKNOWN) and not self._is_mark(span) for span in asked
        ):
            return SchemaQuestion(self.label)
        return None

    def absence(self, span: Span) -> Decline:
        concept = next(sense.argument for sense in span.senses if sense.role == role.ABSENT)
        return Decline("absent", (span.text,), self.label, concept=concept)

    def points_to_documents(self) -> bool:
        return any(span.is_only("document") for span in self._asked) and not self._records_named()

    def after_failing(self, unplaced: Sequence[str]) -> Outcome:
        """Only a question with no record in it may go to the documents."""
        if absent := [span for span in self._asked if span.has(role.ABSENT) and span.text in unplaced]:
            return self.absence(absent[0])
        if stranger := self.unknown_name():
            return stranger
        decline = Decline("unplaced", tuple(dict.fromkeys(unplaced)), self.label)
        if self._records_named():
            return decline
        cued = any(span.is_only("document") for span in self._skim)
        data = [
            span for span in self._asked if span.is_only(*CONTENT, role.SUPERLATIVE) and not span.has("who", "where")
        ]
        counts = any(span.is_only("count", "amount", "sum", "avg", "list", "largest", "most") for span in self._asked)
        about = tuple(
            (sense.label or "", key)
            for span in self._skim
            for sense in span.senses[:1]
            if span.is_only(role.NAME) and not sense.argument.several
            for key, _ in sense.argument.entities
        )
        if data and counts and not cued and not about and any(s.plural for span in data for s in span.senses):
            return decline
        certain = cued or not data
        return DocumentQuestion(Decline("no_passage", decline.words, DOCUMENT) if certain else decline, certain, about)

    def unknown_name(self) -> Decline | None:
        """Capitalised words, or a word such as `Hotel` and what follows it, that are the name of nothing."""
        tokens, grammar = self._lattice.tokens, load_grammar(self._lattice.code)
        runs: list[list[Span]] = [[]]
        for span in self._skim:
            token = tokens[span.start]
            nameless = span.is_only(role.UNKNOWN) and not self._is_mark(span) and token.kind == "word"
            capital = token.capital and not starts_sentence(tokens, span.start)
            strange = nameless and token.text not in dictionary(self._lattice.code)
            follows_generic = bool(runs[-1]) and runs[-1][-1].has(role.GENERIC)
            if span.has(role.GENERIC) or (
                token.text not in grammar.not_names
                and (
                    (nameless and (capital or (token.capital and strange) or follows_generic))
                    or (span.has(role.NAME) and (follows_generic or (capital and runs[-1])))
                )
            ):
                runs[-1].append(span)
            elif span.is_only(role.NAME) and token.capital:
                runs.append([span])
            else:
                runs.append([])
        for run in runs:
            if not any(span.is_only(role.UNKNOWN, role.GENERIC) for span in run) or all(
                s.has(role.GENERIC) for s in run
            ):
                continue
            text = self._lattice.words(run[0].start, run[-1].end)
            words = [token.text for token in tokens[run[0].start : run[-1].end]]
            ordinary = all(word in dictionary(self._lattice.code) for word in words) and not run[0].has(role.GENERIC)
            needed = run[0] in self._asked or not any(span.is_only(role.NAME) for span in self._skim if span not in run)
            if (
                needed
                and not text.isupper()
                and not (ordinary and len(run) == 1)
                and self.label
                and not self.points_to_documents()
            ):
                return Decline("unknown_name", (text,), self.label, tuple(self._names.resembling(words)))
        return None

    def _report(self, name: str) -> Outcome:
        subject = self._company.reports[name].subject
        senses = [s for span in self._skim if span.is_only(role.NAME) for s in span.senses if s.label == subject]
        keys = [{key for key in getattr(sense.conditions[0], "keys", ())} for sense in senses]
        shared = set.intersection(*keys) if keys else set()
        if stranger := self.unknown_name() if not shared else None:
            return stranger
        if not shared:
            return Decline("vague", label=subject)
        if all(sense.argument.several for sense in senses):
            return Decline("several", (senses[0].conditions[0].words,), subject, senses[0].argument.entities)
        return ReportRequest(name, Named(tuple(sorted(shared))))

    def _records_named(self) -> bool:
        """Whether it names something that documents do not speak of."""
        labels = self._company.schema.labels
        return any(
            span.is_only(role.NAME)
            and all(
                labels[sense.label or ""].names != "descriptive" and sense.label != DOCUMENT for sense in span.senses
            )
            for span in self._asked
        )

    def _has_object(self, clause: Sequence[Span], verb: Span, strictly: bool = False) -> bool:
        """`Close the deal` is an order; `close date of the deal` is not."""
        following = clause[clause.index(verb) + 1]
        if strictly:
            return following.is_only(
                "the", "all", "a", "each", role.NAME, role.NOUN, "it", "those", "regardless", "relative"
            ) and not following.has(role.ATTRIBUTE)
        return any(
            span.has(*CONTENT, "all", "it", "those") or span.is_only(role.UNKNOWN)
            for span in clause[clause.index(verb) + 1 :]
        )

    def _is_mark(self, span: Span) -> bool:
        return self._lattice.tokens[span.start].text in PUNCTUATION
