"""The one case in which a passage settles a yes/no question: it denies, in so many words, the very thing asked."""

import re

from agent.planner.tokens import fold

# "Do prices include VAT?", "Is any egg used...?"
ASKED = (
    re.compile(r"\b(?:includes?|including|contains?|uses?|inclusive of) (?:any )?(?P<thing>\w+?)s?\b(?! \w+ed\b)"),
    re.compile(r"\b(?:is|are) (?:there )?(?:any )?(?P<thing>\w+?)s? (?:included|used)\b"),
)
NEGATIVE = re.compile(r"\b(?:no|not|never|without|exclud\w+|free)\b|n't")
DETERMINERS = frozenset({"a", "an", "the", "our", "it", "thi", "that"})


def denies(passage: str, question: str) -> bool:
    """Never a yes: a passage that mentions the thing may still be denying it in other words."""
    question, passage = fold(question), fold(passage)
    asked = next(filter(None, (pattern.search(question) for pattern in ASKED)), None)
    if not asked or asked["thing"] in DETERMINERS or NEGATIVE.search(question):
        return False
    thing = re.escape(asked["thing"])
    denial = re.compile(rf"\b(?:no|without|excluding|exclusive of) {thing}s?\b|\b{thing}-free\b")
    affirmed = re.search(rf"\b(?:includ\w+|inclusive of|contains?|with) {thing}s?\b", passage)
    return bool(denial.search(passage)) and not affirmed
