// The service's public API. A source is a design as text: {text, type}.

export const FILE_TYPES = {
  json: { media: "application/json", suffix: /\.json$/i },
  yaml: { media: "application/yaml", suffix: /\.ya?ml$/i },
  mtf: { media: "text/x-mtf", suffix: /\.mtf$/i },
};
const PATIENCE_MS = 30_000;

/** A request that failed. It has a `problem` if the input was at fault, and a retry is no use. */
export class Failure extends Error {
  constructor(message, problem = null) {
    super(message);
    this.problem = problem;
  }
}

async function request(path, options = {}) {
  let answer, text;
  try {
    answer = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    text = await answer.text();
  } catch {
    throw new Failure("The service did not answer.");
  }
  if (answer.ok) return { text, headers: answer.headers };
  const ours = answer.headers.get("Content-Type") === "application/problem+json";
  if (!ours) throw new Failure(`The service answered with status ${answer.status}.`);
  const problem = JSON.parse(text);
  throw new Failure(problem.detail, answer.status < 500 && answer.status !== 429 ? problem : null);
}

const post = (path, { text, type }) =>
  request(path, { method: "POST", headers: { "Content-Type": FILE_TYPES[type].media }, body: text });
const textOf = async (answer) => (await answer).text;
const jsonOf = async (answer) => JSON.parse(await textOf(answer));

const remembered = new Map();

/** Something that does not change while the page is open. A failure is not remembered. */
export function get(path) {
  if (!remembered.has(path)) {
    const answer = jsonOf(request(path));
    answer.catch(() => remembered.delete(path));
    remembered.set(path, answer);
  }
  return remembered.get(path);
}

export const systems = async () => (await get("/v1/systems")).systems;
export const evaluate = (source) => jsonOf(post("/v1/evaluate", source));
export const explain = (source) => jsonOf(post("/v1/evaluate?explain=true", source));
export const sheet = (source) => jsonOf(post("/v1/render/sheet", source));
export const render = (format, source) => post(`/v1/render/${format}`, source);
export const share = (source) => jsonOf(post("/v1/share", source));
// These two give text, since JSON.parse would round a long number.
export const convert = (source) => textOf(post("/v1/convert", source));
export const sharedDesign = (code) => textOf(request(`/v1/shared/${encodeURIComponent(code)}/design`));
