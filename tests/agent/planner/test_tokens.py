import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.language import load_grammar
from agent.planner.tokens import PLAIN, Tokenizer


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "What's Rossi's total?", "what is rossi 's total ."),
        ("en", "They don’t pay", "they do not pay"),
        ("en", "total excl. returns", "total excl returns"),
        ("en", "no. of orders", "no of orders"),
        ("en", "No. Show orders", "no . show orders"),
        ("en", ">=1,250.50 by 2026-06-13", ">= 1,250.50 by 2026-06-13"),
        ("en", "Call Rossi S.p.A. Then stop", "call rossi spa . then stop"),
        ("it", "Qual è la città e l'importo", "qual è la citta e l importo"),
        ("it", "F.lli Rossi S.r.l. ha pagato", "flli rossi srl ha pagato"),
    ],
)
def test_text_is_cut_and_folded(code, text, expected):
    assert [token.text for token in PLAIN.tokens(text, load_grammar(code).rewrites)] == expected.split()


def test_a_key_is_one_token_in_capitals():
    [token] = Tokenizer([r"ORD-\d{4}-\d+"]).tokens("ord-2026-0042")
    assert (token.kind, token.text) == ("key", "ORD-2026-0042")


def test_part_of_a_longer_code_is_no_key():
    tokens = Tokenizer([r"ORD-\d+"]).tokens("X-ORD-12 ORD-12-B ORD-12B")
    assert "key" not in {token.kind for token in tokens}


@given(st.text())
def test_tokens_are_in_order_and_lose_no_digit(text):
    tokens = PLAIN.tokens(text)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
    covered = {at for token in tokens for at in range(token.start, token.end)}
    assert covered >= {at for at, character in enumerate(text) if character.isdecimal()}
