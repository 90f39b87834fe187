"""Which defect a complaint is about."""

from collections.abc import Container, Iterable

from companies.aldente.listening.phrases import PHRASES, WORDING
from companies.aldente.listening.speech import Clause, Finding, Turn


def read_defect(summary: Turn, topic: Turn, turns: list[Turn]) -> Finding[str] | None:
    """The summary decides, then the customer's words. The topic, which can be wrong, only settles a tie in those."""
    summarised = reported_defects([summary])
    if len(summarised) == 1:
        return _only(summarised, summarised)
    spoken = reported_defects(turn for turn in turns if turn.by_customer)
    if summarised:
        return _only(summarised, spoken)
    mentioned = {defect: negated for clause in summary.clauses for defect, negated in named_defects(clause).items()}
    spoken = {defect: quote for defect, quote in spoken.items() if not mentioned.get(defect)}
    if not all(mentioned.values()):
        return _only(spoken, mentioned)
    return _only(spoken, spoken) or _only(spoken, reported_defects([topic]))


def reported_defects(turns: Iterable[Turn]) -> dict[str, str]:
    """Each defect that is asserted and never denied, with its words."""
    reported: dict[str, str] = {}
    denied: set[str] = set()
    for turn in turns:
        for clause in turn.clauses:
            for defect, negated in named_defects(clause).items() if clause.asserted else ():
                if negated:
                    denied.add(defect)
                else:
                    reported.setdefault(defect, clause.quote)
    return {defect: quote for defect, quote in reported.items() if defect not in denied}


def named_defects(clause: Clause) -> dict[str, bool]:
    """Each defect named, and whether it is negated. An earlier defect claims its words: a broken seal is tampering."""
    named, words = {}, clause.words
    for defect in WORDING.defects:
        if match := PHRASES[defect].search(words):
            named[defect] = clause.negates(match)
            words = PHRASES[defect].sub(lambda claimed: " " * len(claimed[0]), words)
    return named


def _only(candidates: dict[str, str], confirmed: Container[str]) -> Finding[str] | None:
    findings = [Finding(defect, quote) for defect, quote in candidates.items() if defect in confirmed]
    return findings[0] if len(findings) == 1 else None
