// Runs Foundry script macros against a mock of the parts of Foundry's API that they call.
// Stdin has the world's `system`, and `steps`: each a macro's `code`, the `answers` to its dialogs,
// the indexes of the `selected` and the `targeted` actor, and the `spaces` between their tokens.
// It prints the world as it stands after each step.
import { readFileSync } from "node:fs";

const { system, steps } = JSON.parse(readFileSync(0, "utf8"));
const world = { actors: [], chat: [], notifications: [], dialogs: [] };
const getProperty = (object, path) => path.split(".").reduce((inner, key) => inner?.[key], object);

// As in Foundry, a key is split at its dots, and an object is merged into what was there.
function merge(into, changes) {
  for (const [path, value] of Object.entries(changes)) {
    if (value === undefined) throw new Error(`${path} is undefined`);
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((inner, key) => (inner[key] ??= {}), into);
    holder[last] = value?.constructor === Object ? merge(holder[last] ?? {}, value) : value;
  }
  return into;
}

class Actor {
  static implementation = Actor;
  static async fromImport(source) {
    if (source._stats.systemId !== system) throw new Error("It is for another game system");
    return { toObject: () => ({ ...source, migrated: true }) };
  }
  static async create(data) {
    world.actors.push(merge({ defeated: false }, data));
  }
}

function tokenOf(data, center) {
  const item = (id) => data.items.find((each) => each._id === id);
  const actor = data && {
    isOwner: true,
    flags: data.flags,
    items: { has: (id) => Boolean(item(id)) },
    update: async (changes) => merge(data, changes),
    updateEmbeddedDocuments: async (type, updates) => updates.map((it) => merge(item(it._id), it)),
    toggleStatusEffect: async (id, { active }) => (data.defeated = id === "dead" && active),
  };
  return actor && { actor, center };
}

const history = [];
for (const { code, answers = [], selected, targeted, spaces = 1, random = 0.5 } of steps) {
  const prompt = async ({ content, ok }) => {
    world.dialogs.push(content);
    const value = answers.shift();
    const elements = { [/name="(\w+)"/.exec(content)[1]]: { value } };
    return value === null ? null : ok.callback(null, { form: { elements } });
  };
  const notify = (text) => void world.notifications.push(text);
  const globals = {
    Actor,
    ChatMessage: { create: async ({ content }) => world.chat.push(content) },
    CONFIG: { specialStatusEffects: { DEFEATED: "dead" } },
    Handlebars: { escapeExpression: (text) => text.replace(/[&<>"'`=]/g, (it) => `&#${it.charCodeAt()};`) },
    Math: Object.create(Math, { random: { value: () => random } }),
    canvas: {
      grid: { measurePath: ([from, to]) => ({ spaces: Math.abs(to.x - from.x) }) },
      tokens: { controlled: [tokenOf(world.actors[selected], { x: 0 })].filter(Boolean) },
    },
    foundry: { applications: { api: { DialogV2: { prompt } } }, utils: { getProperty } },
    game: {
      system: { id: system },
      user: { targets: { first: () => tokenOf(world.actors[targeted], { x: spaces }) } },
    },
    ui: { notifications: { error: notify, warn: notify } },
  };
  const AsyncFunction = prompt.constructor;
  await new AsyncFunction(...Object.keys(globals), code)(...Object.values(globals));
  history.push(structuredClone(world));
}
console.log(JSON.stringify(history));
