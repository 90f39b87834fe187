"""What is said around an answer: corrections, the documents' words, the definitions used, and its limits."""

from collections.abc import Iterable, Iterator, Mapping

from agent.catalogue import Catalogue
from agent.doubts import Doubt
from agent.evidence import Found
from agent.results import Rows
from agent.wording.describer import Describer
from agent.wording.markdown import bullets, escaped, sentence
from agent.wording.rows import RowTexts
from agent.wording.words import Words
from cypher.plan import Defined, Named, Term
from cypher.walk import parts
from graphdb.schema import node_id

MOST_CITED = 8
ROWS_OF_A_STEP = 3


def false_premises(premises: Iterable[Rows], describer: Describer) -> Iterator[str]:
    for premise in premises:
        if premise.fails:
            facts = RowTexts(premise, describer).facts(premise.rows[0])
            if not premise.asked:
                claim = describer.all_of(premise.query.verdict, premise.query.selection.label)
                facts += f": {describer.words.say('not', claim)}"
            yield sentence(describer.words.say("premise", facts))


def steps(results: Iterable[Rows], describer: Describer) -> Iterator[str]:
    """What an earlier step picked out, such as the largest deal."""
    for step in results:
        if step.query.selection.rank:
            texts = RowTexts(step, describer)
            if step.rows[1:]:  # or they would seem to be more of the answer's own rows
                yield sentence(describer.selection(step.query.selection)).removesuffix(".") + ":"
            yield from (sentence(texts.facts(row)) for row in step.rows[:ROWS_OF_A_STEP])
            if step.rows[ROWS_OF_A_STEP:]:
                yield "…"


def citations(found: Found, words: Words) -> list[str]:
    """One quote for each document that states a value."""
    cited = {(each.about["key"], each.fact["property"], each.document): each for each in found.citations}
    if len(cited) > MOST_CITED:
        return [escaped(words.say("cited_many", ", ".join(sorted({each.document for each in cited.values()}))))]
    quotes = [words.say("cited", each.document, each.fact["section"], each.fact["quote"]) for each in cited.values()]
    blocks = [bullets(dict.fromkeys(quotes))] if quotes else []
    if any(each.fact.get("disputed") for each in cited.values()):
        blocks.append(words.say("disputed"))
    return blocks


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


def gaps(doubts: Iterable[Doubt], describer: Describer) -> Iterator[str]:
    words = describer.words
    for label, owner, name, rows, is_included in dict.fromkeys(doubts):
        phrase = "doubt_included" if is_included else "doubt"
        yield words.say(phrase, describer.counted(rows, label), words.property_name(owner, name))


def corrections(corrected: Mapping[str, str], words: Words) -> Iterator[str]:
    return (words.say("corrected", written, read) for written, read in corrected.items())


def provenance(found: Found, words: Words) -> str:
    return sentence(words.say("data_as_of", _checked_at(found, words), ", ".join(found.sources)))


def ages(found: Found, words: Words) -> Iterator[str]:
    if found.failing:
        yield words.say("stale", words.listed(found.failing), _checked_at(found, words))
    if behind := sorted(found.ages.behind - found.ages.failed):
        yield words.say("behind", words.listed(behind), _checked_at(found, words))
    for source in sorted(found.checks & found.state.rejected.keys()):
        yield words.say("rejected", found.state.rejected[source], source)


def _checked_at(found: Found, words: Words) -> str:
    return f"{found.as_of:%Y-%m-%d %H:%M} UTC" if found.as_of else words.say("unknown")
