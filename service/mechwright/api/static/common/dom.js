// Each view is a function of the state. It describes its elements with `el`, and `draw` changes only
// what differs, so that focus, caret and scrolling stay. Text goes in as text nodes, never as markup.

// What the user can change, and so is compared with the element and not with its last description.
const LIVE = ["value", "checked"];
const views = [];

export const byId = (id) => document.getElementById(id);

/** Adds a view. Whoever changes any state calls `redraw`. */
export const onRedraw = (view) => views.push(view);
export const redraw = () => views.forEach((view) => view());

function present(children, found = []) {
  for (const each of children) {
    if (Array.isArray(each)) present(each, found);
    else if (each || each === 0) found.push(each);
  }
  return found;
}

/**
 * `onclick` and its like are listeners, and `style` is an object. What is null or false is left out.
 * An element is drawn over the earlier one with the same tag, and the same `key` or `id`.
 */
export function el(tag, attributes = {}, ...children) {
  return { tag, key: attributes.key ?? attributes.id, attributes, children: present(children) };
}

export const draw = (parent, ...children) => drawChildren(parent, present(children));

const identityOf = ({ tag, key } = {}) => `${tag} ${key}`;

function drawChildren(parent, children) {
  // Nearly always, each child is where it was.
  let [node, index] = [parent.firstChild, 0];
  for (; node && index < children.length; node = node.nextSibling, index += 1) {
    if (node.drawn?.tag !== children[index].tag || node.drawn?.key !== children[index].key) break;
    drawOver(node, children[index]);
  }
  if (node || index < children.length) rearrange(parent, index, children.slice(index));
}

/** Draws `children` in place of the parent's nodes from `start` on. */
function rearrange(parent, start, children) {
  const earlier = Map.groupBy([...parent.childNodes].slice(start), (node) => identityOf(node.drawn));
  const made = ({ tag }) => (tag ? document.createElement(tag) : new Text());
  const nodes = children.map((child) => drawOver(earlier.get(identityOf(child))?.shift() ?? made(child), child));
  for (const unused of earlier.values()) unused.forEach((node) => node.remove());
  let next = parent.childNodes[start] ?? null;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** A node keeps its last description as `drawn`. */
function drawOver(node, description) {
  const before = node.drawn;
  node.drawn = description;
  if (description.tag) drawElement(node, before?.attributes ?? {}, description);
  else if (description !== before) node.data = description;
  return node;
}

function drawElement(node, before, { attributes, children }) {
  for (const name in before) if (!(name in attributes)) setAttribute(node, name, null);
  for (const name in attributes) if (attributes[name] !== before[name]) setAttribute(node, name, attributes[name]);
  drawChildren(node, children);
  if ("checked" in attributes) node.checked = attributes.checked;
  if ("value" in attributes) setValue(node, String(attributes.value ?? ""));
}

function setAttribute(node, name, value) {
  if (name === "key" || LIVE.includes(name)) return;
  if (name.startsWith("on")) node[name] = value || null;
  else if (name === "style") for (const property in value) node.style.setProperty(property, value[property]);
  else if (value == null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function setValue(node, value) {
  // On the way to 1.05, "1.0" must not be turned into "1".
  const sameNumber = node.type === "number" && parseFloat(node.value) === parseFloat(value);
  if (node.value !== value && !sameNumber) node.value = value;
}

/** Shows `text` in a node, or hides the node if there is none. */
export function showText(node, text) {
  draw(node, text);
  node.hidden = !text;
}
