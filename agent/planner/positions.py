"""Words whose place tells their sense, before any search: `who` asks at the start, and not after a noun."""

from dataclasses import replace

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.items import CONTENT, WH_WORDS, Setting
from agent.planner.senses import Sense, Span
from agent.planner.stretch import Stretch

PICKED = (role.NOUN, role.ATTRIBUTE, role.BUCKET, role.UNIT)


def settled(span: Span, clause: Stretch, setting: Setting) -> Span:
    if span.has("list") and span.has(*CONTENT):  # "state the amount", but "what state is it in"
        opens = span.start == clause.words[0].start
        return replace(span, senses=tuple(sense for sense in span.senses if (sense.role == "list") == opens))
    if (
        span.has("when")
        and span.start > clause.words[0].start
        and clause.words[0].is_only("be", "aux", "have")
        and span.text.lower() == "when"
    ):
        return replace(span, senses=(Sense("relative"),))  # "was it eligible when they called?"
    if not span.has(*WH_WORDS, "which", "relative"):
        return span
    before = [word for word in clause if word.end <= span.start and not word.is_only(role.FILLER)]
    after = Stretch(tuple(word for word in clause if word.start >= span.end)).words
    follows_noun = bool(before) and _is_antecedent(before, setting.grammar)
    if span.has(*WH_WORDS):
        if follows_noun:
            return replace(span, senses=(Sense("relative"),))
        if span.has("who") and _is_answered_by_noun(before, after, setting):
            return replace(span, senses=(Sense("which"),))
        return replace(span, senses=tuple(sense for sense in span.senses if sense.role not in (*WH_WORDS, "relative")))
    picks = after and after[0].has(*PICKED) and not after[0].has(role.LIGHT)
    if follows_noun and not (picks and span.has("which")):
        kept = tuple(sense for sense in span.senses if sense.role not in ("which", "it", "relative"))
        return replace(span, senses=(*kept, Sense("relative")))
    return replace(span, senses=tuple(sense for sense in span.senses if sense.role != "relative") or span.senses)


def _is_antecedent(before: list[Span], grammar: Grammar) -> bool:
    last = before[-1]
    if last.is_only(role.NAME):
        return any(word.has(role.NOUN) for word in before)
    modified = last.has(role.ADJECTIVE) and (grammar.modifiers_follow or any(word.has(role.NOUN) for word in before))
    return (last.has(role.NOUN, "those") and not last.has(role.LIGHT, *WH_WORDS)) or (
        modified and not last.has(role.LIGHT)
    )


def _is_answered_by_noun(before: list[Span], after: list[Span], setting: Setting) -> bool:
    """In `who is the carrier` another word says who is meant; in `who is the order for`, none does."""
    if len(after) < 2 or not after[0].has("be") or not after[1].has("the", "they", "those"):
        return False
    if not after[2:] and not after[1].has("the"):
        return True  # "who are they?"
    labels = setting.company.schema.labels
    named = next((word for word in [*after[2:], *before] if word.has(role.NOUN, role.ATTRIBUTE)), None)
    return any(
        sense.role == role.ATTRIBUTE or (sense.role == role.NOUN and labels[sense.label or ""].names == "proper")
        for sense in (named.senses if named else ())
    )
