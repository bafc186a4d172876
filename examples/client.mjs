// A player for a hosted table, which picks at random. With Node.js 20 or later:
//
//     node examples/client.mjs http://192.168.1.20:7070/k7m2qx Robot

const [link, name = "Robot"] = process.argv.slice(2);
let token = "";

/**
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${link}/${path}`, { headers, ...post });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/**
 * @template T
 * @param {T[]} items
 */
function takeAny(items) {
  return items.splice(Math.floor(Math.random() * items.length), 1)[0];
}

/** @param {{ id: number, typed?: true, min: number, max: number, options: { id: number, targets: number[] }[] }} prompt */
function answer({ id, typed, min, max, options }) {
  if (typed) return { prompt: id, text: "no idea" };
  const count = min + Math.floor(Math.random() * (max - min + 1));
  const picked = Array.from({ length: count }, () => takeAny(options));
  return { prompt: id, pick: picked.map((option) => option.id), target: takeAny(picked[0]?.targets ?? []) };
}

({ token } = await request("join", { name }));
let view = await request("view");
for (;;) {
  for (const { text } of view.news) console.log(text);
  const hasEnded = view.status === "over" || view.status === "fault";
  if (hasEnded && view.you !== null) break;
  view = await (view.prompt ? request("act", answer(view.prompt)) : request(`view?after=${view.revision}`));
}
