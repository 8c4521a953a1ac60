// Checks a proof in the browser, by the scheme of docs/proofs.md. It does not replay the rules, and says so.
"use strict";
(() => {
  /** @typedef {{kind: string, phrase?: string, link?: string, declared: any, dice: {sides: number, value: number}[]}} Entry */
  /** @typedef {(name: string, holds: boolean, detail?: string) => void} Report */

  /** @param {string} text */
  const utf8 = (text) => new TextEncoder().encode(text);
  /** @param {string} hex */
  const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  /** @param {ArrayBuffer | Uint8Array} bytes */
  const hexOf = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
  /** @param {BufferSource} bytes */
  const sha256 = async (bytes) => hexOf(await crypto.subtle.digest("SHA-256", bytes));

  /**
   * @param {any} value
   * @returns {string}
   */
  function bencode(value) {
    if (typeof value === "string") return `${utf8(value).length}:${value}`;
    if (Number.isSafeInteger(value)) return `i${value}e`;
    if (Array.isArray(value)) return `l${value.map(bencode).join("")}e`;
    if (value === null || typeof value !== "object") throw new TypeError("no proof holds such a value");
    const keys = Object.keys(value).sort((a, b) => (hexOf(utf8(a)) < hexOf(utf8(b)) ? -1 : 1));
    return `d${keys.map((key) => bencode(key) + bencode(value[key])).join("")}e`;
  }

  /**
   * @param {Entry} entry
   * @param {string} link
   * @param {string} state
   */
  async function diceHold(entry, link, state) {
    const key = await crypto.subtle.importKey("raw", bytesOf(link), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    let counter = 0;
    for (const die of entry.dice) {
      const sides = BigInt(die.sides);
      let word;
      do {
        word = new DataView(await crypto.subtle.sign("HMAC", key, utf8(`${state}:${counter++}`))).getBigUint64(0);
      } while (word >= 2n ** 64n - (2n ** 64n % sides));
      if ((word % sides) + 1n !== BigInt(die.value)) return false;
    }
    return true;
  }

  /**
   * @param {any} proof
   * @param {Report} report
   * @param {string} entryWord
   */
  async function checkEntries(proof, report, entryWord) {
    /** @type {Entry[]} */
    const entries = proof.entries;
    let link = proof.opening.anchor;
    let state = proof.commitment;
    let count = 0;
    for (const [index, entry] of entries.entries()) {
      if (entry.link === undefined && entry.dice === undefined) continue;
      const place = `${entryWord} ${index + 1}`;
      if (entry.link === undefined || (await sha256(bytesOf(entry.link))) !== link) return report("chain", false, place);
      link = entry.link;
      state = await sha256(utf8(state + bencode(entry.declared)));
      if (!(await diceHold(entry, link, state))) return report("dice", false, place);
      count += entry.dice.length;
    }
    report("chain", true);
    const start = entries.find(({ kind }) => kind === "start");
    const given = entries.filter(({ kind }) => kind === "phrase").map(({ phrase }) => phrase);
    if (start) report("phrases", bencode([...start.declared.phrases].sort()) === bencode(given.sort()));
    report("dice", true, String(count));
  }

  /**
   * @param {any} proof
   * @param {Report} report
   * @returns {Promise<boolean>} Whether this browser could check it.
   */
  async function checkSignature({ signature, ...signed }, report) {
    const club = bytesOf(signed.opening.club);
    const key = await crypto.subtle.importKey("raw", club, "Ed25519", false, ["verify"]).catch((error) => {
      if (error.name !== "NotSupportedError") throw error;
    });
    if (!key) return false;
    const fingerprint = (await sha256(club)).slice(0, 32).replace(/(.{4})(?!$)/g, "$1 ");
    report("signature", await crypto.subtle.verify("Ed25519", key, bytesOf(signature), utf8(bencode(signed))), fingerprint);
    return true;
  }

  /**
   * @param {string} tag
   * @param {string} text
   */
  const element = (tag, text, className = "") => Object.assign(document.createElement(tag), { textContent: text, className });

  /** @param {HTMLElement} box */
  async function verify(box) {
    const words = (/** @type {string} */ name) => box.getAttribute(`data-${name}-text`) ?? "";
    const show = (/** @type {string} */ verdict, /** @type {Node[]} */ ...details) => {
      const headline = element("p", "");
      headline.append(element("strong", words(verdict)));
      box.querySelector("[role=status]")?.replaceChildren(headline, ...details);
      box.dataset.verdict = verdict;
    };
    if (!crypto.subtle) return show("unable", element("p", words("no-crypto")));
    const proof = await fetch(box.querySelector("a")?.href ?? "")
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!proof) return show("unable", element("p", words("unreadable")));

    const list = element("ul", "");
    const unchecked = [words("not-replayed")];
    let passed = true;
    /** @type {Report} */
    const report = (name, holds, detail) => {
      passed &&= holds;
      list.append(element("li", `${holds ? "✓" : "✗"} ${words(name)}${detail ? `: ${detail}` : ""}`, holds ? "good" : "bad"));
    };
    try {
      report("commitment", (await sha256(utf8(bencode(proof.opening)))) === proof.commitment);
      if (proof.opening.kind === "fight") report("digest", (await sha256(utf8(bencode(proof.rules)))) === proof.opening.rules);
      // A fight that goes on may have moved since the page was drawn.
      const shown = JSON.parse(box.dataset.result ?? "");
      const sameResult = shown.state !== "over" || bencode(shown) === bencode(proof.result);
      report("page", proof.commitment === box.dataset.commitment && sameResult);
      await checkEntries(proof, report, words("entry"));
      if (!(await checkSignature(proof, report))) unchecked.unshift(words("no-signature"));
    } catch {
      // What is not even shaped like a proof.
      passed = false;
    }
    show(passed ? "passed" : "failed", list, ...unchecked.map((text) => element("p", text, "dim")));
  }

  document.addEventListener("click", ({ target }) => {
    const box = target instanceof HTMLButtonElement && target.closest(".verify");
    if (box instanceof HTMLElement) verify(box);
  });
})();
