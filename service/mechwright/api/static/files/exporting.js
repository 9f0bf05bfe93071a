// Taking a design elsewhere: any format, copied or downloaded, and share links.

import * as api from "../common/api.js";
import { byId, draw, el } from "../common/dom.js";
import { attempt, tell } from "../common/notice.js";
import { label } from "../common/words.js";
import * as designs from "../work/designs.js";
import { whole } from "../work/editing.js";

const COPIED_MS = 1500;
const [format, exported] = [byId("format"), byId("exported")];
// The file on show, and the last request for one.
let file = null;
let asked = null;

async function offerFormats() {
  if (!designs.current()) return;
  // The design's own text needs no request, so work can be saved while the service is down.
  const itsOwn = el("option", { value: "", title: "Keep it, to open here again." }, "The design itself");
  draw(format, itsOwn);
  byId("export-dialog").showModal();
  showExport();
  const isOffered = ({ systems }) => !systems.length || systems.includes(designs.current().system);
  const { formats } = await api.get("/v1/formats").catch(() => ({ formats: [] }));
  draw(format, itsOwn, formats.filter(isOffered).map(choicesOf));
}

/** A format, and the same again for each choice of an option. */
function choicesOf({ name, description, options }) {
  const choice = (words, query) => el("option", { value: name + query, title: description }, label(name) + words);
  const variants = options.flatMap((option) =>
    option.choices.map((each) => choice(` (${each})`, `?${option.name}=${each}`)),
  );
  return [choice("", ""), ...variants];
}

async function showExport() {
  const source = whole(designs.source());
  showFile(null, "");
  const request = (asked = format.value ? rendered(format.value, source) : itself(source));
  try {
    const made = await request;
    if (request === asked) showFile(made, format.selectedOptions[0].title);
  } catch (error) {
    if (request === asked) showFile(null, api.asFailure(error).message);
  }
}

function itself({ text, type }) {
  const words = designs
    .current()
    .name.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["design"];
  return { text, name: `${words.join("-").slice(0, 50)}.${api.FILE_TYPES[type].extension ?? type}` };
}

async function rendered(name, source) {
  const { text, headers } = await api.render(name, source);
  const disposition = headers.get("Content-Disposition");
  const [, fileName] = disposition.match(/filename\*=UTF-8''(.+)/) ?? disposition.match(/filename="(.+?)"/);
  return { text, name: decodeURIComponent(fileName) };
}

function showFile(made, note) {
  file = made;
  exported.value = made?.text ?? "";
  draw(byId("export-note"), note);
  byId("download").disabled = byId("copy-export").disabled = !made;
}

export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function share() {
  const source = designs.source();
  if (!source) return;
  const changesBefore = changes;
  const { code, path } = await api.share(whole(source));
  if (changes !== changesBefore) return tell("The design changed before its link was ready. Share it again.");
  // A browser never sends what follows the #, so the design stays out of the log of this page.
  byId("workbench-link").value = `${location.origin}/#share=${code}`;
  byId("sheet-link").value = `${location.origin}${path}/html`;
  byId("share-dialog").showModal();
  byId("copy-workbench-link").focus();
}

function copies(buttonId, fromId) {
  const [button, from] = [byId(buttonId), byId(fromId)];
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(from.value ?? from.textContent);
      draw(button, "Copied");
    } catch {
      // A page on plain HTTP, as on a club's own network, has only the older way.
      if (from.select) from.select();
      else getSelection().selectAllChildren(from);
      draw(button, document.execCommand("copy") ? "Copied" : "Selected");
    }
    setTimeout(() => draw(button, "Copy"), COPIED_MS);
  });
}

// A link or an export that is on show would be of the design as it was.
let changes = 0;
designs.onChange(() => {
  changes += 1;
  byId("share-dialog").close();
  byId("export-dialog").close();
});
byId("export").addEventListener("click", offerFormats);
format.addEventListener("change", showExport);
byId("download").addEventListener("click", () => download(file));
byId("share").addEventListener("click", () => attempt("make a link", share));
copies("copy-export", "exported");
copies("copy-statblock", "statblock");
copies("copy-workbench-link", "workbench-link");
copies("copy-sheet-link", "sheet-link");
