// Checks a proof in the browser, by the scheme of docs/proofs.md. It does not replay the rules, and says so.
"use strict";
(() => {
  /** @typedef {{kind: string, fighter?: string, seal?: string, phrase?: string, link: string, declared: any, dice: {sides: number, value: number}[]}} Entry */
  /** @typedef {[name: string, holds: boolean, detail?: string | number]} Finding A number is the index of an entry. */
  /** @typedef {{seen: {commitment: string, seals: string[], entries: number, history: string}[], given: string[]}} Memory As memory.js keeps it. */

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

  /** @param {any} value */
  const digestOf = (value) => sha256(utf8(bencode(value)));
  /**
   * @param {string} hash
   * @param {any} value
   */
  const extended = (hash, value) => sha256(utf8(hash + bencode(value)));

  /**
   * @param {Entry} entry
   * @param {string} state
   * @param {number} scheme
   */
  async function diceHold(entry, state, scheme) {
    const key = await crypto.subtle.importKey("raw", bytesOf(entry.link), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    let counter = 0;
    for (const die of entry.dice) {
      const sides = BigInt(die.sides);
      const surplus = 2n ** 64n % sides;
      let word;
      do {
        word = new DataView(await crypto.subtle.sign("HMAC", key, utf8(`${state}:${counter++}`))).getBigUint64(0);
      } while (scheme === 1 ? word >= 2n ** 64n - surplus : (word * sides) % 2n ** 64n < surplus);
      if ((scheme === 1 ? word % sides : (word * sides) >> 64n) + 1n !== BigInt(die.value)) return false;
    }
    return true;
  }

  /**
   * @param {any} proof
   * @returns {Promise<Finding[]>}
   */
  async function checkDice({ opening, commitment, entries }) {
    let scheme = opening.scheme ?? 1;
    let links = [opening.anchor, opening.keeper_anchor];
    let state = scheme === 1 ? commitment : await digestOf([]);
    let count = 0;
    for (const [index, entry] of entries.entries()) {
      const { declared } = entry;
      if (entry.kind === "restore" && entry.anchor) [scheme, links, state] = [2, [entry.anchor, entry.keeper_anchor], await digestOf([])];
      if (scheme > 1 && entry.kind === "start") state = await digestOf(declared.phrases);
      if (scheme > 1 && entry.kind === "throw") state = await digestOf([declared.phrase]);
      if (entry.link === undefined && !entry.dice?.length && (scheme > 1 || !declared)) continue;

      const chain = scheme > 1 && (entry.kind === "check" || (entry.kind === "move" && declared.move.actor === undefined)) ? 1 : 0;
      if (entry.link === undefined || (await sha256(bytesOf(entry.link))) !== links[chain]) return [["chain", false, index]];
      links[chain] = entry.link;
      if (scheme === 1) state = await extended(state, declared);
      const phrases = (entry.kind === "tactics" ? [] : [declared, ...(declared.moves ?? [])]).filter((one) => one.move?.actor && one.phrase).map((one) => one.phrase);
      if (!(await diceHold(entry, scheme === 1 ? state : await extended(state, phrases), scheme))) return [["dice", false, index]];
      count += entry.dice.length;
    }
    return [["chain", true], ["dice", true, String(count)]];
  }

  /**
   * What a start must declare.
   * @param {Entry[]} given
   * @param {string[]} names
   * @param {boolean} hasPlaces
   */
  function phrasesDue(given, names, hasPlaces) {
    if (!hasPlaces) return given.map(({ phrase }) => phrase);
    const unnamed = given.filter(({ fighter }) => fighter === undefined);
    return names.map((name) => (given.find(({ fighter }) => fighter === name) ?? unnamed.shift())?.phrase ?? "");
  }

  /**
   * Monsters have no seals or phrases.
   * @param {any} opening
   * @returns {string[]}
   */
  const playersIn = (opening) => opening.lineup.fighter.filter((/** @type {any} */ one) => !one["moved by"]).map((/** @type {any} */ { name }) => name);

  /**
   * That the phrases and the secret moves which were declared are those that were handed in.
   * @param {any} proof
   * @returns {Promise<Finding[]>}
   */
  async function checkHandedIn({ opening, commitment, entries }) {
    if (opening.kind !== "fight") return [];
    const names = playersIn(opening);
    const isSealed = opening.mode === "sealed";
    let hasPlaces = isSealed || opening.scheme > 1;
    /** @type {Entry[]} */
    let given = [];
    const [seals, hashes] = [new Map(), new Map()];
    /** @type {Map<string, Finding>} */
    const findings = new Map();
    for (const [index, entry] of entries.entries()) {
      const expect = (/** @type {string} */ name, /** @type {boolean} */ holds) => {
        if (findings.get(name)?.[1] !== false) findings.set(name, holds ? [name, true] : [name, false, index]);
      };
      if (entry.kind === "restore" && entry.anchor) {
        [commitment, hasPlaces, given] = [await extended(commitment, entry), true, []];
        seals.clear();
        hashes.clear();
      }
      if (entry.kind === "seal") {
        expect("seals", !seals.has(entry.fighter) && names.includes(entry.fighter));
        seals.set(entry.fighter, entry.seal);
      }
      if (entry.kind === "phrase") {
        if (isSealed) expect("seals", seals.size === names.length && seals.get(entry.fighter) === (await sha256(utf8(`${commitment} ${entry.phrase}`))));
        expect("phrases", entry.fighter === undefined || !given.some(({ fighter }) => fighter === entry.fighter));
        given.push(entry);
      }
      if (entry.kind === "start") {
        if (isSealed) expect("seals", given.length === names.length);
        expect("phrases", bencode(entry.declared.phrases) === bencode(phrasesDue(given, names, hasPlaces)));
      }
      if (entry.kind === "secret") {
        expect("secrets", !hashes.has(entry.fighter));
        hashes.set(entry.fighter, entry.hash);
      }
      if (!entry.declared) continue;
      const secrets = entry.secrets ?? [];
      if (isSealed) expect("seals", ![entry.declared, ...secrets].some(({ phrase }) => phrase));
      if (!hashes.size && !secrets.length && !entry.declared.moves) continue;
      const opened = await Promise.all(secrets.map(async (/** @type {any} */ secret) => [secret.move.actor, await digestOf(secret)]));
      const due = names.filter((/** @type {string} */ name) => hashes.has(name)).map((/** @type {string} */ name) => [name, hashes.get(name)]);
      const moves = secrets.map((/** @type {any} */ { move, phrase }) => (phrase ? { move, phrase } : { move }));
      expect("secrets", bencode(opened) === bencode(due) && bencode(moves) === bencode(entry.declared.moves ?? []));
      hashes.clear();
    }
    return [...findings.values()];
  }

  /**
   * @param {any} proof
   * @param {Memory} memory
   * @returns {Promise<Finding[]>} Where the proof departs from what this browser saw and gave.
   */
  async function compareWithMemory({ commitment, entries }, { seen, given }) {
    const histories = [commitment];
    for (const entry of entries) histories.push(await extended(histories[histories.length - 1], entry));
    const present = new Set(entries.flatMap((/** @type {Entry} */ { seal, phrase }) => [seal, phrase]));
    const other = seen.find((one) => one.commitment !== commitment);
    if (other) return [["other-commitment", false, other.commitment]];
    const lostSeal = seen.flatMap(({ seals }) => seals).find((seal) => !present.has(seal));
    const rewritten = seen.filter(({ entries: count, history }) => histories[count] !== history).at(-1);
    const lostPhrase = given.find((text) => !present.has(text));
    /** @type {Finding[]} */
    const findings = [];
    if (lostSeal) findings.push(["other-seal", false, lostSeal]);
    if (rewritten) findings.push(["other-history", false, rewritten.entries - 1]);
    if (lostPhrase) findings.push(["other-phrase", false, lostPhrase]);
    return findings;
  }

  /**
   * @param {any} proof
   * @returns {Promise<Finding[]>} None if this browser cannot check it.
   */
  async function checkSignature({ signature, ...signed }) {
    const club = bytesOf(signed.opening.club);
    const key = await crypto.subtle.importKey("raw", club, "Ed25519", false, ["verify"]).catch((error) => {
      if (error.name !== "NotSupportedError") throw error;
    });
    if (!key) return [];
    const fingerprint = (await sha256(club)).slice(0, 32).replace(/(.{4})(?!$)/g, "$1 ");
    return [["signature", await crypto.subtle.verify("Ed25519", key, bytesOf(signature), utf8(bencode(signed))), fingerprint]];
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
      // The page may have been renewed since the press, with a new box.
      const shown = document.getElementById(box.id) ?? box;
      shown.querySelector("[role=status]")?.replaceChildren(headline, ...details);
      shown.dataset.verdict = verdict;
    };
    if (!crypto.subtle) return show("unable", element("p", words("no-crypto")));
    const proof = await fetch(box.querySelector("a")?.href ?? "")
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!proof) return show("unable", element("p", words("unreadable")));

    /** @type {Finding[]} */
    const findings = [];
    const cautions = ["not-replayed"];
    let verdict = "failed";
    try {
      const { opening, entries } = proof;
      findings.push(["commitment", (await digestOf(opening)) === proof.commitment]);
      if (opening.kind === "fight" || opening.move) findings.push(["digest", (await digestOf(proof.rules)) === opening.rules]);
      // A fight that goes on may have moved since the page was drawn.
      const [shown, now] = [JSON.parse(box.dataset.result ?? ""), JSON.parse(box.dataset.seen ?? "")];
      findings.push(["page", proof.commitment === now.commitment && (shown.state !== "over" || bencode(shown) === bencode(proof.result))]);
      const signature = await checkSignature(proof);
      findings.push(...(await checkHandedIn(proof)), ...(await checkDice(proof)), ...signature);
      const holds = findings.every((finding) => finding[1]);

      /** @type {Memory} */
      const memory = JSON.parse(box.dataset.memory ?? "null") ?? { seen: [now], given: [] };
      const departures = await compareWithMemory(proof, memory);
      findings.push(...departures);
      if (!departures.length && memory.seen.length > 1) findings.push(["remembered", true, String(memory.seen.length - 1)]);
      verdict = !holds ? "failed" : departures.length ? "changed" : "passed";

      const isOf = (/** @type {string} */ kind) => (/** @type {Entry} */ entry) => entry.kind === kind;
      const lacksPhrase = (/** @type {Entry} */ { declared }) => declared.phrases.length < playersIn(opening).length || declared.phrases.includes("");
      if (memory.seen.length < 2) cautions.unshift("no-memory");
      if (!signature.length) cautions.unshift("no-signature");
      if (!opening.scheme) cautions.unshift("old-scheme");
      if (entries.filter(isOf("phrase")).some((/** @type {Entry} */ { fighter }) => !fighter) || entries.filter(isOf("start")).some(lacksPhrase)) cautions.unshift("unnamed");
      if (entries.some(isOf("restore"))) cautions.unshift("restored");
    } catch {
      // What is not even shaped like a proof.
      verdict = "failed";
    }
    const list = element("ul", "");
    for (const [name, holds, detail] of findings) {
      const tail = detail === undefined ? "" : `: ${typeof detail === "number" ? `${words("entry")} ${detail + 1}` : detail}`;
      list.append(element("li", `${holds ? "✓" : "✗"} ${words(name)}${tail}`, holds ? "good" : "bad"));
    }
    show(verdict, list, ...cautions.map((name) => element("p", words(name), "dim")));
  }

  document.addEventListener("click", ({ target }) => {
    const box = target instanceof HTMLButtonElement && target.closest(".verify");
    if (box instanceof HTMLElement) verify(box);
  });
})();
