"""Searching documents and transcripts. What is found goes to the asker, and never to the model."""

from pydantic import Field

from agent.model.form import Arguments, PlanForm
from agent.model.proposals import Search
from agent.model.tools.plans import propose_plan
from agent.model.tools.tool import Context, Proposal, Tool, require_none
from agent.planner.outcomes import DocumentQuestion
from agent.planner.tokens import PLAIN
from agent.planner.triage import DOCUMENT
from graphdb.schema import Schema

TEXT = "text"


class Sought(Arguments):
    words: str = Field(description="The question word for word, less any sentence of small talk.")
    among: str = Field(DOCUMENT, description=f"{DOCUMENT}, or the label whose transcripts must hold the words.")


def search(sought: Sought, context: Context) -> Proposal:
    question = context.question
    if sought.among != DOCUMENT:
        condition = f"{sought.words!r} in {_text_of(sought.among, question.company.schema)}"
        return propose_plan(PlanForm(find=sought.among, where=[condition]), context)
    asked = context.planner.plan(question.text, question.today).outcome
    if not isinstance(asked, DocumentQuestion):
        raise ValueError("The question is about records, not documents.")
    given, own = set(PLAIN.words(sought.words)), set(PLAIN.words(question.text))
    needed = set(PLAIN.words(" ".join(word.text for word in question.words)))
    require_none(f"“{word}” is not in the question." for word in sorted(given - own))
    require_none(f"The search leaves out “{word}”." for word in sorted(needed & own - given))
    return Proposal(Search(asked.otherwise, asked.certain, asked.yes_or_no, asked.about, sought.words))


def _text_of(label: str, schema: Schema) -> str:
    parts = [edge.end for edge in schema.relationships if edge.start == label and edge.cardinality == "one_to_one"]
    for holder in (label, *parts):
        if TEXT in schema.properties(holder):
            return f"{holder}.{TEXT}"
    raise ValueError(f"{label} has no text to search.")


SEARCH = Tool("search", "Answer with a passage of the documents, or list records by their transcripts.", Sought, search)
