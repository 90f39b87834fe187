"""Plain text as Markdown, in which nothing that a source or a user wrote is markup."""

import re
from collections.abc import Iterable, Sequence

MARKUP = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)|^[-+=]|:(?=//)")
LIST_NUMBER = re.compile(r"^\d+(?=[.)](?: |$))")


def escaped(text: str) -> str:
    inline = MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return LIST_NUMBER.sub(r"\g<0>\\", inline)


def unescaped(markdown: str) -> str:
    return re.sub(r"\\(.)", r"\1", markdown)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    is_closed = text.removesuffix("”").endswith((".", "?", "!", ":"))
    return capitalised(text if is_closed else f"{text}.")


def sentences(texts: Iterable[str]) -> str:
    return " ".join(sentence(text) for text in texts if text)


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [[escaped(capitalised(name)) for name in columns], ["---"] * len(columns)]
    lines += [[escaped(text) for text in row] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {escaped(text)}" for text in texts)
