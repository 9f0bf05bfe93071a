// Building the page. Text only ever goes in as text nodes, so a name is never read as markup.

export const byId = (id) => document.getElementById(id);

/** `onclick` and its like are listeners. An attribute or child that is null or false is left out. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((each) => each != null && each !== false));
  return node;
}

/** Shows `text` in a node, or hides the node if there is none. */
export function showText(node, text) {
  node.textContent = text ?? "";
  node.hidden = !text;
}
