"""The 3D scene, watched through the canvases' own drawing calls."""

import json
import re
from itertools import combinations
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from companies.aldente.demo import QUESTION

pytestmark = pytest.mark.webgl

# `seen.frames` counts the frames drawn, `seen.labels` holds the last one's texts, and `seen.glowing` how many points
# were last sent to the graphics card with a glow.
SPY = """
window.seen = { frames: 0, labels: [], glowing: 0 };
const spy = ({ prototype }, method, note) => {
  const plain = prototype[method];
  prototype[method] = function (...given) {
    note.apply(this, given);
    return plain.apply(this, given);
  };
};
spy(WebGL2RenderingContext, "clear", () => Object.assign(seen, { frames: seen.frames + 1, labels: [] }));
spy(CanvasRenderingContext2D, "fillText", function (text, x, y) {
  seen.labels.push({ text, x, y, width: this.measureText(text).width });
});
const contents = new WeakMap();
spy(WebGL2RenderingContext, "bufferData", function (target, data) {
  if (target === this.ARRAY_BUFFER) contents.set(this.getParameter(this.ARRAY_BUFFER_BINDING), data);
});
spy(WebGL2RenderingContext, "drawArrays", function (mode) {
  if (mode !== this.POINTS) return;
  const look = this.getAttribLocation(this.getParameter(this.CURRENT_PROGRAM), "look");
  const values = contents.get(this.getVertexAttrib(look, this.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
  seen.glowing = values.filter((value, index) => index % 3 === 2 && value > 0).length;
});
"""
LOSE_CONTEXT = "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
# Whether the scene comes to leave twenty of the browser's frames in a row undrawn.
REST = """async () => {
  await document.fonts.ready;
  const deadline = performance.now() + 30_000;
  for (let still = 0; still < 20; ) {
    if (performance.now() > deadline) return false;
    const { frames } = seen;
    await new Promise(requestAnimationFrame);
    still = seen.frames === frames ? still + 1 : 0;
  }
  return true;
}"""


def open_scene(page, address):
    page.add_init_script(SPY)
    page.goto(address)
    stage = page.get_by_role("application")
    expect(stage).to_have_attribute("data-nodes", re.compile("^[1-9]"))
    return stage


def labels_at_rest(page):
    assert page.evaluate(REST)
    return page.evaluate("seen.labels")


def light_evidence(page, stage):
    page.get_by_label("Question", exact=True).fill(QUESTION)
    page.keyboard.press("Enter")
    expect(stage).not_to_have_attribute("data-lit-nodes", "[]")


def test_what_glows_is_the_evidence_and_then_nothing_is_drawn(page, app):
    page.emulate_media(reduced_motion="no-preference")
    stage = open_scene(page, "/#/")
    light_evidence(page, stage)
    [chat] = app.api.get("/chats").json()
    evidence = app.api.get(f"/chats/{chat['id']}").json()["turns"][0]["answer"]["evidence"]
    edges = [[edge["source"], edge["type"], edge["target"]] for edge in evidence["edges"]]

    labels = labels_at_rest(page)
    assert edges
    assert sorted(json.loads(stage.get_attribute("data-lit-edges"))) == sorted(edges)
    assert sorted(json.loads(stage.get_attribute("data-lit-nodes"))) == sorted(node["id"] for node in evidence["nodes"])
    assert page.evaluate("seen.glowing") == len(evidence["nodes"])
    texts = {label["text"] for label in labels}
    assert {"CUSTOMER", "INVOICE"} < texts
    for text in texts - {"CUSTOMER", "INVOICE"}:
        assert any(node["name"].startswith(text.removesuffix("…")) for node in evidence["nodes"])

    frames = page.evaluate("seen.frames")
    labels_at_rest(page)
    assert page.evaluate("seen.frames") == frames


def test_columns_run_downstream_with_clear_labels_and_the_keys_turn_them(page):
    stage = open_scene(page, "/#/graph")
    labels = labels_at_rest(page)
    middles = {label["text"]: label["x"] + label["width"] / 2 for label in labels}
    columns = [middles[caption] for caption in ("SUPPLIER", "MATERIAL", "PRODUCT", "LOT", "CUSTOMER")]
    assert columns == sorted(columns)
    for one, other in combinations(labels, 2):
        beside = one["x"] + one["width"] <= other["x"] or other["x"] + other["width"] <= one["x"]
        assert beside or abs(one["y"] - other["y"]) >= 12

    stage.press("ArrowLeft")
    assert labels_at_rest(page) != labels

    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as PNG").click()
    picture = saving.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 50_000  # a blank one takes a few thousand

    page.evaluate(LOSE_CONTEXT)
    page.get_by_role("button", name="Draw it again").click()
    expect(stage).to_be_visible()
    assert "SUPPLIER" in {label["text"] for label in labels_at_rest(page)}


def test_a_node_named_in_markup_is_hovered_selected_expanded_and_pinned(page, app):
    stage = open_scene(page, f"/#/graph?lit={quote(f'Customer:{app.markup_key}')}")
    expect(stage).not_to_have_attribute("data-lit-nodes", "[]")

    def node_position():
        """A lone lit node stands under its caption, level with its name."""
        labels, box = labels_at_rest(page), stage.bounding_box()
        caption = next(label for label in labels if label["text"] == "CUSTOMER")
        name = next(label for label in labels if label["text"].startswith(app.markup_name[:20]))
        return box["x"] + caption["x"] + caption["width"] / 2, box["y"] + name["y"]

    page.mouse.move(*node_position())
    assert app.markup_name[:50] in labels_at_rest(page)[0]["text"]
    expect(stage.locator("img")).to_have_count(0)

    before = stage.get_attribute("data-nodes")
    page.mouse.dblclick(*node_position())
    expect(page.get_by_role("heading", name=app.markup_name)).to_be_visible()
    expect(stage).not_to_have_attribute("data-nodes", before)

    x, y = node_position()
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 60, steps=2)
    page.mouse.up()
    expect(page.get_by_role("button", name="Pin", exact=True)).to_have_attribute("aria-pressed", "true")
    assert node_position() == pytest.approx((x, y + 60), abs=2)
