"""The ordinary words of a language."""

import gzip
import json
from functools import cache
from importlib.resources import files

# In English, about 3,000 words are counted more often.
COMMON_FROM = 20_000


class Dictionary:
    """The lists of pyspellchecker, whose own class takes three times as long to load them."""

    def __init__(self, code: str) -> None:
        self._words = json.loads(gzip.decompress((files("spellchecker") / f"resources/{code}.json.gz").read_bytes()))

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._words

    def is_common(self, word: str) -> bool:
        return bool(self._words.get(word.lower(), 0) >= COMMON_FROM)


dictionary = cache(Dictionary)
