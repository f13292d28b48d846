// Puts facts and events into words, as FactWords.java and LogLines.java do for the text log.
/* exported valueLabel, having, logLine */

/**
 * @typedef {{sets: string, clears: string, whenTrue: string, whenFalse: string}} Wording
 * @typedef {{name: string, flag: boolean, labels: string[], omitted: boolean,
 *   phrase?: {subject: string, wording: Wording}}} Fact
 */

/** @param {Fact} fact @param {number} value */
function valueLabel(fact, value) {
  if (!Number.isFinite(value)) return "undefined";
  return fact.flag ? String(value !== 0) : (fact.labels[value] ?? String(value));
}

/** Returns, for example, "not armed", "health = 3" or "A1-B1 open". @param {Fact} fact @param {number} value */
function having(fact, value) {
  if (fact.phrase) return `${fact.phrase.subject} ${fact.phrase.wording[value ? "whenTrue" : "whenFalse"]}`;
  return fact.flag ? (value ? "" : "not ") + fact.name : `${fact.name} = ${valueLabel(fact, value)}`;
}

/** @param {Timeline} timeline @param {number[]} changes @param {boolean} asEvents */
function listChanges(timeline, changes, asEvents) {
  /** @type {string[]} */
  const plain = [];
  /** @type {Map<string, string[]>[]} The subjects of flags that are true, and false, by their word. */
  const groups = [new Map(), new Map()];
  timeline.eachChange(changes, (signal, value) => {
    const fact = timeline.facts[signal];
    if (fact.omitted) return;
    if (!fact.phrase) return void plain.push(having(fact, value));
    const { sets, clears, whenTrue, whenFalse } = fact.phrase.wording;
    const word = (asEvents ? [clears, sets] : [whenFalse, whenTrue])[value];
    const subjects = groups[1 - value].get(word) ?? [];
    subjects.push(fact.phrase.subject);
    groups[1 - value].set(word, subjects);
  });
  const phrased = groups
    .flatMap((group) => [...group])
    .map(([word, subjects]) => (asEvents ? `${word} ${subjects.join(", ")}` : `${subjects.join(", ")} ${word}`));
  return [plain.join(", "), ...phrased].filter(Boolean).join("; ");
}

/** @param {Timeline} timeline @param {Frame} frame */
function logLine(timeline, frame) {
  const aside = (/** @type {string} */ verb, /** @type {number[]} */ beliefs) => {
    const words = listChanges(timeline, beliefs, false);
    return words && ` [${verb} ${words}]`;
  };
  const changes = frame.kind === "PLAN_ADOPTED" ? frame.actions.join(", ") : listChanges(timeline, frame.changes, true);
  const beliefs = aside("wrongly believes", frame.mistaken) + aside("learns", frame.learnt);
  return frame.opening + (changes && `: ${changes}`) + beliefs;
}
