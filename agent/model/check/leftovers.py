"""What is left when a plan has been held against its question: words with no place, and tests with no words."""

from collections.abc import Iterator, Sequence

from agent.model.check.outline import EXISTS, IS, KEY, Test
from agent.model.check.tally import Tally
from agent.model.form import Gloss
from agent.model.question import Question, Word
from agent.planner import senses as role
from agent.planner.tokens import starts_sentence
from cypher.plan import Field
from wiki.dictionary import dictionary

# These ask nothing of a plan by themselves. Any other operator must have been given a place.
HARMLESS = (
    *("the", "owns", "a", "be", "aux", "have", "relative", "any", "it", "they", "those", "there", "and", "comma"),
    *("which", "list", "who", "where", "whether", "asks", role.MARK, role.ECHO),
)
NOTHING = "nothing"
MOST_GLOSSES = 3


def unplaced(tally: Tally) -> list[Word]:
    return [word for word in tally.question.words if word not in tally.placed and needs_a_place(word, tally.question)]


def needs_a_place(word: Word, question: Question) -> bool:
    if word.optional or word.is_unknown:
        return False
    if word.is_telling:
        return True
    before = question.before(word)
    if word.has("all"):  # "customers with all their invoices paid" is no plain filter
        return question.layout.yes_or_no or any(each.is_telling for each in before)
    if word.has("only"):  # nor is "customers with only lost deals"
        return any(each.is_telling for each in before) and bool(question.phrase(question.after(word)))
    return not word.has(*HARMLESS)


def unsupported(tally: Tally) -> Iterator[str]:
    outline = tally.outline
    passages = {label for visit in outline.visits for label in visit.trail}
    required = {visit.hop.step.label for visit in outline.visits if visit.filters}
    measured = {read.label for read in outline.shown if read.function}
    for test in dict.fromkeys(outline.tests):
        label = test.subject.label
        is_free = label in passages or (not test.lacking and (label in measured or label not in required))
        is_idle = test.operator == EXISTS and is_free
        if test not in tally.supported and not is_idle:
            yield f"The question does not ask for {_described(test)}."


def _described(test: Test) -> str:
    label, value, _ = test.subject
    subject = f"{label}.{value.name}" if isinstance(value, Field) else label
    negation = "not " * (test.inverted or test.lacking)
    if test.operator == EXISTS:
        return f"{negation}{label}"
    operator = "==" if test.operator in (IS, KEY, "=") else test.operator
    return f"{negation}{subject} {operator} {'...' if isinstance(test.operand, tuple) else test.operand}"


def unglossed(words: Sequence[Word], glosses: Sequence[Gloss], shown: Sequence[str], question: Question) -> list[Word]:
    """The unknown words that the model may not explain away, or has not.

    It may say that one names a value to give, or only links two things. One that may narrow the answer cannot be
    checked, so no plan passes.
    """
    meanings = {gloss.word.lower(): gloss.means for gloss in glosses}

    def is_explained(word: Word) -> bool:
        meaning = meanings.get(word.text.lower())
        if len(words) > MOST_GLOSSES or _may_be_a_name(word, question) or _may_narrow(word, question):
            return False
        return _links(word, question) if meaning == NOTHING else meaning in shown and _is_asked_for(word, question)

    return [word for word in words if not is_explained(word)]


def _may_be_a_name(word: Word, question: Question) -> bool:
    tokens, at = question.lattice.tokens, word.span.start
    is_capitalised = tokens[at].capital and not starts_sentence(tokens, at)
    return is_capitalised or word.has(role.GENERIC) or tokens[at].text not in dictionary(question.lattice.code)


def _may_narrow(word: Word, question: Question) -> bool:
    """`Strategic customers`, `penultimate largest`."""
    modified = (question.before(word) if question.grammar.modifiers_follow else question.after(word))[:1]
    return any(each.is_telling or each.has("largest", "smallest", "latest", "earliest") for each in modified)


def _links(word: Word, question: Question) -> bool:
    """`Lots that attracted two complaints`, but not `customers that went bust` or `orders from abroad in May`."""
    before, after = question.before(word), question.after(word)
    is_verb = bool(before) and (before[0].has("relative", "who", "have", role.NOUN) or before[0].text.lower() == "we")
    things = [each for each in after if each.has(role.NOUN, role.NAME)]
    return is_verb and bool(things) and after[0].has("a", "the", "any", "not", ">", ">=", "<", "<=", "=", "most")


def _is_asked_for(word: Word, question: Question) -> bool:
    """`Which haulier has S-1?` asks for a value of something that it names."""
    opening = [each for each in question.before(word) if not each.span.is_only("the", "be", "it", "they", role.FILLER)]
    return bool(question.having(role.NAME)) and all(each.has("which", "who", "list", "and") for each in opening[:1])
