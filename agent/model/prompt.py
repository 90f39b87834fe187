"""What the model is told. All that is the same for every question comes first, so that providers can cache it."""

from collections.abc import Iterator
from pathlib import Path

from agent.model.check.outline import EXISTS, IS, KEY, Outline
from agent.model.question import Question, Word
from agent.planner import senses as role
from agent.planner.senses import Sense
from companies.company import Company
from companies.terms import TermEntry
from cypher.plan import Defined, Field, Term
from graphdb.schema import Property

INSTRUCTIONS = Path(__file__).with_name("instructions.txt")
MOST_SENSES = 3


def instructions(company: Company) -> str:
    schema = company.schema
    labels = [
        f"{name}: {', '.join(map(_property, properties, properties.values()))}"
        for name in schema.labels
        if (properties := {each: it for each, it in schema.properties(name).items() if each not in ("key", "name")})
    ]
    terms = [line for name, term in company.terms.declared.terms.items() if (line := _term(name, term))]
    reports = company.reports.values()
    in_reports = {part.entry.template for report in reports for parts in report.parts.values() for part in parts}
    templates = [
        f"{name}({', '.join([each.header.subject, *each.header.parameters])}): {each.header.purpose}"
        for name, each in company.templates.items()
        if each.takes_keys and name not in in_reports
    ]
    sections = {"labels": labels, "terms": terms, "templates": templates}
    texts = {name: "\n".join(lines) or "none" for name, lines in sections.items()}
    return INSTRUCTIONS.read_text("utf-8").format(company=schema.company, **texts)


def _property(name: str, declared: Property) -> str:
    return f"{name} ({'|'.join(declared.values)})" if declared.values else name


def _term(name: str, term: TermEntry) -> str | None:
    """One that only renames a property is left out."""
    value = f"rate of {term.rate}" if term.rate else term.value if not (term.value or "").isidentifier() else None
    if not (term.where or value):
        return None
    return f"{name} ({term.label}): {' where '.join(filter(None, [value, term.where]))}"


def request(question: Question) -> str:
    """The question, after what the local reader made of its words."""
    linked = [
        f'"{word.text}": {" or ".join(meanings)}' for word in question.words if (meanings := _meanings(word, question))
    ]
    unknown = [word.text for word in question.words if word.is_unknown]
    lines = [f"Today is {question.today}.", "Recognised:", *linked]
    lines += [f"Unrecognised: {', '.join(unknown)}"] if unknown else []
    return "\n".join([*lines, f"Question: {' '.join(question.text.split())}"])


def _meanings(word: Word, question: Question) -> list[str]:
    if word.optional or not word.is_telling:
        return []
    senses = word.senses(role.NUMBER)[:1] or word.span.senses
    found = (" and ".join(_meaning(sense, question)) for sense in senses)
    return list(dict.fromkeys(filter(None, found)))[:MOST_SENSES]


def _meaning(sense: Sense, question: Question) -> Iterator[str]:
    label, value = sense.label, sense.value
    if sense.role == role.NUMBER:
        yield f"{sense.argument.amount:.15g}"
    elif sense.role == role.PERIOD:
        low, high, _ = sense.argument
        yield from (f"{how} '{day}'" for how, day in ((">=", low), ("<=", high)) if day)
    elif label and sense.conditions:
        yield from _conditions(sense, question)
    elif isinstance(value, Field | Defined):
        name = value.term if isinstance(value, Defined) else value.name
        yield f"{sense.function} of {label}.{name}" if sense.function else f"{label}.{name}"
    elif label:
        yield f"{label}, dated by {sense.date.name}" if isinstance(sense.date, Field) else label


def _conditions(sense: Sense, question: Question) -> Iterator[str]:
    if isinstance(term := sense.conditions[0], Term):
        yield f"{term.term} ({sense.label})"
        return
    options: dict[str, list[object]] = {}
    for test in Outline(sense.label or "", sense.conditions, question.today).tests:
        label, value, _ = test.subject
        subject = f"{'not ' * (test.inverted or test.lacking)}{label}"
        subject += "" if test.operator == EXISTS else f".{getattr(value, 'name', KEY)}"
        if test.operator in (IS, KEY):
            options.setdefault(subject, []).append(test.operand)
        else:
            yield subject if test.operator == EXISTS else f"{subject} {test.operator} {test.operand}"
    yield from (f"{it} in {each}" if each[1:] else f"{it} == {each[0]!r}" for it, each in options.items())
