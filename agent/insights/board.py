"""All the cards, for the app and as a report."""

from typing import get_args

from agent.insights.cards import DeclaredCard
from agent.insights.look import Look
from agent.insights.model import Board, Card, Level
from agent.insights.news import news_of
from agent.insights.people import people_of
from agent.reports.model import Report, Section, Table
from agent.wording.markdown import sentences
from store.history import History

LEVELS = get_args(Level)


def board_of(look: Look, history: History | None) -> Board:
    cards = [DeclaredCard(name, look).card() for name in look.declared.cards]
    return _board(cards, news_of(history, look)[0], look)


def board_with_report(look: Look, history: History | None) -> tuple[Board, Report]:
    """The report holds every row."""
    declared = {name: DeclaredCard(name, look) for name in look.declared.cards}
    tables = {name: each.whole_table() for name, each in declared.items()}
    news, changes = news_of(history, look)
    board = _board([each.card() for each in declared.values()], news, look)
    sections = [_section(card, changes if card is news else tables[card.name], look) for card in board.cards]
    figures = [declared[card.name].figure(card) for card in board.cards if card is not news]
    return board, Report(board.title, board.today.isoformat(), look.words.code, board.lead, figures, sections=sections)


def _board(cards: list[Card], news: Card, look: Look) -> Board:
    cards, coach = sorted(cards, key=lambda card: LEVELS.index(card.level)), look.declared.coach
    pressing = sum(card.level in ("urgent", "watch") for card in cards)
    return Board(
        title=look.say("title"),
        lead=_lead(cards, look),
        cards=[*cards[:pressing], news, *cards[pressing:]],
        coach=look.title(coach.title) if coach else None,
        people=people_of(look),
        **look.dated(),
    )


def _lead(cards: list[Card], look: Look) -> str:
    parts = [
        look.say(f"lead_{level}", look.words.listed(named))
        for level in ("urgent", "watch", "unknown")
        if (named := [_named(card) for card in cards if card.level == level])
    ]
    return sentences(parts or [look.say("lead_clear" if cards else "undeclared")])


def _named(card: Card) -> str:
    is_acronym = card.title[1:2].isupper()
    name = card.title if is_acronym else card.title[:1].lower() + card.title[1:]
    return f"{name} ({card.figure})" if card.count else name


def _section(card: Card, table: Table | None, look: Look) -> Section:
    notes = [card.headline, *card.gaps, look.say("definition", card.definition)]
    chart = look.chart(card.breakdown, card.bars)
    return Section(card.title, notes, table=table, chart=chart, mark=look.say(card.level))
