from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from agent.wording.markdown import escaped, sentence


@given(st.text("a1 .)-+=*_`[]<>|~#&;!\\\n").filter(str.strip))
@example("123. Main Street")
@example("&amp; &#35;")
def test_escaped_text_is_one_paragraph_of_itself(text):
    opening, inline, _ = MarkdownIt("commonmark").parse(escaped(text))
    assert opening.type == "paragraph_open"
    assert [(span.type, span.content) for span in inline.children] == [("text", " ".join(text.split()))]


def test_a_sentence_is_closed_once():
    assert sentence("name containing “bio”") == "Name containing “bio”."
    assert sentence("she said “no.”") == "She said “no.”"
    assert sentence("sold to Rossi S.p.A.") == "Sold to Rossi S.p.A."
