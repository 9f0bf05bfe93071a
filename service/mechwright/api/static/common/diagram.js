// Tracks that have boxes, laid out as the record sheet draws them.

import { el } from "./dom.js";

/** `contentOf` gives what stands in a track's box. */
export function diagram(title, tracks, contentOf) {
  const [width, height] = [100, Math.max(...tracks.map(({ box }) => box.top + box.height))];
  const share = (part, all) => `${(100 * part) / all}%`;
  const boxes = tracks.map((track) => {
    const { box } = track;
    const style = {
      left: share(box.left, width),
      top: share(box.top, height),
      width: share(box.width, width),
      height: share(box.height, height),
    };
    return el("div", { key: track.name, style }, contentOf(track));
  });
  return el(
    "figure",
    { key: title, role: "group", "aria-label": title },
    el("figcaption", {}, title),
    el("div", { class: "diagram", style: { "--tall": height / width } }, boxes),
  );
}
