"""Those who can be coached, and which of them a name means."""

from agent.answer import Status
from agent.insights.asking import plain_words
from agent.insights.look import Look
from agent.wording.markdown import sentence
from companies.insights import CoachFile
from graphdb.errors import NotFoundError

MOST_NAMED = 12


class NobodyError(NotFoundError):
    """The name fits no person, or several. `people` are those to choose from."""

    def __init__(self, message: str, status: Status, people: list[str]) -> None:
        super().__init__(sentence(message))
        self.status, self.people = status, people[:MOST_NAMED]


def people_of(look: Look) -> list[str]:
    if not (coach := look.declared.coach):
        return []
    label, _, name = coach.person.partition(".")
    declared = look.words.company.schema.property(label, name).values
    return sorted({*declared, *look.knowledge.catalogue.values.get((label, name), ())})


def person_named(name: str, coach: CoachFile, look: Look) -> str:
    """A whole name, or whole words of just one. A near miss may be someone else, so it is never corrected."""
    people, asked = people_of(look), plain_words(name)
    if not people:
        what = look.words.property_name(*coach.person.split("."))
        raise NobodyError(look.say("no_people", what), "not_available", [])
    fitting = (
        [each for each in people if each == name]
        or [each for each in people if plain_words(each) == asked]
        or [each for each in people if asked and set(asked) <= set(plain_words(each))]
    )
    if len(fitting) == 1:
        return fitting[0]
    offered = fitting or sorted(people, key=lambda each: set(asked).isdisjoint(plain_words(each)))
    more = [look.say("others", len(offered) - MOST_NAMED)] * (len(offered) > MOST_NAMED)
    choices = look.words.listed([*offered[:MOST_NAMED], *more], "or")
    if not asked:
        raise NobodyError(look.say("whom", choices), "ambiguous", offered)
    phrase = "several" if fitting else "nobody"
    raise NobodyError(look.say(phrase, name, choices), "ambiguous" if fitting else "not_found", offered)
