// fetch and EventSource. What becomes of each request is decided in Python, which also has the server.

import { Target } from "./dom.js";

const STREAM_OPENS_AFTER = 50;

export function networkOf(ask, setTimeout) {
  const sources = new Set();

  function fetch(path, { method = "GET", headers, body, signal } = {}) {
    const sent = { method, path, body, headers: Object.fromEntries(new Headers(headers)) };
    const answer = ask("fetch", sent);
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(new Error("Timed out.")));
      if (!answer) return;
      const response = {
        status: answer.status,
        ok: answer.status < 300,
        headers: { get: (name) => answer.headers[name.toLowerCase()] ?? null },
        json: async () => JSON.parse(answer.body),
      };
      setTimeout(() => resolve(response), answer.after);
    });
  }

  class EventSource extends Target {
    constructor(path) {
      super();
      this.path = path;
      sources.add(this);
      setTimeout(() => sources.has(this) && this.hear(), STREAM_OPENS_AFTER);
    }

    hear() {
      const { stream, events } = ask("listen", { path: this.path, stream: this.stream ?? null });
      this.stream = stream;
      for (const { type, data } of events) if (sources.has(this)) this.fire(type, { data });
    }

    close() {
      sources.delete(this);
    }
  }

  function hearStreams() {
    for (const source of [...sources]) source.hear();
  }

  return { fetch, EventSource, hearStreams };
}
