"""A word with what stands around it, before any sense is chosen."""

from dataclasses import dataclass

from agent.planner.items import Setting
from agent.planner.senses import Sense, Span
from agent.planner.stretch import Stretch


@dataclass
class Position:
    """`before` runs backwards from the word; both it and `after` include fillers. `whole` is the phrase it opens."""

    word: Span
    whole: Span
    before: list[Span]
    after: list[Span]
    setting: Setting

    @property
    def opening(self) -> list[Span]:
        """The words before it, from the first on and without fillers."""
        return Stretch(tuple(reversed(self.before))).words

    def keeping(self, *roles: str) -> tuple[Sense, ...]:
        return tuple(sense for sense in self.word.senses if sense.role in roles)
