"""The optional last steps: rewording an answer, or looking outside the company after a decline."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agent.answer import Answer
from agent.model.client import Models
from agent.model.outside import Outside
from agent.model.phrasing import Phrasing
from agent.planner.lattice import Lattice, Reader
from agent.runs.trace import Trace
from agent.wording.words import Words

# From the start of the question, which must end within 25 seconds.
LAST_MOMENT_S = 23


@dataclass(frozen=True)
class Finishing:
    models: Models
    reader: Reader
    words: dict[str, Words]
    read: Callable[[str], Lattice]

    def after(self, answering: Callable[[], Answer], turns: Sequence[str], trace: Trace) -> Answer:
        deadline, models = time.monotonic() + LAST_MOMENT_S, self.models
        answer = answering()
        if answer.status == "answered" and models.wording:
            Phrasing(models.wording, self.reader).reword(answer, self._words_for(turns), deadline, trace)
        elif answer.status in ("not_understood", "not_available", "not_found") and (
            models.web or models.general_knowledge
        ):
            outside = Outside(models, self.read(turns[-1]), self._words_for(turns), deadline, trace)
            return outside.answer(answer, follows_on=len(turns) > 1)
        return answer

    def _words_for(self, turns: Sequence[str]) -> Words:
        code = self.reader.language_of(turns[0])
        for turn in turns[1:]:
            code = self.reader.language_of(turn, code)
        return self.words[code]
