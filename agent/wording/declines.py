"""Saying why there is no answer."""

from agent.answer import Status
from agent.planner.outcomes import Decline, Reason
from agent.planner.usage import load_usage
from agent.wording.words import Words, name_and_key

MOST_CANDIDATES = 12
LONGEST_ECHO = 200
STATUSES: dict[Reason, Status] = {
    "empty": "invalid",
    "unplaced": "not_understood",
    "unknown_name": "not_found",
    "absent": "not_available",
    "no_passage": "not_available",
    "several": "ambiguous",
    "vague": "ambiguous",
    "change": "refused",
    "harm": "refused",
    "file": "not_understood",
    "no_content": "ambiguous",
    "no_argument": "ambiguous",
    "bad_argument": "invalid",
}


def decline_text(decline: Decline, question: str, words: Words) -> str:
    said = [text[:LONGEST_ECHO] for text in decline.words[:MOST_CANDIDATES] if text]
    quoted = words.listed([f"“{text}”" for text in said])
    named = [name_and_key(name, key) for key, name in decline.candidates[:MOST_CANDIDATES]]
    match decline.reason:
        case "unplaced" if not said:
            return words.say("unplaced_nothing")
        case "unknown_name" if named:
            return f"{words.say('unknown_name', quoted)} {words.say('resembling', words.listed(named))}"
        case "absent":
            concept = next(iter(words.vocabulary.absent.get(decline.concept or "", ())), said[0])
            return words.say("absent", concept if said[0].lower() in concept.lower() else f"{concept} ({quoted})")
        case "several":
            return words.say("several", said[0], words.listed(named, "or"))
        case "vague" if said and said[0].lower() in load_usage(words.code).relational:
            return words.say("unrelated", quoted)
        case "vague":
            return words.say("vague", words.noun(decline.label) if decline.label else quoted)
        case "no_passage":
            return words.say("no_passage", question[-LONGEST_ECHO:].strip())
    return words.say(decline.reason, quoted)
