"""Holding a plan's conditions against the names, values, periods and quantities of its question."""

from collections.abc import Iterator
from itertools import takewhile

from agent.model.check.outline import EXISTS, HOLDS_TEXT, ORDERINGS, Outline, Reading, Test, reading
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from agent.planner.items import CONTENT
from agent.planner.senses import Quantity, Sense
from agent.planner.texts import QUOTED
from cypher.plan import Arithmetic, Constant, Field
from cypher.walk import parts

OPEN_ENDS = {"or_more": ">=", "or_less": "<="}
# Each of these lets a figure be added up before it is compared.
TOTALLING = ("sum", "overall", role.VERB)


def check_filters(tally: Tally) -> None:
    _place_widenings(tally)
    _place_texts(tally)
    for word in tally.open(role.PERIOD):
        _place_period(word, tally)
    for word in tally.open(role.NUMBER):
        _place_number(word, tally)
    for word in tally.open(*ORDERINGS):
        _place_comparison(word, tally)
    for word in tally.open(*CONTENT, role.SUPERLATIVE):
        if word.is_telling and (word in tally.ranking or not word.has(role.SUPERLATIVE)):
            any(_place_sense(word, sense, tally) for sense in tally.senses([word]) if sense.role != role.NUMBER)


def _place_widenings(tally: Tally) -> None:
    """`Whatever its status` and `including the cancelled ones` ask for no filter."""
    question = tally.question
    for word in tally.open("regardless", "including", "included"):
        phrase = question.phrase(question.before(word) if word.has("included") else question.after(word))
        if word.has("regardless"):
            idle = [each for each in phrase[:1] if each.span.is_only(role.ATTRIBUTE) and not word.has("each")]
        else:
            idle = [each for each in phrase if each.has(role.ADJECTIVE) and not word.has("have", "count")]
        if idle and not any(each.is_rival_of(other) for each in idle for other in question.words):
            tally.placed.update([word, *idle])


def _place_texts(tally: Tally) -> None:
    """Words to look for are quoted, or are all that follows `mentions`."""
    question, tokens = tally.question, tally.question.lattice.tokens
    sought: list[tuple[str, list[Word]]] = []
    for quoted in QUOTED.finditer(question.text):
        inside = [word for word in question.words if quoted.start() <= tokens[word.span.start].start < quoted.end()]
        sought.append((quoted[1], inside))
    for marker in question.having("containing"):
        words = list(takewhile(lambda word: word.is_telling or word.is_unknown, question.after(marker)))
        sought.append((" ".join(word.text for word in words), words))
    for test in tally.outline.tests:
        for text, words in sought:
            is_sought = test.operator == HOLDS_TEXT and test.operand == text.lower() and words
            if is_sought and tally.claim(words[0], [test.affirmed], test.subject.label):
                tally.placed.update([*words, *question.having("containing")])
                tally.supported.add(Test(Reading(test.subject.label), EXISTS, lacking=test.lacking))


def _place_sense(word: Word, sense: Sense, tally: Tally) -> bool:
    label, outline = sense.label or "", tally.outline
    if sense.role == role.ATTRIBUTE and not _is_read(reading(sense.value, label), outline):
        return False
    tests = Outline(label, sense.conditions, tally.question.today).tests
    if not tally.claim(word, tests or [Test(Reading(label), EXISTS)], label):
        return False
    tally.supported.add(Test(Reading(label), EXISTS, lacking=tally.support[word][0].lacking))
    return True


def _is_read(wanted: Reading, outline: Outline) -> bool:
    compared = [test.operand for test in outline.tests if isinstance(test.operand, Reading)]
    reads = [*outline.shown, *(test.subject for test in outline.tests), *compared]
    return any(wanted.plain in _operands(read) for read in reads)


def _operands(read: Reading) -> set[Reading]:
    return {read.plain, *(Reading(read.label, part) for part, _ in parts(read.value) if isinstance(part, Field))}


def _place_period(word: Word, tally: Tally) -> None:
    """It bounds the date of the nearest thing that has one."""
    question, interval = tally.question, word.senses(role.PERIOD)[0].argument
    before, after = question.before(word), question.after(word)
    event = question.phrase(before)[:1]
    if event and _is_undated_event(event[0], tally):
        return
    modified = question.phrase(after) if after and after[0].is_telling else []
    phrases = [modified, *(question.phrase(before[at:]) for at in range(len(before))), after, question.words]
    for day in next(filter(None, (tally.dates([w for w in each if w.is_telling]) for each in phrases)), set()):
        bounds = [Test(day, how, end) for how, end in ((">=", interval.low), ("<=", interval.high)) if end]
        if tally.claim(word, bounds, day.label):
            return


def _is_undated_event(word: Word, tally: Tally) -> bool:
    """`Paid in May` is not about the day on which the invoice was issued."""
    senses = tally.senses([word])
    is_state = any(sense.role == role.ADJECTIVE and not sense.argument for sense in senses)
    is_participle = word.text.lower().endswith(tally.question.grammar.participles)
    return is_state and is_participle and not any(sense.date for sense in senses)


def _place_number(word: Word, tally: Tally) -> None:
    quantity: Quantity = word.senses(role.NUMBER)[0].argument
    operator, markers = _operator(word, tally)
    for test in tally.outline.tests:
        if (test.operator, test.operand) != (operator, quantity.amount):
            continue
        kind = tally.kind(test.subject)
        unit_fits = quantity.unit in (None, "times", kind.unit) or bool(kind.unit_in)
        is_meant = unit_fits and any(_fits(test.subject, each, tally) for each in _compared(word, tally))
        if is_meant and tally.claim(word, [test.affirmed], test.subject.label):
            tally.placed.update(markers)
            return


def _operator(number: Word, tally: Tally) -> tuple[str, list[Word]]:
    """How a number is compared, and the words that say so."""
    question = tally.question
    before = [word for word in question.before(number) if not word.span.is_only(role.FILLER, "a", "the")]
    for word in question.after(number)[:2]:
        for marker, operator in OPEN_ENDS.items():
            if word.has(marker):
                return operator, [word]
    match before:
        case [word, *_] if word.has(*ORDERINGS):
            return word.senses(*ORDERINGS)[0].role, [word]
        case [word, *_] if word.has("only"):
            return "=", [word]
        case [word, *_] if word.has("between"):
            return ">=", [word]
        case [word, low, between, *_] if word.has("and") and low.has(role.NUMBER) and between.has("between"):
            return "<=", [word]
    return (">=" if number.clause < 0 else "="), []


def _compared(number: Word, tally: Tally) -> set[Reading]:
    """What a number may be compared with: the things counted, else the value beside it, else their usual measure."""
    question, unit = tally.question, number.senses(role.NUMBER)[0].argument.unit
    following = [word for word in question.after(number) if not word.has(*OPEN_ENDS)]
    after = list(takewhile(lambda word: word.is_telling, following))
    before = [word for word in question.before(number) if word.is_telling and not word.has(role.NUMBER)]
    if unit == "times":
        return tally.counts(question.words)
    if not unit and (nouns := [word for word in after if word.has(role.NOUN)]):
        return tally.counts(nouns[:1])
    beside = [*after[:1], *before[:1]] if number.clause >= 0 else question.words
    if values := tally.values(word for word in beside if word.has(role.ATTRIBUTE, role.ADJECTIVE, role.VERB)):
        return values
    return tally.values([number]) or next(filter(None, (tally.sizes([word]) for word in before)), set())


def _fits(read: Reading, meant: Reading, tally: Tally) -> bool:
    if read.plain != meant.plain:
        return False
    if read.function == meant.function or (read.function, tally.kind(read).type) == ("count", "category"):
        return True
    return bool(tally.question.having(*TOTALLING if read.function == "sum" else [read.function or ""]))


def _place_comparison(word: Word, tally: Tally) -> None:
    """One value against another: `less than half of their minimum`."""
    question, operator = tally.question, word.senses(*ORDERINGS)[0].role
    following = question.after(word)
    scale = [each for each in following[:1] if each.has(role.FRACTION, role.NUMBER)]
    rights = tally.values(question.phrase(following[len(scale) :])[:1])
    lefts = tally.sizes([each for each in question.before(word) if each.is_telling][:1]) | tally.dates(question.words)
    for test in tally.outline.tests:
        is_meant = test.operator == operator and test.subject in lefts and test.operand in [*_scaled(rights, scale)]
        if is_meant and tally.claim(word, [test.affirmed], test.subject.label):
            tally.placed.update(scale)


def _scaled(reads: set[Reading], scale: list[Word]) -> Iterator[Reading]:
    if not scale:
        yield from reads
        return
    factor = Constant(scale[0].factor)
    for label, value, _ in reads:
        if value:
            yield from (Reading(label, Arithmetic("*", *pair)) for pair in ((value, factor), (factor, value)))
