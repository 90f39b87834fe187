"""A supposition that no scenario takes must not be dropped, which would answer for the world as it is."""

from itertools import takewhile

from agent.language import Grammar, load_grammar
from agent.planner import senses as role
from agent.planner.draft import UnplacedError
from agent.planner.lattice import Lattice
from agent.planner.scenarios import Unfit
from agent.planner.stretch import BLANK, WH, Stretch

OF_THE_DATA = (role.NAME, role.NOUN, role.NUMBER, role.ATTRIBUTE, role.VERB, role.ADJECTIVE)
# `If it is about X, ...` only brings X up.
HARMLESS = (*BLANK, role.NAME, role.PERIOD, "the", "it", "be")


def check_nothing_is_supposed(lattice: Lattice, whole: Stretch, unfit: Unfit | None) -> None:
    supposed = _supposed(whole, load_grammar(lattice.code), is_a_scenario=unfit is not None)
    if unfit and (unfit.firm or (supposed and unfit.words)):
        raise UnplacedError(unfit.words)
    if supposed:
        raise UnplacedError([lattice.words(*supposed)])


def _supposed(whole: Stretch, grammar: Grammar, is_a_scenario: bool) -> tuple[int, int] | None:
    """The tokens from `if` to the end of its phrase, if they suppose something of the data."""
    for place, span in enumerate(whole):
        if span.text.lower() in grammar.conditionals:
            rest = takewhile(lambda each: not each.is_only(role.MARK, "comma", *WH), whole.spans[place + 1 :])
            phrase = Stretch(tuple(rest))
            says_more = any(not each.has(*HARMLESS) or each.is_only(role.LIGHT) for each in phrase)
            if phrase.maybe(*OF_THE_DATA) and (says_more or is_a_scenario):
                return span.start, phrase.spans[-1].end
    return None
