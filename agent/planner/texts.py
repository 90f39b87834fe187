"""Filters on free text: `deals whose title contains export`, `calls with "Easter" in the summary`."""

import re
from collections.abc import Iterator, Sequence

from agent.planner import senses as role
from agent.planner.items import Items, MisfitError
from agent.planner.senses import Sense, Span
from agent.planner.tokens import Token, as_typed
from cypher.kinds import kind_of
from cypher.plan import Contains
from graphdb.schema import Schema

QUOTED = re.compile(r"""(?<!\w)["“'‘«]([^"“”«»\n]{2,80}?)["”'’»](?!\w)""")
# Words are likelier to mean what they usually do than to be text to look for.
AS_TEXT = 0.6


def text_spans(question: str, tokens: Sequence[Token], spans: Sequence[Span], schema: Schema) -> Iterator[Span]:
    """Quoted words, and the one word after `contains`, if the question also names a text to look in."""
    attributes = [sense for span in spans for sense in span.senses if sense.role == role.ATTRIBUTE]
    if not any(sense.value and kind_of(sense.value, sense.label or "", schema).type == "text" for sense in attributes):
        return
    markers = [span for span in spans if span.has("containing") and span.end < len(tokens)]
    places = [(span.end, span.end + 1) for span in markers if tokens[span.end].kind == "word"]
    for quoted in QUOTED.finditer(question):
        inside = [place for place, token in enumerate(tokens) if quoted.start(1) <= token.start < quoted.end(1)]
        places += [(inside[0], inside[-1] + 1)] if inside else []
    for start, end in dict.fromkeys(places):
        text = as_typed(question, tokens, start, end)
        yield Span(start, end, (Sense(role.TEXT, argument=text, cost=AS_TEXT),))


def bind_texts(items: Items) -> None:
    for text in items.each(role.TEXT):
        holder = next((i for i in items.nearest(text) if i.role == role.ATTRIBUTE and items.is_type(i, "text")), None)
        if not holder or not holder.value:
            raise MisfitError(text)
        holder.narrow(Contains(holder.value, text.argument))
        items.remove(items.follows(text, "containing"), text)
