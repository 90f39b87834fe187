import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companies.aldente.calls import read_call
from companies.aldente.demo.data import DemoCompany
from companies.aldente.listening.phrases import PHRASES, WORDING
from graphdb.records import Link

COMPLAINT = {
    "id": "CALL-1",
    "date": "2026-01-10",
    "type": "support",
    "outcome": "complaint_open",
    "topic": "Quality complaint",
    "summary": "The buyer is unhappy.",
    "related_lot_id": None,
}


def read(dialogue="", **row):
    """Turns are separated by `|`; the agent's start with `A:`."""
    segments = [
        {"speaker": "agent" if turn.startswith("A:") else "customer", "text": turn.removeprefix("A:").strip()}
        for turn in map(str.strip, dialogue.split("|"))
    ]
    return read_call(COMPLAINT | row, segments)


def test_every_phrase_compiles_and_needs_words():
    assert [name for name in WORDING.phrases | WORDING.defects if PHRASES[name].search("")] == []


@settings(max_examples=5, derandomize=True, deadline=None)
@given(st.integers(0, 10_000))
def test_demo_calls_are_read_as_their_truth_with_exact_quotes(seed):
    company = DemoCompany(seed)
    for call in company.tables["calls"]:
        truth, segments = company.truth[call["id"]], company.transcript(call)
        record = read_call(call, segments)
        facts = record.properties
        assert facts["is_complaint"] == (truth.kind in ("quality", "delay"))
        assert facts.get("complaint_type") == {"quality": "quality", "delay": "delivery"}.get(truth.kind)
        for name in ("defect", "photo_sent", "days_since_delivery", "cartons_affected", "quoted_price_eur"):
            assert facts.get(name) == getattr(truth, name)
        assert {link.key for link in record.links} == {truth.lot, truth.order} - {None}
        said = "\n".join([call["summary"], *(segment["text"] for segment in segments)])
        assert all(quote in said for name, quote in facts.items() if name.endswith("_quote"))


@pytest.mark.parametrize(
    ("summary", "defect"),
    [
        ("Half the strands had snapped.", "broken pasta"),
        ("A shopper found a piece of plastic.", "foreign body"),
        ("Broken glass in one box.", "foreign body"),
        ("The bags are all puffed up.", "bloated packs"),
        ("The label doesn't match the contents.", "mislabeling"),
        ("It smells musty.", "off smell"),
        ("Seal broken on arrival.", "tampered packaging"),
        ("The seals were not broken.", None),
        ("Pasta spezzata nei cartoni.", "broken pasta"),
        ("It's not broken pasta, it's swollen packs.", "bloated packs"),
        ("Mislabeling rather than a foreign body.", "mislabeling"),
        ("Broken pasta was ruled out; the packs are bloated.", "bloated packs"),
        ("No broken pasta, swollen packs or insects, but a rancid smell.", "off smell"),
        ("Had broken pasta last year, this time it is the wrong label.", "mislabeling"),
        ("First logged as bloated packs but the real problem is broken pasta.", "broken pasta"),
        ("Cannot sell the lot due to broken pasta.", "broken pasta"),
        ("Customer not satisfied: foreign body.", "foreign body"),
        ("Broken pasta caused by storage damage.", None),
        ("Asked what happens if they find a foreign body.", None),
        ("Is it broken pasta?", None),
        ("The outer carton arrived with a broken strap.", None),
    ],
)
def test_defect_in_the_summary(summary, defect):
    assert read(summary=summary).properties.get("defect") == defect


def test_summary_outranks_transcript_which_outranks_topic():
    topic = "Quality complaint - bloated packs"
    assert read("It is crumbled.", topic=topic, summary="Wrong label.").properties["defect"] == "mislabeling"
    assert read("A: Any insects? | No. It is crumbled.", topic=topic).properties["defect"] == "broken pasta"
    assert "defect" not in read(topic=topic).properties


@pytest.mark.parametrize(
    ("dialogue", "sent"),
    [
        ("I’ve emailed you the photos.", True),
        ("We took pictures and forwarded them.", True),
        ("I took pictures and sent them to you this morning.", True),
        ("A: Have you sent a photo? | Yes, this morning.", True),
        ("A: Have you sent a photo? | Yes.", True),
        ("A: Could you send a photo? | No problem, already sent.", True),
        ("A: Have you sent a photo? | Hold on. | A: Fine. | Yes, this morning.", True),
        ("I'll send a photo. | A: Thanks, I have received the photo.", True),
        ("Le foto le ho già inviate.", True),
        ("A: Do you have a photo? | I'm afraid not.", False),
        ("A: Could you send a photo? | Yes, of course.", False),
        ("A: Could you send a photo? | Yes, this afternoon.", False),
        ("I took a photo but haven't sent it yet.", False),
        ("Photos will be provided in due course.", False),
        ("I'll get the photos sent tonight.", None),
        ("I sent the form but not the photo.", False),
        ("Nobody thought to take a picture.", False),
        ("A: Did you send a photo? | Yes. | A: Good. | Well, I can take a picture if you need one.", False),
        ("I took a photo and sent the pallet back.", None),
        ("A: Do you have a photo? | Yes.", None),
        ("A: Have you sent a photo? | Let me ask. | A: Is the address right? | Yes, since this morning.", None),
        ("A: Did you take a photo? | Yes, this morning.", None),
        ("Should I have sent a photo?", None),
        ("Last time we sent photos.", None),
        ("You sent us photos of the new boxes.", None),
        ("I'm not sure the photo was sent.", None),
        ("I sent the photo. | A: We have not received any photo.", None),
        ("I sent the photo. | We have no photo.", None),
        ("A: Once we have received the photo we can refund you.", None),
        ("A: I have sent you a picture of where the code is.", None),
    ],
)
def test_photo(dialogue, sent):
    assert read(dialogue).properties.get("photo_sent") is sent


@pytest.mark.parametrize(
    ("dialogue", "days"),
    [
        ("It arrived twenty-one days ago.", 21),
        ("The pallet came two weeks ago.", 14),
        ("It was delivered a fortnight ago.", 14),
        ("It was delivered a week ago today.", 7),
        ("The goods turned up yesterday.", 1),
        ("They arrived the day before yesterday.", 2),
        ("It was delivered on 28 December.", 13),
        ("It was delivered on January 3rd, 2026.", 7),
        ("Delivered on 05/01/2026.", 5),
        ("We've had it for 9 days.", 9),
        ("It's been 16 days since delivery.", 16),
        ("La merce è arrivata dieci giorni fa.", 10),
        ("A: When did it arrive? | About six days ago.", 6),
        ("We ordered 30 days ago, it came 4 days ago and we opened it yesterday.", 4),
        ("It arrived 3 days ago, can you collect it?", 3),
        ("It didn't arrive 5 days ago, it came 8 days ago.", 8),
        ("The goods arrived two weeks and three days ago.", None),
        ("We've had it for two weeks and three days.", None),
        ("The goods arrived between ten and twenty days ago.", None),
        ("La merce è arrivata due settimane e tre giorni fa.", None),
        ("A: When did you notice? | Two days ago.", None),
        ("A: Claims are due within 15 days of delivery.", None),
        ("The invoice arrived 3 days ago.", None),
        ("Our delivery van broke down yesterday.", None),
        ("We've had this problem for 3 days.", None),
        ("It should have arrived 3 days ago.", None),
        ("The previous delivery came 40 days ago.", None),
        ("It arrived more than two weeks ago.", None),
        ("It arrived 3 or 4 days ago.", None),
        ("It arrived two weeks and three days ago.", None),
        ("It arrived a week ago yesterday.", None),
        ("It was delivered on 31 February.", None),
        ("Did it arrive 5 days ago?", None),
        ("It arrived 5 days ago. | It arrived 20 days ago.", None),
    ],
)
def test_days_since_delivery(dialogue, days):
    assert read(dialogue).properties.get("days_since_delivery") == days


@pytest.mark.parametrize(
    ("dialogue", "cartons"),
    [
        ("Twelve cartons are affected.", 12),
        ("3 of the 40 cartons are damaged.", 3),
        ("We ordered 200 cartons and 6 cartons are swollen.", 6),
        ("We ordered 200 cartons and 6 are swollen.", None),
        ("We have 200 cartons in stock and some are swollen.", None),
        ("A: How many cartons? | Seven, so far.", 7),
        ("A: How many cartons did you order? | 200 cartons.", None),
        ("At least 5 cartons are affected.", None),
    ],
)
def test_cartons(dialogue, cartons):
    assert read(dialogue).properties.get("cartons_affected") == cartons


@pytest.mark.parametrize(
    ("dialogue", "price"),
    [
        ("A: It is €8.07 per carton.", 8.07),
        ("Sono 9,40 euro al cartone.", 9.4),
        ("It is not 9 euros a carton, it is 8 euros 50.", 8.5),
        ("A: We can take 0.50 EUR off per carton.", None),
        ("The invoice was 1,250.00 EUR for the cartons.", None),
    ],
)
def test_price(dialogue, price):
    assert read(dialogue).properties.get("quoted_price_eur") == price


def test_lot_comes_from_the_log_or_else_the_words():
    dialogue = "Not LOT-2026-0001, it is lot 2026-0002."
    assert read(dialogue).links == [Link("ABOUT_LOT", "Lot", "LOT-2026-0002")]
    assert read(dialogue, related_lot_id="LOT-2026-0003").links == [Link("ABOUT_LOT", "Lot", "LOT-2026-0003")]
    assert read("We don't have the lot number.").properties["lot_given"] is False
    assert "lot_given" not in read().properties


def test_resolved_delay_is_a_delivery_complaint_about_its_order():
    record = read(outcome="resolved", topic="Logistics", summary="ORD-2026-0007 did not arrive on time.")
    assert record.properties == {"is_complaint": True, "complaint_type": "delivery"}
    assert record.links == [Link("ABOUT_ORDER", "Order", "ORD-2026-0007")]


@pytest.mark.parametrize(
    ("desk", "summary"),
    [
        ("sales", "The new box means less broken pasta."),
        ("support", "Asked about a late payment fee on the order."),
        ("support", "No complaints; wants a spec sheet."),
        ("support", "Asked to delay the next order."),
        ("support", "Asked for a later delivery slot."),
    ],
)
def test_routine_call_is_no_complaint(desk, summary):
    record = read("We have never had broken pasta.", type=desk, outcome="resolved", topic="Account", summary=summary)
    assert record.properties == {"is_complaint": False}


def test_missing_transcript_leaves_its_facts_unknown():
    facts = read_call(COMPLAINT | {"summary": "Swollen packs."}, None).properties
    assert set(facts) == {"is_complaint", "complaint_type", "defect", "defect_quote"}


FRAGMENTS = [
    "photo",
    "sent",
    "not",
    "no",
    "3",
    "٣",
    "a dozen",
    "days ago",
    "arrived",
    "cartons",
    "€",
    "may",
    "?",
    ",",
    "|",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*FRAGMENTS, "| A:"]) | st.text(max_size=4)).map(" ".join))
def test_any_text_is_read_and_quoted_exactly(text):
    facts = read(text, summary=text).properties
    assert all(quote in text for name, quote in facts.items() if name.endswith("_quote"))


@pytest.mark.parametrize("count", ["One hundred and twenty", "Two dozen", "1 200", "Between 5 and 10"])
def test_part_of_a_count_is_not_the_count(count):
    assert "cartons_affected" not in read(f"{count} cartons are damaged.").properties


@pytest.mark.parametrize("price", ["8 to 9 euros", "between 8 and 9 euros", "€8.50-9.50", "under 9 euros"])
def test_a_range_is_no_price(price):
    assert "quoted_price_eur" not in read(f"The price is {price} per carton.").properties
