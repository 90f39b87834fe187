"""Any result in words."""

from collections.abc import Sequence

from agent.answer import Table
from agent.results import Groups, Result, Rows, Sides, TemplateRows, for_programs, node_ids
from agent.wording.describer import Describer
from agent.wording.groups import tell_groups, tell_sides
from agent.wording.leads import Leads
from agent.wording.markdown import escaped
from agent.wording.rows import RowTexts
from agent.wording.templates import render_template, tell_template
from agent.wording.worded import Worded, table_after

ROWS_UNDER_A_FIGURE = 12


def tell(result: Result, describer: Describer) -> Worded:
    match result:
        case Rows():
            return _tell_rows(result, describer)
        case Groups():
            return tell_groups(result, describer)
        case Sides():
            return tell_sides(result, describer)
        case TemplateRows():
            return tell_template(result, describer.words)


def titled(titles: Sequence[str], told: Sequence[Worded]) -> list[str]:
    """Each by itself, under its title if it has one; nothing if there are no titles."""
    blocks = []
    for title, each in zip(titles, told, strict=False):
        blocks += [f"**{escaped(title)}**: {each.lead}" if title else each.lead, *each.blocks]
    return blocks


def _tell_rows(result: Rows, describer: Describer) -> Worded:
    lead = Leads(result, describer).lead()
    worded = Worded(escaped(lead.text), status=lead.status)
    if result.rows:
        texts = RowTexts(result, describer)
        columns = texts.columns()
        values = [[row.node, *(row.cells[column] for column in columns)] for row in result.rows]
        worded.table = Table(
            columns=texts.headings(columns),
            rows=for_programs(values),
            total=result.total,
            nodes=list(map(node_ids, values)),
        )
        if result.query.intent != "figures" or result.total <= ROWS_UNDER_A_FIGURE:
            cells = [texts.cells(row, columns) for row in result.rows]
            worded.blocks += table_after(lead.text, worded.table, cells, describer.words)
    worded.blocks += [render_template(each, describer.words) for each in result.explanations]
    return worded
