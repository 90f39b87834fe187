"""The ordinary words of a language."""

from functools import cache

from spellchecker import SpellChecker


@cache
def dictionary(code: str) -> SpellChecker:
    return SpellChecker(language=code)
