// The stopwatches of bench/app.py, which run in the page.
{
  const FRAMES = 48;
  const FEWEST_FRAMES = 5;
  const ORBIT_MS = 20_000;
  const PATIENCE_MS = 120_000;
  const REST_MS = 5500;

  const stage = () => document.querySelector("[role=application]");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const until = async (holds) => {
    const deadline = performance.now() + PATIENCE_MS;
    while (!holds()) {
      if (performance.now() > deadline) throw new Error(`Gave up waiting for ${holds}`);
      await nextFrame();
    }
  };

  let streamed;
  const plainFetch = fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (response.url.endsWith("/chat/stream")) streamed = response.clone().text();
    return response;
  };

  // Drawing is asynchronous. Reading a pixel waits for it to end.
  const drawn = () => {
    const gl = stage().querySelector("canvas").getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  };

  window.probes = {
    usable: until(() => document.querySelector("textarea") && stage()?.dataset.nodes > 0).then(drawn),

    // From the answer's last byte until a frame with its evidence is drawn; null if it has none.
    watchAnswer() {
      streamed = undefined;
      performance.clearResourceTimings();
      this.lit = until(() => streamed).then(async () => {
        const events = await streamed;
        const { evidence } = JSON.parse(events.slice(events.lastIndexOf("\ndata:") + "\ndata:".length));
        if (!evidence?.nodes.length) return null;
        const wanted = JSON.stringify(evidence.nodes.map((node) => node.id).sort());
        await until(() => JSON.stringify(JSON.parse(stage().dataset.litNodes).sort()) === wanted);
        const end = drawn();
        const timing = () => performance.getEntriesByName(new URL("/chat/stream", location).href)[0];
        await until(timing);
        return end - timing().responseEnd;
      });
    },

    rest: () => new Promise((resolve) => setTimeout(resolve, REST_MS)),

    async orbit() {
      const turn = async () => {
        stage().dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
        await nextFrame();
        return drawn();
      };
      await this.rest();
      const start = await turn();
      const times = [];
      for (let last = start; times.length < FRAMES && (times.length < FEWEST_FRAMES || last - start < ORBIT_MS);) {
        const now = await turn();
        times.push(now - last);
        last = now;
      }
      return times;
    },
  };
}
