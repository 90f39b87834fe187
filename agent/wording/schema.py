"""Answers about the data itself."""

from agent.catalogue import Catalogue
from agent.wording.markdown import escaped, table
from agent.wording.words import Words


def describe_schema(label: str | None, catalogue: Catalogue, words: Words) -> str:
    schema, headings = words.company.schema, words.phrases["schema_columns"]
    if not label:
        held = [name for name, declared in schema.labels.items() if not declared.link and name not in catalogue.empty]
        rows = [[words.noun(name, plural=True), schema.labels[name].meaning] for name in held]
        lead = words.say("schema_all", words.listed([row[0] for row in rows]))
        return f"{escaped(lead)}\n\n{table(['', headings[1]], rows)}"
    rows = [
        [words.property_name(label, name), declared.meaning]
        for name, declared in schema.properties(label).items()
        if (label, name) not in catalogue.never_known
    ]
    ends = [(edge.start, edge.end) for edge in schema.relationships if label in (edge.start, edge.end)]
    linked = [words.noun(other, plural=True) for other in dict.fromkeys(sum(ends, ())) if other != label]
    lead = words.say("schema_label", words.noun(label), words.listed([row[0] for row in rows]))
    links = words.say("schema_links", words.listed(linked)) if linked else ""
    return f"{escaped(f'{lead} {links}')}\n\n{table(headings, rows)}"
