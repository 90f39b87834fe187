"""All the cards, for the app and as a report."""

from typing import get_args

from agent.insights.cards import DeclaredCard, section_of
from agent.insights.coach import people_of
from agent.insights.look import Look
from agent.insights.model import Board, Card, Level
from agent.insights.news import news_of
from agent.reports.model import Report
from agent.wording.markdown import sentences
from store.history import History

LEVELS = get_args(Level)


class Briefing:
    def __init__(self, look: Look, history: History | None) -> None:
        declared, self._look = look.words.company.insights, look
        self._declared = {name: DeclaredCard(name, entry, look) for name, entry in declared.cards.items()}
        cards = sorted((each.card() for each in self._declared.values()), key=lambda card: LEVELS.index(card.level))
        self._news, self._changes = news_of(history, look)
        pressing = sum(card.level in ("urgent", "watch") for card in cards)
        self.board = Board(
            title=look.say("title"),
            lead=self._lead(cards),
            cards=[*cards[:pressing], self._news, *cards[pressing:]],
            coach=look.title(declared.coach.title) if declared.coach else None,
            people=people_of(look),
            **look.dated(),
        )

    def report(self) -> Report:
        board, look = self.board, self._look
        sections = [
            section_of(card, self._changes, look) if card is self._news else self._declared[card.name].section(card)
            for card in board.cards
        ]
        figures = [self._declared[card.name].figure(card) for card in board.cards if card is not self._news]
        return Report(board.title, board.today.isoformat(), look.words.code, board.lead, figures, sections=sections)

    def _lead(self, cards: list[Card]) -> str:
        look, parts = self._look, []
        for level in ("urgent", "watch", "unknown"):
            named = [_named(card) for card in cards if card.level == level]
            parts += [look.say(f"lead_{level}", look.words.listed(named))] if named else []
        return sentences(parts or [look.say("lead_clear" if cards else "undeclared")])


def _named(card: Card) -> str:
    name = card.title[0].lower() + card.title[1:]
    return f"{name} ({card.figure})" if card.count else name
