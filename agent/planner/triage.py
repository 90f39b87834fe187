"""Questions that are no query: harmful ones, requests for files or reports, and those that could not be read."""

from collections.abc import Sequence
from itertools import pairwise

from agent.language import CODES, load_grammar
from agent.planner import senses as role
from agent.planner.changes import asks_of_changes_in_a_period, change_question
from agent.planner.delivery import Range
from agent.planner.discourse import Referent
from agent.planner.items import CONTENT
from agent.planner.lattice import Lattice
from agent.planner.names import INNER_PART, Names
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome, ReportRequest, SchemaQuestion
from agent.planner.report_requests import ReportReading
from agent.planner.senses import Span
from agent.planner.sentences import Layout
from agent.planner.strangers import unknown_name
from agent.planner.stretch import WH, Stretch
from agent.planner.timewords import time_words
from agent.planner.usage import load_usage
from companies.company import Company

DOCUMENT = "Document"
# So few unknown words may be only an odd way to ask about the data.
FEW_WORDS = 2


class Triage:
    def __init__(self, company: Company, names: Names, lattice: Lattice, layout: Layout) -> None:
        self._company, self._names, self._lattice, self._layout = company, names, lattice, layout
        self._asked = sum(layout.clauses, Stretch())

    def before_planning(self, referents: Sequence[Referent] = ()) -> Outcome | None:
        asked, whole = self._asked, self._layout.whole
        if asked_of_history := change_question(self._lattice):
            return asked_of_history
        if harmful := [word for word in whole.maybe("harm") if not self._is_subject_of_a_rule(word)]:
            return Decline("harm", (harmful[0].text,), self._label())
        adverbs, pieces = load_grammar(self._lattice.code).adverb_endings, [self._layout.context, *self._layout.clauses]
        if order := next(filter(None, (_order_to_change(words, adverbs) for words in pieces)), None):
            return Decline("change", (order.text,), self._label())
        for verb, following in pairwise(whole):  # "..., then erase them" may have passed for a remark
            if verb.is_only("change") and following.is_only("those", "it"):
                return Decline("change", (verb.text,), self._label())
        if not asked:
            return Decline("empty")
        if absent := asked.only(role.ABSENT):
            if self._layout.yes_or_no and whole.only("document") and self._names_a_record(whole):
                # It asks how a rule applies to a record, so the words may well mean something else.
                return Decline("unplaced", (absent[0].text,), self._label())
            return self._absence(absent[0])
        if files := asked.only("file"):
            return Decline("file", (files[0].text,), self._label())
        if reports := asked.only(role.REPORT) or (not asked.maybe(*WH) and whole.only(role.REPORT)):
            return self.report(reports[0].senses[0].argument, referents)
        if asked.only("schema") and not asked.only(role.NAME, "document") and not asked.unknown:
            return SchemaQuestion(self._label())
        return None

    def _is_subject_of_a_rule(self, word: Span) -> bool:
        """`The password policy`, `our rules on passwords` and `must passwords be changed` ask for no password."""
        usage, whole = load_usage(self._lattice.code), self._layout.whole
        if word.text.lower() not in usage.sensitive:
            return False
        earlier, later = [span for span in whole if span.end <= word.start], [s for s in whole if s.start >= word.end]
        if any(span.text.lower() in usage.rulebooks for span in later[:1]):
            return True
        if any(span.has("be") for span in later[:1]) and any(span.has("document") for span in earlier[-1:]):
            return True
        is_topic = any(span.text.lower() in usage.before_topics for span in earlier[-1:])
        return is_topic and any(span.text.lower() in usage.rulebooks for span in earlier)

    def points_to_documents(self) -> bool:
        return bool(self._asked.only("document")) and not self._names_a_record(self._layout.whole)

    def after_failing(self, unplaced: Sequence[str]) -> Outcome:
        """Only a question that names no record may go to the documents."""
        asked, whole = self._asked, self._layout.whole
        if absent := [span for span in asked.maybe(role.ABSENT) if span.text in unplaced or not asked.unknown]:
            return self._absence(absent[0])
        if unrecorded := next(filter(self._is_never_known, asked.only(role.ATTRIBUTE)), None):
            return Decline("absent", (unrecorded.text,), unrecorded.senses[0].label)
        if not self.points_to_documents() and (stranger := self.stranger()):
            return stranger
        decline = Decline("unplaced", tuple(dict.fromkeys(unplaced)), self._label())
        if DOCUMENT not in self._company.schema.labels or self._names_a_record(whole):
            return decline
        if asks_of_changes_in_a_period(self._lattice):
            return decline
        return self._document_question(decline) or decline

    def _is_never_known(self, attribute: Span) -> bool:
        properties = {(sense.label, getattr(sense.value, "name", None)) for sense in attribute.senses}
        return properties <= self._names.never_known

    def _document_question(self, decline: Decline) -> DocumentQuestion | None:
        asked, whole, code = self._asked, self._layout.whole, self._lattice.code
        cued, about_rows = bool(whole.only("document")), self._asks_about_rows()
        cued = cued or self._company.schema.labels.keys() == {DOCUMENT}  # there is nowhere else to look
        if not cued and (about_rows or not (whole.unknown or self._is_about_any_one())):
            return None
        data = [span for span in asked.only(*CONTENT, role.SUPERLATIVE) if not span.has(*WH)]
        certain = not about_rows and (cued or not data)
        # A miss proves little if most words are about data, or in another language than the documents'.
        strange = [span for span in asked.unknown if span.text.lower() not in time_words(code)]
        is_foreign = len(strange) > max(len(data), FEW_WORDS) and not (about_rows or asked.maybe(role.NOUN))
        proven = (is_foreign or (certain and len(strange) >= max(len(data), not cued))) and code == CODES[0]
        proven = proven and not (self._layout.context or self._layout.asker)  # those words are searched for too
        follows_on = whole.spans[0].has("and", "again", "avg", "sum")  # on a question that was not searched for
        missing = Decline("no_passage", decline.words, DOCUMENT) if proven and not follows_on else decline
        return DocumentQuestion(missing, certain, self._layout.yes_or_no, _surely_named(whole))

    def _is_about_any_one(self) -> bool:
        """`How long does a loan last?` asks for a rule, though all its words are of the data."""
        match self._asked.words:
            case [opener, verb, article, *_]:
                return opener.has(*WH, "how", role.UNIT) and verb.is_only("be", "aux") and article.is_only("a")
        return False

    def _asks_about_rows(self) -> bool:
        """`Which invoices...` or `how many customers...`"""
        words = [span for span in self._asked.words if not span.is_only("the", "all", role.ADJECTIVE, role.NUMBER)]
        if words[1:] and words[0].is_plural_noun and words[1].has("relative"):
            return True
        return any(
            word.has("which", "count", "list", "sum", "avg", "largest", "most")
            and any(span.is_plural_noun for span in words[place + 1 : place + 3])
            for place, word in enumerate(words)
        )

    def stranger(self) -> Decline | None:
        found, label = unknown_name(self._lattice, self._layout, self._names, self._company.schema), self._label()
        if not found or not label:
            return None
        return Decline("several" if found.several else "unknown_name", (found.text,), label, found.resembling)

    def _label(self) -> str | None:
        """What the question is about, as far as a first look tells."""
        spans = [span for span in self._asked + self._layout.whole if not span.has(role.FILLER, role.LIGHT, *WH)]
        for roles in ((role.NOUN,), (role.NAME,), (role.VERB, role.ATTRIBUTE, role.UNIT, role.ADJECTIVE)):
            if senses := [sense for sense in Stretch(tuple(spans)).senses(*roles) if sense.label]:
                return senses[0].label
        return None

    def _absence(self, span: Span) -> Decline:
        concept = next(sense.argument for sense in span.senses if sense.role == role.ABSENT)
        return Decline("absent", (span.text,), self._label(), concept=concept)

    def report(self, name: str, referents: Sequence[Referent], cuts: Sequence[Range] = ()) -> Outcome:
        reading = ReportReading(name, self._company.reports[name], self._lattice, self._layout, cuts)
        outcome = reading.outcome(referents)
        is_named = isinstance(outcome, ReportRequest) and outcome.subject and outcome.subject.words
        is_settled = isinstance(outcome, Decline) and outcome.reason in ("several", "no_argument", "bad_argument")
        in_doubt = not (is_named or is_settled) or self._layout.whole.only(role.GENERIC)
        return (self.stranger() if in_doubt else None) or outcome

    def _names_a_record(self, words: Stretch) -> bool:
        """Whether it names something that documents do not speak of."""
        labels = self._company.schema.labels
        return any(
            all(labels[sense.label or ""].names != "descriptive" and sense.label != DOCUMENT for sense in span.senses)
            for span in words.only(role.NAME)
        )


def _surely_named(words: Stretch) -> tuple[tuple[str, str], ...]:
    """The label and key of each thing that the words name beyond doubt."""
    names = [span.senses[0] for span in words.only(role.NAME)]
    sure = [sense for sense in names if not sense.argument.several and sense.cost < INNER_PART]
    return tuple((sense.label or "", key) for sense in sure for key, _ in sense.argument.entities)


def _order_to_change(words: Stretch, adverbs: tuple[str, ...]) -> Span | None:
    """`Close the deal` is an order; `close date of the deal` is not."""
    spoken = [span for span in words if not span.is_only(role.FILLER, role.MARK, "and", "comma", "list", "aux", "only")]
    spoken = spoken[1:] if spoken and spoken[0].is_only(role.UNKNOWN) and spoken[0].text.endswith(adverbs) else spoken
    if len(spoken) < 2 or not spoken[0].has("change") or spoken[0].has("except") or spoken[1].has("list"):
        return None
    if words.spans[-1].text == "?" and words.spans[0].has("aux", "document"):
        return None  # "can I cancel an order?" asks what is allowed
    is_object = spoken[1].has("the", "all", "a", "each", "it", "those", role.NAME, role.NOUN, role.ADJECTIVE, "any")
    return spoken[0] if is_object or spoken[0].is_only("change") else None
