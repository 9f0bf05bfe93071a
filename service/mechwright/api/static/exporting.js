// Taking a design elsewhere: any format, copied or downloaded, and share links.

import * as api from "./api.js";
import { byId, el, fill } from "./dom.js";
import * as draft from "./draft.js";
import { attempt, tell } from "./notice.js";
import { label } from "./words.js";

const COPIED_MS = 1500;
const [format, exported] = [byId("format"), byId("exported")];
// The file on show, and the last request for one.
let file = null;
let asked = null;

export function startExporting() {
  byId("export").addEventListener("click", offerFormats);
  format.addEventListener("change", showExport);
  byId("download").addEventListener("click", download);
  byId("share").addEventListener("click", () => attempt("make a link", share));
  copies("copy-export", "exported");
  copies("copy-statblock", "statblock");
  copies("copy-workbench-link", "workbench-link");
  copies("copy-sheet-link", "sheet-link");
}

async function offerFormats() {
  if (!draft.current()) return;
  // The design's own text needs no request, so work can be saved while the service is down.
  if (!format.length) fill(format, el("option", { value: "", title: "Keep it, to open here again." }, "The design itself"));
  byId("export-dialog").showModal();
  showExport();
  const { formats } = await api.get("/v1/formats").catch(() => ({ formats: [] }));
  if (format.length === 1) format.append(...formats.flatMap(choicesOf));
}

/** A format, and the same again for each choice of an option. */
function choicesOf({ name, description, options }) {
  const choice = (words, query) => el("option", { value: name + query, title: description }, label(name) + words);
  const variants = options.flatMap((option) => option.choices.map((each) => choice(` (${each})`, `?${option.name}=${each}`)));
  return [choice("", ""), ...variants];
}

async function showExport() {
  const source = draft.current();
  showFile(null, "");
  const request = (asked = format.value ? rendered(format.value, source) : itself(source));
  try {
    const made = await request;
    if (request === asked) showFile(made, format.selectedOptions[0].title);
  } catch (failure) {
    if (request === asked) showFile(null, failure.message);
  }
}

function itself({ text, type }) {
  const words = byId("name").textContent.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["design"];
  return { text, name: `${words.join("-").slice(0, 50)}.${type}` };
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
  fill(byId("export-note"), note);
  byId("download").disabled = byId("copy-export").disabled = !made;
}

function download() {
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function share() {
  const source = draft.current();
  if (!source) return;
  const { code, path } = await api.share(source);
  if (source !== draft.current()) return tell("The design changed before its link was ready. Share it again.");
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
      fill(button, "Copied");
    } catch {
      // A page on plain HTTP, as on a club's own network, has only the older way.
      if (from.select) from.select();
      else getSelection().selectAllChildren(from);
      fill(button, document.execCommand("copy") ? "Copied" : "Selected");
    }
    setTimeout(() => fill(button, "Copy"), COPIED_MS);
  });
}
