import pytest

from agent.denial import denies

PRICES = "Prices are per carton, excluding VAT."
PLANT = "The site is egg-free, and no milk enters it."


@pytest.mark.parametrize(
    ("passage", "question"),
    [
        (PRICES, "Do our list prices include VAT?"),
        (PRICES, "Is VAT included in the price?"),
        (PLANT, "Do we use eggs anywhere?"),
        (PLANT, "Is any milk used on site?"),
    ],
)
def test_a_passage_that_denies_the_thing_asked_is_a_no(passage, question):
    assert denies(passage, question)


@pytest.mark.parametrize(
    ("passage", "question"),
    [
        (PRICES, "Do our list prices include freight?"),
        (PRICES, "Don't our prices include VAT?"),
        (PRICES, "Are prices quoted excluding VAT?"),
        (PLANT, "Is the site egg-free?"),
        ("Trade prices come without VAT; shop prices include VAT.", "Do prices include VAT?"),
    ],
)
def test_anything_else_is_left_open(passage, question):
    assert not denies(passage, question)
