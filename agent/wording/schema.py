"""Answers about the data itself."""

from agent.catalogue import Catalogue
from agent.wording.markdown import escaped, table
from agent.wording.words import Words


def describe_schema(label: str | None, catalogue: Catalogue, words: Words) -> str:
    return _describe_label(label, catalogue, words) if label else _describe_all(catalogue, words)


def _describe_all(catalogue: Catalogue, words: Words) -> str:
    rows = [
        (words.noun(label, plural=True), declared.meaning)
        for label, declared in words.company.schema.labels.items()
        if not declared.link and label not in catalogue.empty
    ]
    lead = words.say("schema_all", words.listed([noun for noun, _ in rows]))
    return f"{escaped(lead)}\n\n{table(words.phrases['label_columns'], rows)}"


def _describe_label(label: str, catalogue: Catalogue, words: Words) -> str:
    schema = words.company.schema
    rows = [
        (words.property_name(label, name), declared.meaning)
        for name, declared in schema.properties(label).items()
        if (label, name) not in catalogue.never_known
    ]
    lead = words.say("schema_label", words.noun(label), words.listed([name for name, _ in rows]))
    edges = [edge for edge in schema.relationships if label in (edge.start, edge.end)]
    if others := dict.fromkeys(end for edge in edges for end in (edge.start, edge.end) if end != label):
        linked = words.listed([words.noun(other, plural=True) for other in others])
        lead = f"{lead} {words.say('schema_links', linked)}"
    return f"{escaped(lead)}\n\n{table(words.phrases['property_columns'], rows)}"
