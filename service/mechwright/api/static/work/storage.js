// What the browser keeps. Every read goes to the store, so no tab writes over another's work.

const PREFIX = "mechwright.";
// What the browser would not take, by key. It lasts as long as the page does.
const unsaved = new Map();
// The last text of each key with its value, so that the same text gives the same object.
const parsed = new Map();

/** What `use` gives, or undefined if the browser bars storage, or is full, or the text is damaged. */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const isAllSaved = () => unsaved.size === 0;

export function keys() {
  const stored = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export function get(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  const text = tried(() => localStorage.getItem(PREFIX + key));
  if (!text) return undefined;
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: tried(() => JSON.parse(text)) });
  return parsed.get(key).value;
}

export function put(key, value) {
  unsaved.set(key, value);
  save();
}

export function remove(key) {
  unsaved.delete(key);
  parsed.delete(key);
  tried(() => localStorage.removeItem(PREFIX + key));
  save();
}

/** Also tries again whatever did not fit before. */
function save() {
  for (const [key, value] of unsaved) {
    tried(() => {
      const text = JSON.stringify(value);
      localStorage.setItem(PREFIX + key, text);
      parsed.set(key, { text, value });
      unsaved.delete(key);
    });
  }
}

/** What one tab keeps for itself, through a reload. */
export const tab = {
  get: (key) => tried(() => JSON.parse(sessionStorage.getItem(PREFIX + key))),
  put: (key, value) => tried(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value))),
  remove: (key) => tried(() => sessionStorage.removeItem(PREFIX + key)),
};

addEventListener("beforeunload", (event) => isAllSaved() || event.preventDefault());
