// The screens. The address names the open one, so that Back and a reload keep to it.

import { byId, onRedraw, redraw } from "./dom.js";

const links = [...byId("screens").querySelectorAll("a")];

export const openScreen = () => (links.find(({ hash }) => hash === location.hash) ?? links[0]).hash.slice(1);

export function showScreen(name) {
  if (name !== openScreen()) history.pushState(null, "", `#${name}`);
  redraw();
}

addEventListener("hashchange", redraw);
onRedraw(() => {
  document.body.dataset.screen = openScreen();
  for (const link of links) {
    const name = link.hash.slice(1);
    link.ariaCurrent = name === openScreen() ? "page" : null;
    byId(`${name}-screen`).hidden = name !== openScreen();
  }
});
