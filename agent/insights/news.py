"""The card that every company has: what changed. It comes from the history of syncs, not from the graph."""

from datetime import UTC, datetime, timedelta

from agent.evidence import Gathering
from agent.insights.look import Look
from agent.insights.model import Card, Level
from agent.planner.outcomes import ChangeQuestion
from agent.reports.model import Column, Table
from agent.running import ROWS_BEHIND_A_FIGURE
from agent.wording.changes import ChangeTexts, moment
from agent.wording.markdown import capitalised, sentence
from store.errors import StoreUnavailableError
from store.history import Changes, History

PERIOD = timedelta(hours=24)


def news_of(history: History | None, look: Look) -> tuple[Card, Table | None]:
    words, since = look.words, datetime.now(UTC) - PERIOD
    changes, gaps = _changes(history, since, look)
    gathering = Gathering()
    gathering.named |= dict.fromkeys((each.label, each.key) for each in changes.changes)
    gathering.note((), (), "", truncated=changes.total > len(changes.changes))
    found = gathering.complete(look.graph, words.company.schema, look.ages)
    level: Level = "news" if changes.total else "unknown" if gaps else "clear"
    card = Card(
        name="changes",
        title=look.say("changes"),
        level=level,
        figure=look.say(level),
        count=None if gaps else 0,
        headline=sentence(look.say("changes_unsure" if gaps else "changes_none")),
        definition=look.say("changes_definition"),
        gaps=gaps,
        evidence=found.evidence,
    )
    texts = ChangeTexts(ChangeQuestion(None, None), changes, found, words)
    if not (shown := texts.table):
        return card, None
    table = Table([Column(capitalised(name)) for name in shown.columns], shown.rows, shown.total)
    counts = sorted(changes.counts, key=lambda count: -count.changes)
    card.count, card.figure, card.excerpt = changes.total, words.plain(changes.total), look.excerpt(table)
    card.headline = sentence(look.say("changes_seen", words.listed([texts.counted(count) for count in counts])))
    card.follow_ups = look.answerable([look.say("changes_question")])
    return card, table


def _changes(history: History | None, since: datetime, look: Look) -> tuple[Changes, list[str]]:
    """With the reasons why some may be missing."""
    say, nothing = look.words.say, Changes(None, None, 0, [], [])
    try:
        changes = history.changes(since, limit=ROWS_BEHIND_A_FIGURE) if history else nothing
    except StoreUnavailableError:
        return nothing, [sentence(say("changes_unavailable"))]
    if (start := changes.complete_since) is None:
        return changes, [sentence(say("changes_no_history"))]
    gaps = [say("changes_partial", moment(start))] * (since < start)
    gaps += [say("changes_behind")] * (changes.revision != look.knowledge.revision)
    return changes, list(map(sentence, gaps))
