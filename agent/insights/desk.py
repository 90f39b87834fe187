"""Insights outside a question: for the app and for programs, and ahead of anyone's asking."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from threading import Event, Thread

from agent.insights.board import board_of
from agent.insights.coach import CoachingSession
from agent.insights.look import Look
from agent.insights.model import Board, Coaching
from agent.knowledge import Knowledge
from agent.language import CODES
from agent.wording.words import Words
from graphdb.connection import Graph
from graphdb.consistency import consistently
from graphdb.errors import BrainError
from store.history import History

WATCH_S = 5.0

log = logging.getLogger(__name__)


class Desk:
    """`knowledge` gives that of the graph's present revision, whichever process wrote it."""

    def __init__(
        self,
        graph: Graph,
        knowledge: Callable[[], Knowledge],
        words: Mapping[str, Words],
        today: Callable[[], date],
        history: History | None,
    ) -> None:
        self._graph, self._knowledge, self._words, self._today, self._history = graph, knowledge, words, today, history
        self._cards = words[CODES[0]].company.insights.cards

    def board(self, code: str = CODES[0]) -> Board:
        return consistently(self._graph, lambda: board_of(self._look(code), self._history))

    def coaching(self, person: str, code: str = CODES[0]) -> Coaching:
        """Raises NobodyError."""
        return consistently(self._graph, lambda: CoachingSession(self._look(code), person).coaching)

    def catch_up(self) -> None:
        """It reads nothing but the revision, unless that or the day has changed."""
        findings, today = self._knowledge().findings, self._today()
        for card in self._cards:
            findings.tally(card, today)

    @contextmanager
    def watching(self, every_s: float = WATCH_S) -> Iterator[None]:
        """Catches up in the background, so that neither a question nor start-up waits for it."""
        stopped = Event()
        if self._cards:
            Thread(target=self._watch, args=(stopped, every_s), name="insights", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def _watch(self, stopped: Event, every_s: float) -> None:
        told = ""
        while not stopped.wait(every_s):
            try:
                self.catch_up()
            except BrainError as error:
                log.debug("The insights are put off. %s", error)
            except Exception as error:
                if str(error) != told and not stopped.is_set():
                    told = str(error)
                    log.warning("The insights could not be computed. %s", told)

    def _look(self, code: str) -> Look:
        return Look(self._graph, self._knowledge(), self._words[code], self._today())
