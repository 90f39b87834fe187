"""What follows an answer: the documents' words, the definitions used, and whatever limits it."""

from collections.abc import Iterable, Iterator, Mapping

from agent.catalogue import Catalogue
from agent.doubts import Doubt
from agent.evidence import Found
from agent.wording.markdown import bullets, escaped
from agent.wording.words import Words
from cypher.plan import Defined, Named, Term
from cypher.walk import parts
from graphdb.schema import node_id

MOST_CITED = 8


def citations(found: Found, words: Words) -> list[str]:
    """One quote for each document that states a value."""
    cited = {(each.about["key"], each.fact["property"], each.document): each for each in found.citations}
    if len(cited) > MOST_CITED:
        return [escaped(words.say("cited_many", ", ".join(sorted({each.document for each in cited.values()}))))]
    quotes = [words.say("cited", each.document, each.fact["section"], each.fact["quote"]) for each in cited.values()]
    disputed = any(each.fact.get("disputed") for each in cited.values())
    return [bullets(list(dict.fromkeys(quotes)))] * bool(quotes) + [words.say("disputed")] * disputed


def definitions(plan: object, words: Words) -> Iterator[str]:
    declared = words.company.terms.declared.terms
    for name in dict.fromkeys(part.term for part, _ in parts(plan) if isinstance(part, Term | Defined)):
        if name in declared and (meaning := declared[name].meaning.get(words.code)):
            yield meaning


def duplicates(plan: object, catalogue: Catalogue, found: Found, words: Words) -> Iterator[str]:
    covered = {
        (label, twins)
        for part, label in parts(plan)
        if isinstance(part, Named)
        for key in part.keys
        if (twins := catalogue.twins.get((label, key)))
    }
    for label, twins in sorted(covered):
        nodes = [found.named.get(node_id(label, key)) for key in twins]
        if all(node is not None for node in nodes):
            yield words.say("twins", words.listed([words.plain(node) for node in nodes]))
        else:
            yield words.say("twin_left_out", words.listed(twins))


def gaps(doubts: Iterable[Doubt], words: Words) -> Iterator[str]:
    for label, owner, name, count in dict.fromkeys(doubts):
        yield words.say(
            "doubt", f"{words.plain(count)} {words.noun(label, count > 1)}", words.property_name(owner, name)
        )


def corrections(corrected: Mapping[str, str], words: Words) -> Iterator[str]:
    return (words.say("corrected", written, read) for written, read in corrected.items())


def ages(found: Found, words: Words) -> Iterator[str]:
    if failing := sorted(found.checks & found.state.failing):
        yield words.say("stale", words.listed(failing), f"{found.as_of:%Y-%m-%d %H:%M} UTC" if found.as_of else "?")
    for source in sorted(found.checks & found.state.rejected.keys()):
        yield words.say("rejected", found.state.rejected[source], source)
