"""Plain text as Markdown, in which nothing that a source or a user wrote is markup."""

import re
from collections.abc import Sequence

MARKUP = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)|^[-+=]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )|:(?=//)")


def escaped(text: str) -> str:
    return MARKUP.sub(lambda found: "\\" + found[0], " ".join(text.split()))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!", "”", ":")) else ".")


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [[escaped(name[:1].upper() + name[1:]) for name in columns], ["---"] * len(columns)]
    lines += [[escaped(text) for text in row] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def bullets(texts: Sequence[str]) -> str:
    return "\n".join(f"- {escaped(text)}" for text in texts)
