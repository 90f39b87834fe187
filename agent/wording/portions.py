"""A supposed portion of a sum, in words."""

from decimal import ROUND_HALF_UP, Decimal

from agent.planner.outcomes import Portion
from agent.results import Cell, Result, Rows
from agent.wording.words import Words

CENT = Decimal("0.01")


def tell_portion(portion: Portion | None, result: Result, words: Words) -> tuple[list[str], list[str]]:
    """The sentence that leads, and the assumptions; nothing if there is no sum to take it from."""
    if not portion or not isinstance(result, Rows):
        return [], []
    measure, label = result.query.measures[0], result.query.selection.label
    if not result.total or (total := result.measures[measure]).value is None:
        return [], []
    amount = (Decimal(str(total.value)) * Decimal(str(portion.percent)) / 100).quantize(CENT, ROUND_HALF_UP)
    wording = words.company.scenarios[portion.scenario].words[words.code]
    figure = words.cell(Cell(float(amount), total.unit), measure, label)
    lead = wording.outcome.format(percent=words.quantity(portion.percent, "%"), amount=figure)
    return [lead], [wording.assumes] if wording.assumes else []
