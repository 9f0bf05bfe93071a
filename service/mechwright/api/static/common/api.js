// The service's public API. A source is a design as text: {text, type}.

export const FILE_TYPES = {
  json: { media: "application/json", suffix: /\.json$/i },
  yaml: { media: "application/yaml", suffix: /\.ya?ml$/i },
  mtf: { media: "text/x-mtf", suffix: /\.mtf$/i },
  statblock: { media: "text/x-lorica", suffix: /\.(lorica|txt)$/i, extension: "lorica" },
};
const PATIENCE_MS = 60_000;
const BUSY_TRIES = 5;

/** A request that failed. It has a `problem` if the input was at fault. */
export class Failure extends Error {
  constructor(message, problem = null) {
    super(message);
    this.problem = problem;
  }
}

/** For a `catch`: gives the failure of a request, and lets a fault of the page's go on. */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}

async function request(path, options = {}, tries = BUSY_TRIES) {
  let answer, text;
  try {
    answer = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    text = await answer.text();
  } catch {
    throw new Failure("The service did not answer.");
  }
  if (answer.ok) return { text, headers: answer.headers };
  // A duel or a search takes its turn, and is told when to come back.
  const wait = answer.status === 503 && Number(answer.headers.get("Retry-After"));
  if (wait && tries > 1) {
    await new Promise((resolve) => setTimeout(resolve, wait * 1000));
    return request(path, options, tries - 1);
  }
  const ours = answer.headers.get("Content-Type") === "application/problem+json";
  if (!ours) throw new Failure(`The service answered with status ${answer.status}.`);
  const problem = JSON.parse(text);
  throw new Failure(problem.detail, answer.status < 500 && answer.status !== 429 ? problem : null);
}

const send = (path, { text, type }) =>
  request(path, { method: "POST", headers: { "Content-Type": FILE_TYPES[type].media }, body: text });
const jsonOf = async (answer) => JSON.parse((await answer).text);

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

export const post = (path, body) => jsonOf(send(path, { text: JSON.stringify(body), type: "json" }));
export const systems = async () => (await get("/v1/systems")).systems;
export const examplesOf = async (system) => (await get(system.links.examples)).examples;
export const inspect = (source) => jsonOf(send("/v1/inspect", source));
export const explain = (source, path) =>
  jsonOf(send(`/v1/evaluate?explain=true&only=${encodeURIComponent(path)}`, source));
export const render = (format, source) => send(`/v1/render/${format}`, source);
export const share = (source) => jsonOf(send("/v1/share", source));
// These two give text, since JSON.parse would round a long number.
export const convert = async (source) => (await send("/v1/convert", source)).text;
export const sharedDesign = async (code) => (await request(`/v1/shared/${encodeURIComponent(code)}/design`)).text;
