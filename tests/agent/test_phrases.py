import re

import pytest
import yaml

from agent.language import CODES, FOLDER


def placeholders(code):
    phrases = yaml.safe_load((FOLDER / code / "wording.yaml").read_text("utf-8"))
    return {name: set(re.findall(r"\{\d\}", str(phrase))) for name, phrase in phrases.items()}


@pytest.mark.parametrize("code", CODES[1:])
def test_every_language_has_every_phrase_with_the_same_parts(code):
    assert placeholders(code) == placeholders(CODES[0])
