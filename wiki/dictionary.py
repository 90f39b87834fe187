"""The ordinary words of a language."""

import gzip
import json
from functools import cache
from importlib.resources import files


class Dictionary:
    """The lists of pyspellchecker, whose own class takes three times as long to load them."""

    def __init__(self, code: str) -> None:
        self._words = json.loads(gzip.decompress((files("spellchecker") / f"resources/{code}.json.gz").read_bytes()))

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._words


dictionary = cache(Dictionary)
