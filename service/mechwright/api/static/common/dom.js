// Each view is a function of the state. It describes its elements with `el`, and `draw` changes only
// what differs, so that focus, caret and scrolling stay. Text goes in as text nodes, never as markup.

// What the user can change, and so is compared with the element and not with its last description.
const LIVE = ["value", "checked"];
const views = [];
const described = new WeakMap();

export const byId = (id) => document.getElementById(id);

/** Adds a view. Whoever changes any state calls `redraw`. */
export const onRedraw = (view) => views.push(view);
export const redraw = () => views.forEach((view) => view());

const present = (children) => children.flat(Infinity).filter((each) => each || each === 0);

/** `onclick` and its like are listeners, and `style` is an object. What is null or false is left out. */
export const el = (tag, attributes = {}, ...children) => ({ tag, attributes, children: present(children) });

/** An element is drawn over the earlier one with the same tag, and the same `key` or `id`. */
const identityOf = ({ tag, attributes }) => `${tag} ${attributes?.key ?? attributes?.id}`;

export function draw(parent, ...children) {
  const earlier = Map.groupBy(parent.childNodes, (node) => identityOf(described.get(node) ?? node));
  const nodes = present(children).map((child) => {
    const node = earlier.get(identityOf(child))?.shift();
    return child.tag
      ? drawElement(node ?? document.createElement(child.tag), child)
      : drawText(node ?? new Text(), child);
  });
  for (const unused of earlier.values()) unused.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function drawText(node, text) {
  if (node.data !== String(text)) node.data = text;
  return node;
}

function drawElement(node, description) {
  const [before, after] = [described.get(node)?.attributes ?? {}, description.attributes];
  described.set(node, description);
  for (const name in { ...before, ...after }) {
    const value = after[name];
    if (value === before[name] || name === "key" || LIVE.includes(name)) continue;
    if (name.startsWith("on")) node[name] = value || null;
    else if (name === "style") for (const property in value) node.style.setProperty(property, value[property]);
    else if (value == null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  draw(node, description.children);
  if ("checked" in after) node.checked = after.checked;
  if ("value" in after) setValue(node, String(after.value ?? ""));
  return node;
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
