"""The defects that a clause names, and those that a speaker reports."""

from collections.abc import Iterable

from companies.aldente.listening.phrases import PHRASES, WORDING
from companies.aldente.listening.speech import Clause, Turn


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
