"""Holding what a plan gives against the kind of result that its question asks for."""

from agent.model.check.outline import Reading, rank_of, reading
from agent.model.check.phrases import SPLITTING, asks_for_kinds, head_of
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import FIGURES
from cypher.plan import Grouping, Listing


def check_kind(tally: Tally) -> None:
    question, query, outline = tally.question, tally.query, tally.outline
    is_verdict = isinstance(query, Listing) and query.intent in ("any", "the")
    if is_verdict != question.layout.yes_or_no and (is_verdict or question.grammar.asks_by_inversion):
        tally.problems.append("Give `whether` if the answer is yes or no, and only then.")
    is_one = bool(rank_of(query)) or outline.names(outline.root)
    if isinstance(query, Listing) and query.verdict and not is_one:
        tally.problems.append("To ask whether any record exists, put every condition in `where`, and give whether: [].")
    if is_verdict:
        return
    for clause in range(len(question.layout.clauses)):
        head = head_of(clause, tally)
        asks = clause == 0 or any(w.clause == clause for w in question.having("which", "list", "who", "where"))
        if head and asks and not _gives(head, is_one, tally):
            tally.problems.append(f"The answer must give “{head.text}”: check `find` and `show`.")


def _gives(head: Word, is_one: bool, tally: Tally) -> bool:
    query, outline = tally.query, tally.outline
    if any(word.has(*FIGURES, "times", "when", "share", role.BUCKET) for word in (head, *tally.question.before(head))):
        return True
    if asks_for_kinds(head, tally) and isinstance(query, Listing) and not is_one:
        return False
    shown = {read.plain for read in outline.shown}
    if {read.plain for read in tally.values([head])} & shown and not head.has(role.NOUN):
        return True
    if head.has("who", "where") and tally.values([head]) & shown:
        return True
    labels = {sense.label or "" for sense in tally.senses([head]) if sense.role == role.NOUN}
    if isinstance(query, Grouping):
        is_split = bool(tally.question.having(*SPLITTING)) and outline.root in labels and not query.rank
        return is_split or any(reading(key, outline.root) in map(Reading, labels) for key in query.keys)
    if query.intent != "show":
        is_counted = all(measure.function == "count" for measure in query.measures)
        return outline.root in labels and bool(tally.question.having(*(("count", "times") if is_counted else FIGURES)))
    return outline.root in labels or (is_one and any(Reading(label) in shown for label in labels))
