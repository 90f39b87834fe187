"""Questions that speak as a table does: `unitPrice`, `the product name`, `is null`, `in ascending order`."""

import re
from collections.abc import Collection

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import CONTENT, SMALL, Items, MisfitError
from agent.planner.tokens import Token, fold
from cypher.plan import Compare, Constant, Field, Not, Unknown

HUMPED = re.compile(r"[A-Za-z]*[a-z][A-Z][A-Za-z]*")
HUMP = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]")
IDENTITY = (Field("name"), Field("key"))


def unhumped(question: str, token: Token, known: Collection[str]) -> list[Token]:
    """The words of a token such as `unitPrice`, if all are known."""
    if not HUMPED.fullmatch(question, token.start, token.end):
        return []
    words = [Token(fold(hump[0]), "word", *hump.span()) for hump in HUMP.finditer(question, token.start, token.end)]
    return words if all(word.text.removesuffix("s") in known or word.text in known for word in words) else []


def bind_identities(items: Items) -> None:
    """Every row is shown with its name and key, so to ask for either is to ask for the thing."""
    for count in items.each("count"):
        noun = items.precedes(count, "the") and items.precedes(count, role.NOUN, skipping=["the", *role.MODIFIERS])
        if noun and items.follows(count, "the") and not items.last_of_compound(noun).plural:
            items.remove(items.before(count), count)  # "the number of the invoice"
    for word in items.each(role.ATTRIBUTE):
        if word.value not in IDENTITY or items.of(role.TEXT) or _is_sort_key(items, word):
            continue
        if (equals := items.precedes(word, "=", skipping=["be"])) and items.precedes(equals, role.NAME):
            items.remove(equals)
        if items.precedes(word, role.NAME, skipping=["be"]) and (noun := _picked_by_name(items, word)):
            items.remove(*items.between(noun, word), noun)
        if items.about(word.label, *THINGS) and not items.follows(word, "by", "each"):
            following = items.precedes(word, "and", "comma")
            is_last = items.follows(word, "and", "comma", skipping=["the", "they", "it"])
            items.remove(following and items.precedes(following, "they", "it"), following or is_last, word)
        elif (following := items.precedes(word, "and", "comma")) and _asks_for_more(items, word.label):
            items.remove(following, word)
        else:
            word.role, word.value = role.NOUN, None


def _picked_by_name(items: Items, word: Item) -> Item | None:
    """In `from readers where the name is X`, X is all the readers meant."""
    link = items.follows(word, "relative", "have", skipping=["the", "a"])
    noun = link and items.follows(link, role.NOUN)
    return noun if noun and noun.label == word.label and not noun.conditions else None


def _is_sort_key(items: Items, word: Item) -> bool:
    return bool(items.follows(word, "sort", "ascending", "descending", skipping=["by", "the"]))


def _asks_for_more(items: Items, label: str) -> bool:
    return any(item.value not in IDENTITY for item in items.about(label, role.ATTRIBUTE))


def check_columns(items: Items) -> None:
    """`With city Paris` says which value that is, and `the phone number of` counts nothing."""
    for word in items.of(role.ATTRIBUTE):
        if items.is_type(word, "boolean") and items.follows(word, "be") and items.first(role.NOUN):
            raise MisfitError(word)  # it would be shown for all, where the words pick some
        if not items.is_type(word, "text", "category") or word.value in IDENTITY or word.conditions:
            continue
        if (count := items.precedes(word, "count")) and word.touches(count) and items.precedes(count, *THINGS, "the"):
            raise MisfitError(word, count)
        value = items.precedes(word, role.NAME, role.ADJECTIVE, skipping=["be", "="])
        is_had = items.follows(word, "have", "relative", skipping=["the", "a"])
        if value and value.is_one_thing and value.label == word.label and items.follows(word, "a"):
            continue  # "do we have an address for X"
        if value and value.fits and is_had and value.slot != (word.label, word.value):
            raise MisfitError(word, value)
        if value and value.fits and is_had:
            items.remove(*items.between(word, value))


def bind_blanks(items: Items) -> None:
    """`Whose fax is null`, `with a non-empty region`."""
    for marker in items.each("false"):
        if not (state := items.follows(marker, role.ADJECTIVE)):
            raise MisfitError(marker)
        items.insert(marker.operator("not"), before=state)
        items.remove(marker)
    for marker in items.each("blank", "filled"):
        holder = items.follows(marker, role.ATTRIBUTE, skipping=SMALL)
        holder = holder or items.precedes(marker, role.ATTRIBUTE)
        if not holder or not isinstance(holder.value, Field) or items.is_type(holder, "list"):
            raise MisfitError(marker)
        holder.narrow(Not((Unknown(holder.value),)) if marker.role == "filled" else Unknown(holder.value))
        items.remove(marker)


def bind_presences(items: Items) -> None:
    """`Customers who have a fax` are not all customers, each with a fax or none."""
    for word in items.asked():
        if word.value and _is_had_at_all(items, word):
            word.narrow(Compare(word.value, ">", Constant(0)))
        article = items.follows(word, "a", "any")
        having = article and items.follows(article, "have")
        if having and items.is_numeric(word) and items.follows(having, role.NOUN, role.VERB, skipping=SMALL):
            raise MisfitError(word)  # "with a fee" narrows, but nothing says to what
        if having and isinstance(word.value, Field) and items.is_type(word, "text", "category", "date"):
            owner = items.follows(having, role.NOUN, skipping=SMALL)
            if owner and owner.label == word.label and not items.precedes(word, *CONTENT):
                word.narrow(Not((Unknown(word.value),)))


def _is_had_at_all(items: Items, amount: Item) -> bool:
    """`Which products have units in stock` picks some, whereas `products with units in stock` may show all."""
    verb, owner = items.follows(amount, "have", "be"), items.first(role.NOUN)
    if not (verb and owner) or verb.text.lower() in items.setting.usage.having_links or items.after(amount):
        return False
    if verb.role == "be":  # "which products are in stock"
        return items.before(verb, skipping=["relative"]) is owner and owner.plural and _is_a_place(items, amount)
    is_own = owner.label == amount.label and owner in items.leftwards(verb) and verb.touches(amount)
    return is_own and items.kind_of(amount).additive and not amount.function


def _is_a_place(items: Items, amount: Item) -> bool:
    opening = amount.text.lower().partition(" ")[0]
    return opening in items.setting.grammar.prepositions and items.kind_of(amount).additive


def bind_happenings(items: Items) -> None:
    """`Unshipped orders` have no date of shipping, if the verb's date is not the one that all have."""
    for verb in items.each(role.VERB):
        is_optional = isinstance(verb.date, Field) and verb.date != items.habits[verb.label].date
        if not (verb.date and is_optional) or verb.conditions or verb.ranking or items.kind_of(verb, verb.date).ahead:
            continue
        modified, denial = items.noun_modified_by(verb), items.follows(verb, "not", skipping=SMALL)
        subject = items.follows(verb, role.NOUN, role.NAME, skipping=[*SMALL, "not", *[role.ADJECTIVE] * bool(denial)])
        is_prefixed = denial and denial.text.lower() == items.setting.usage.denying_prefix
        if denial and modified and not is_prefixed and items.follows(denial, "have", "aux"):
            continue  # in "who has not shipped orders", the orders are its object
        subject = modified if modified and (is_prefixed or not subject) else subject
        if denial and subject and subject.role == role.NAME and items.follows(verb, "be"):
            subject = items.first(role.NOUN)  # "which loans of X have not been renewed"
        if not subject or subject.label != verb.label or items.of("when", role.BUCKET):
            continue
        says_more = any(item.role in CONTENT and item.role != role.NOUN for item in items.rightwards(verb))
        if (says_more and not (is_prefixed and modified)) or (items.of("by", "each") and not denial):
            continue
        verb.role, verb.conditions = role.ADJECTIVE, (Unknown(verb.date) if denial else Not((Unknown(verb.date),)),)
        items.remove(denial)
