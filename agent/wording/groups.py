"""Figures side by side, in words: the groups of a breakdown, or the two sides of a comparison."""

import operator

from agent.answer import Table
from agent.fetching import COUNT
from agent.results import Cell, Group, Groups, Rows, Sides, for_programs, node_ids
from agent.wording.describer import Describer
from agent.wording.markdown import escaped, sentence, sentences
from agent.wording.worded import FIGURES_IN_A_LEAD, Worded, table_after, ties
from agent.wording.words import Words
from cypher.plan import Grouping, Rank, Value

CLAIMS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le, "=": operator.eq}


def tell_groups(result: Groups, describer: Describer) -> Worded:
    query, words = result.query, describer.words
    if not result.groups:
        return Worded(escaped(sentence(_no_groups(query, describer))))
    lead = _leaders(result, query.rank, describer) if query.rank and query.rank.count else _breakdown(result, describer)
    data = Table(
        columns=[words.name_of(value, query.selection.label) for value in (*query.keys, *query.measures)],
        rows=[for_programs([*group.keys, *group.measures.values()]) for group in result.groups],
        total=result.total,
        nodes=[node_ids(group.keys) for group in result.groups],
    )
    texts = [[*_keys(group, query, words), *_figures(group, query, words)] for group in result.groups]
    return Worded(escaped(lead), table_after(lead, data, texts, words), table=data)


def tell_sides(result: Sides, describer: Describer) -> Worded:
    words, sides = describer.words, (result.first, result.second)
    label = result.first.query.selection.label
    name = words.name_of(_compared(result), label)
    things = [describer.selection(side.query.selection) for side in sides]
    first, second = map(_figure, sides)
    if first.value is None or second.value is None:
        lacking = things[0] if first.value is None else things[1]
        return Worded(escaped(words.say("not_known_for", name, lacking)), status="not_available")
    if first.value and second.value and first.unit != second.unit:
        return Worded(escaped(sentence(words.say("incomparable", *things))), status="not_available")
    lead = {"share": _share, "ratio": _ratio}.get(result.query.relation, _comparison)(result, describer)
    rows = [[things[0], for_programs(first)], [things[1], for_programs(second)]]
    return Worded(
        escaped(lead), table=Table(columns=[words.noun(label, plural=True), name], rows=rows, total=2, nodes=[[], []])
    )


def _no_groups(query: Grouping, describer: Describer) -> str:
    words, label = describer.words, query.selection.label
    things = describer.selection(query.selection)
    if query.rank and query.rank.last_only:
        return words.say("no_place", things, query.rank.count)
    if not query.having:
        return words.say("nothing", things)
    keys = words.listed([words.name_of(key, label) for key in query.keys])
    return words.say("no_group", keys, describer.all_of(query.having, label), things)


def _breakdown(result: Groups, describer: Describer) -> str:
    query, words = result.query, describer.words
    label, things = query.selection.label, describer.selection(query.selection)
    if query.measures == (COUNT,):
        subject = words.say("count_of", things)
    else:
        subject = words.say("of", words.listed([words.name_of(each, label) for each in query.measures]), things)
    title = words.say("by", subject, words.listed([words.name_of(key, label) for key in query.keys]))
    if query.having:
        title = words.say("read_having", title, describer.all_of(query.having, label))
        title += f" ({words.plain(result.total)})"
    if result.total > FIGURES_IN_A_LEAD:
        return sentence(title)
    entries = [
        f"{', '.join(_keys(group, query, words))} {words.listed(_figures(group, query, words))}"
        for group in result.groups
    ]
    return sentence(f"{title}: {'; '.join(entries)}")


def _leaders(result: Groups, rank: Rank, describer: Describer) -> str:
    query, words, label = result.query, describer.words, result.query.selection.label
    texts = ties(result.total, rank, f"{words.plain(result.total)} {words.say('groups')}", words)
    for group in result.groups[:FIGURES_IN_A_LEAD]:
        facts = [
            describer.counted(cell.value, label) if measure == COUNT else f"{words.name_of(measure, label)} {text}"
            for (measure, cell), text in zip(group.measures.items(), _figures(group, query, words), strict=True)
        ]
        texts.append(f"{', '.join(_keys(group, query, words))}: {'; '.join(facts)}")
    return sentences(texts)


def _keys(group: Group, query: Grouping, words: Words) -> list[str]:
    label = query.selection.label
    return [words.cell(Cell(key), value, label) for key, value in zip(group.keys, query.keys, strict=True)]


def _figures(group: Group, query: Grouping, words: Words) -> list[str]:
    return [
        words.say("units_differ") if cell.mixed_units else words.cell(cell, measure, query.selection.label)
        for measure, cell in group.measures.items()
    ]


def _figure(side: Rows) -> Cell:
    return side.measures[side.query.measures[0]]


def _compared(result: Sides) -> Value:
    """The average of one row is just its value."""
    measure = result.first.query.measures[0]
    one_each = result.first.total == result.second.total == 1
    return measure.value if one_each and measure.function == "avg" and measure.value else measure


def _side(side: Rows, describer: Describer) -> str:
    selection, measure = side.query.selection, side.query.measures[0]
    if measure == COUNT and not selection.rank:
        return describer.counted(side.total, selection.label, selection.where)
    figure = describer.words.cell(_figure(side), measure, selection.label)
    return describer.words.say("for", figure, describer.selection(selection))


def _share(result: Sides, describer: Describer) -> str:
    words, part, whole = describer.words, _figure(result.first), _figure(result.second)
    if not whole.value:
        return sentence(words.say("no_share", _side(result.second, describer)))
    share = words.quantity(100 * part.value / whole.value, "%")
    return sentence(words.say("share", share, _side(result.first, describer), _side(result.second, describer)))


def _ratio(result: Sides, describer: Describer) -> str:
    words, first, second = describer.words, _figure(result.first), _figure(result.second)
    both = words.say("against", _side(result.first, describer), _side(result.second, describer))
    if not second.value:
        return sentence(words.say("no_ratio", both))
    return sentence(words.say("ratio", words.plain(float(f"{first.value / second.value:.4g}")), both))


def _comparison(result: Sides, describer: Describer) -> str:
    words, first, second = describer.words, _figure(result.first), _figure(result.second)
    label, measure = result.first.query.selection.label, result.first.query.measures[0]
    texts = []
    if claim := CLAIMS.get(result.query.relation):
        texts.append(words.say("yes" if claim(first.value, second.value) else "no"))
    both = words.say("against", _side(result.first, describer), _side(result.second, describer))
    texts.append(both if measure == COUNT else f"{words.name_of(_compared(result), label)}: {both}")
    gap = Cell(abs(first.value - second.value), first.unit or second.unit)
    texts.append(words.say("difference", words.cell(gap, measure, label)))
    if first.value and gap.value and words.kind(measure, label).additive:
        texts.append(words.say("change_of", words.quantity(100 * gap.value / abs(first.value), "%")))
    return sentences(texts)
