// @ts-check
// An agent in JavaScript that takes any action that applies: {name: js, command: [node, client.js]}
const readline = require("node:readline");

/**
 * @param {{type: string, applicable: string[]}} message
 * @returns {object} the answer, without its id
 */
function answer(message) {
  if (message.type === "hello") return { protocol: 1 };
  if (message.type !== "decide") return {};
  const { applicable } = message;
  if (applicable.length === 0) return { wait: true };
  return { action: applicable[Math.floor(Math.random() * applicable.length)] };
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  console.log(JSON.stringify({ id: message.id, ...answer(message) }));
});
