from hypothesis import given, settings
from hypothesis import strategies as st

from agent.exploring.name_list import PARTS, START, WHOLE, WORDS, NameList
from agent.planner.tokens import fold

NAMES = st.lists(st.text("abÀ \t\n", max_size=7), min_size=1, max_size=2)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(NAMES, max_size=6), st.lists(st.text("ab1", min_size=1, max_size=3), min_size=1, max_size=2))
def test_it_finds_what_trying_each_name_does(names, words):
    nodes = [(f"Thing:B{place}", f"B{place}", each) for place, each in enumerate(names)]
    phrase = " ".join(words)
    fits = {
        WHOLE: lambda name, _: name == phrase,
        START: lambda name, _: name.startswith(phrase),
        WORDS: lambda name, key: all(any(each.startswith(word) for each in [*name.split(), key]) for word in words),
        PARTS: lambda name, key: all(word in name or word in key for word in words),
    }
    tidy = [(" ".join(fold(name).split()), key.lower(), id_) for id_, key, each in nodes for name in each]
    for fit, is_fit in fits.items():
        expected = sorted((len(name), id_) for name, key, id_ in tidy if is_fit(name, key))
        assert list(NameList(nodes).fitting(fit, words)) == expected
