// The ways to start: a blank design, an example, a file or a share link. Each can be undone.

import * as api from "./api.js";
import { byId, el, fill } from "./dom.js";
import * as draft from "./draft.js";
import { parse, write } from "./json.js";
import { attempt, tell } from "./notice.js";
import { openTab, showTab } from "./tabs.js";

// More than the service takes, so that the refusal is its own and names its limit.
const LARGEST_FILE = 1024 * 1024;
const dialog = byId("new-dialog");

export const asSource = (design) => ({ text: write(design), type: "json" });
const examplesOf = async (system) => (await api.get(system.links.examples)).examples;

function open(source, what) {
  const replaces = draft.current() !== undefined;
  draft.change(source);
  if (replaces) tell(`Opened ${what}.`, { "Back to the design before": draft.undo });
}

export async function startOpening() {
  byId("new").addEventListener("click", () => attempt("list the examples", offerStarts));
  byId("open").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => {
    openFile(target.files[0]);
    // So that the same file can be chosen again.
    target.value = "";
  });
  takeDrops();
  addEventListener("hashchange", openLink);
  await openLink();
  await attempt("fetch an example", async () => {
    if (draft.current()) return;
    const [{ design }] = await examplesOf((await api.systems())[0]);
    if (!draft.current()) draft.change(asSource(design));
  });
}

async function offerStarts() {
  const start = (name, design, what) => {
    function onclick() {
      dialog.close();
      if (openTab() === "sheet") showTab("form");
      open(asSource(design), what);
    }
    return el("button", { title: design.notes, onclick }, name);
  };
  const sections = (await api.systems()).map(async (system) =>
    el(
      "fieldset",
      {},
      el("legend", {}, system.name),
      el(
        "div",
        { class: "tools" },
        (await examplesOf(system)).map(({ design }) => start(design.name, design, design.name)),
        start("Blank", { system: system.id, name: "New design" }, "a blank design"),
      ),
    ),
  );
  fill(byId("starts"), await Promise.all(sections));
  if (!dialog.open) dialog.showModal();
}

function takeDrops() {
  const hover = (over) => document.body.classList.toggle("dropping", over);
  // Dragged text is left to the browser.
  const onFiles = (name, listener) =>
    addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      listener(event);
    });
  onFiles("dragover", () => hover(true));
  onFiles("dragleave", () => hover(false));
  onFiles("drop", (event) => {
    hover(false);
    dialog.close();
    openFile(event.dataTransfer.files[0]);
  });
}

async function openFile(file) {
  if (!file) return;
  const type = Object.keys(api.FILE_TYPES).find((each) => api.FILE_TYPES[each].suffix.test(file.name));
  if (!type) return tell(`Could not open ${file.name}. It is not a .json, .yaml or .mtf file.`, {}, "error");
  await attempt(`open ${file.name}`, async () => {
    const head = file.slice(0, LARGEST_FILE);
    const text = await textIn(head);
    // The service is shown the bytes of a doubtful file. It names the cause if it cannot read them.
    const doubtful = file.size > LARGEST_FILE || /[\0\uFFFD]/.test(text);
    const json = doubtful && (await api.convert({ text: head, type }));
    open(text.includes("\0") ? asSource(parse(json)) : { text, type }, file.name);
  });
}

/** Unlike Blob.text(), a FileReader heeds a byte-order mark. */
const textIn = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new api.Failure("The browser cannot read it."));
    reader.readAsText(blob);
  });

async function openLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("share");
  if (!code) return;
  await attempt("open the link", async () => {
    open(asSource(parse(await api.sharedDesign(code))), "a shared design");
    showTab("sheet");
    // Or a reload would put the shared design back over any edits.
    history.replaceState(null, "", location.pathname);
  });
}
