// Takes requests to the worker, one at a time, and shows how far a long one is. A worker that calculates hears
// nothing, so it is stopped by being killed.
"use strict";
/* exported server */
const server = (() => {
  /** @typedef {{status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>, changed?: boolean}} Answer */
  /** @typedef {{request: object, settle: (answer: Answer | string) => void, isAbandoned?: boolean}} Job */
  const panel = /** @type {HTMLElement} */ (document.getElementById("working"));
  const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
  // Compiling from a stream would need the host to name the file's type, and not every host does.
  const compiled = (async () => WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer()))();
  /** @type {Job[]} The first is at work. */
  const jobs = [];
  let worker = startWorker();

  function startWorker() {
    const started = new Worker("worker.js");
    started.onmessage = ({ data }) => started === worker && (data.progress ? showProgress(data.progress) : finish(data.response ?? data.failure));
    started.onerror = () => started === worker && jobs.length > 0 && finish("unable");
    return started;
  }

  async function beginNext() {
    const [job] = jobs;
    try {
      const module = await compiled;
      worker.postMessage({ ...job.request, module });
    } catch {
      finish("unable");
    }
  }

  /** @param {Answer | string} answer A text names the words in index.html that say why there is none. */
  function finish(answer) {
    panel.hidden = true;
    if (typeof answer === "string") {
      worker.terminate();
      worker = startWorker();
    }
    const job = jobs.shift();
    if (jobs.length > 0) beginNext();
    if (!job?.isAbandoned) job?.settle(answer);
  }

  /** @param {{done: number, total: number, words: string}} progress */
  function showProgress({ done, total, words }) {
    if (jobs[0].isAbandoned) return finish("stopped");
    if (total > 0) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    bar.nextElementSibling?.replaceChildren(words);
    panel.hidden = false;
  }

  panel.querySelector("button")?.addEventListener("click", () => finish("stopped"));
  return {
    /** @type {(head: object, body: Uint8Array) => Promise<Answer | string>} */
    ask: (head, body) =>
      new Promise((settle) => {
        if (jobs.push({ request: { head, body }, settle }) === 1) beginNext();
      }),
    // Nobody waits for them any more. A calculation is stopped, and a change is still made.
    abandonAll() {
      for (const job of jobs) job.isAbandoned = true;
    },
  };
})();
