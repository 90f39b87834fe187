"""Which files are converted, and the one error that a conversion can end in."""

import re
from hashlib import blake2b
from importlib import import_module
from threading import Lock

from cachetools import LRUCache, cached

from wiki.page import DocumentError

MAX_CONVERTED_BYTES = 50_000_000
MAX_CHARACTERS = 2_000_000
# The module for each suffix. Their libraries are slow to load, so each is imported when it is first needed.
CONVERTED = {".pdf": "pdf", ".docx": "word", ".html": "html", ".htm": "html"}


# Every sync reads every document, and a PDF is slow to read.
@cached(LRUCache(50_000_000, getsizeof=len), lambda suffix, content: (suffix, blake2b(content).digest()), Lock())
def converted(suffix: str, content: bytes) -> str:
    converter = import_module(f"wiki.conversion.{CONVERTED[suffix]}")
    try:
        text = re.sub(r"\n{3,}", "\n\n", converter.to_markdown(content)).replace("\0", "").strip()
    except DocumentError:
        raise
    except Exception as error:  # The parsers raise errors of every kind at a damaged file.
        raise DocumentError(f"it is damaged, or is not a {suffix} file; open it and save it again") from error
    if not text:
        raise DocumentError("it holds no text; if it is a scan, run text recognition (OCR) on it")
    if len(text) > MAX_CHARACTERS:
        raise DocumentError(f"it holds more than {MAX_CHARACTERS:,} characters; split it")
    return f"{text}\n"
