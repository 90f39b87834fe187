import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.model.dialect import Prompt
from agent.model.replies import read_completion, read_object, read_reply
from tests.scripted_model import calls, says

WITH_TOOLS = Prompt([], [{"type": "function", "function": {"name": "run"}}])
CALL = '{"name": "run", "arguments": {"n": 1}}'
QUICK = settings(max_examples=60, derandomize=True, deadline=None)
VALUES = st.recursive(st.none() | st.integers() | st.text(max_size=8), lambda inner: st.lists(inner, max_size=3))
OBJECTS = st.dictionaries(st.text(max_size=5), VALUES | st.dictionaries(st.text(max_size=3), VALUES), max_size=3)


def read(step, prompt=WITH_TOOLS):
    return read_reply(read_completion(step.body), prompt)


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (says(f"<think>Perhaps {CALL}</think>\nHi"), "Hi"),
        (says("Perhaps not.</think>Hi"), "Hi"),
        (says(f"<think>Perhaps {CALL}"), ""),
        (says("Hi", reasoning_content=CALL), "Hi"),
        (says(None, reasoning_content=f"Perhaps {CALL}, or not."), ""),
    ],
)
def test_reasoning_is_neither_text_nor_call(step, text):
    assert (read(step).text, read(step).tool_calls) == (text, ())


@pytest.mark.parametrize(
    "step",
    [
        calls(("run", {"n": 1})),
        calls(("run", "{'n': 1,}")),
        says(f"<tool_call>\n{CALL}\n</tool_call>"),
        says(f"I'll run it:\n```json\n[{CALL}]\n```"),
        says('{"type": "function", "name": "run", "parameters": {"n": 1}}'),
        says('{"function": {"name": "run", "arguments": "{\\"n\\": 1}"}}'),
        says('<function=run>{"n": 1}</function>'),
        says('[TOOL_CALLS]run[ARGS]{"n": 1}'),
        says("", reasoning_content=CALL),
    ],
)
def test_a_call_however_it_is_written(step):
    assert [(call.name, call.arguments, call.problem) for call in read(step).tool_calls] == [("run", {"n": 1}, None)]


@pytest.mark.parametrize(
    "text", [f'{CALL} {{"name": "run", "argu', '{"name": "other", "arguments": {}}', '{"name": []}']
)
def test_no_call_is_taken_from_a_broken_list_or_for_an_unknown_tool(text):
    assert read(says(text)).tool_calls == ()


def test_unreadable_arguments_are_marked():
    assert read(calls(("run", '{"where": ["a", "b'))).tool_calls[0].problem


def test_reasoning_goes_back_with_its_calls():
    assert read(says(CALL, reasoning_content="Because.")).message["reasoning_content"] == "Because."


def test_punctuation_is_mended():
    reply = read(
        says("Sure! ```{label: 'Order', \"over\": 1.50, 'open': True, 'by': None,}```"), Prompt([], schema={"a": 1})
    )
    assert json.loads(reply.text) == reply.data == {"label": "Order", "over": 1.5, "open": True, "by": None}


@pytest.mark.parametrize(
    "text",
    [
        '{"where": "a", "where": "b"}',
        "{where: 'a', where: 'b'}",
        '{"label": "Order"}, "where": "open"}',
        '{"a": 1} or {"a": 2}',
        '{"a":' * 5000 + "1" + "}" * 5000,
    ],
    ids=range(5),
)
def test_nothing_that_was_written_is_dropped(text):
    assert read_object(text) is None


@QUICK
@given(OBJECTS, st.data())
def test_an_object_is_read_whole_or_not_at_all(value, data):
    text = json.dumps(value)
    assert read_object(f"Here: {text}") == value
    assert read_object(text[: data.draw(st.integers(0, len(text) - 1))]) is None
