// The screens. The address names the open one, so that Back and a reload keep to it.

import { byId, onRedraw, redraw } from "./dom.js";

const links = [...byId("screens").querySelectorAll("a")];

export const openScreen = () => (links.find(({ hash }) => hash === location.hash) ?? links[0]).hash.slice(1);

export function showScreen(name) {
  if (name !== openScreen()) history.pushState(null, "", `#${name}`);
  redraw();
  // What was pressed to get here may now be hidden.
  document.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, 0);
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
