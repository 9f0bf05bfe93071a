// The ways to start: a blank design, an example, a file or a share link. Each adds to my designs.

import { openDesigner } from "../build/designer.js";
import { openTab, showTab } from "../build/tabs.js";
import * as api from "../common/api.js";
import { byId, draw, el } from "../common/dom.js";
import { parse } from "../common/json.js";
import { attempt, dismiss, tell } from "../common/notice.js";
import { showScreen } from "../common/screens.js";
import { counted } from "../common/words.js";
import * as designs from "../work/designs.js";
import { aboutSource, asSource } from "../work/editing.js";
import { isBackup, restore } from "./backup.js";

const TOO_LARGE = 413;
// The most that the service takes in one request. A larger file is not even read.
const LARGEST_FILE = 8 * 1024 * 1024;
const NOT_TEXT = ["empty", "bad-encoding"];

const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

export function openNew(source, about = aboutSource(source)) {
  closeDialogs();
  designs.open(designs.add(source, about));
  showScreen("build");
}

/** Opens the link in the address, or else the last design, or else an example. */
export async function openFirst() {
  designs.reopen();
  if (sharedCode()) return openLink();
  await attempt("fetch an example", async () => {
    if (designs.current()) return;
    const [{ design }] = await api.examplesOf((await api.systems())[0]);
    const source = asSource(design);
    if (!designs.current()) designs.open(designs.add(source, aboutSource(source)));
  });
}

const blank = ({ id }) => ({ system: id, name: "New design" });

async function offerStarts() {
  function start(design, name = design.name, about = design.notes, then) {
    function onclick() {
      if (openTab() === "sheet") showTab("form");
      openNew(asSource(design));
      then?.();
    }
    return el("button", { class: "start", "data-once": true, onclick }, el("b", {}, name), el("small", {}, about));
  }
  const sections = (await api.systems()).map(async (system) =>
    el(
      "fieldset",
      {},
      el("legend", {}, system.name),
      start(blank(system), "Blank", "Start from nothing."),
      system.links.designer && start(blank(system), "Design for me", "Say what it must do.", () => openDesigner(false)),
      (await api.examplesOf(system)).map(({ design }) => start(design)),
    ),
  );
  draw(byId("starts"), await Promise.all(sections));
  if (!byId("new-dialog").open) byId("new-dialog").showModal();
}

/** Opens each file, and says what became of each. */
async function openFiles(files) {
  closeDialogs();
  dismiss();
  const outcomes = [];
  for (const file of files) {
    const refused = (error) => ({
      severity: "error",
      text: `Could not open ${file.name}. ${api.asFailure(error).message}`,
    });
    outcomes.push(await openFile(file).catch(refused));
  }
  const worst = outcomes.find(({ severity }) => severity === "error") ?? outcomes.find(({ severity }) => severity);
  if (outcomes.length) tell(outcomes.map(({ text }) => text).join(" "), {}, worst?.severity);
}

async function openFile(file) {
  const type = Object.keys(api.FILE_TYPES).find((each) => api.FILE_TYPES[each].suffix.test(file.name));
  if (!type) throw new api.Failure("It is not a .json, .yaml, .mtf or .lorica file.");
  if (file.size > LARGEST_FILE) throw new api.Failure("It is larger than the limit of 8 MiB.");
  const text = await textIn(file);
  if (isBackup(text)) return { text: `Added ${counted(restore(text), "design")} from ${file.name}.` };
  // The service is shown the bytes, so that it can name the cause if they are no text.
  const { document, problem } = await api.inspect({ text: file, type });
  if (problem?.status === TOO_LARGE || NOT_TEXT.includes(problem?.errors[0].code))
    throw new api.Failure(problem.errors[0].detail);
  // A browser does not see UTF-16 that has no byte-order mark.
  const source = document && text.includes("\0") ? asSource(document) : { text, type };
  openNew(source, { name: typeof document?.name === "string" ? document.name : file.name });
  if (!problem) return { text: `Opened ${file.name}.` };
  if (!document) showTab("text");
  return { severity: "warning", text: `${file.name} is open to be mended: it has no stats as it is.` };
}

/** Unlike Blob.text(), a FileReader heeds a byte-order mark. */
const textIn = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new api.Failure("The browser cannot read it."));
    reader.readAsText(blob);
  });

const sharedCode = () => new URLSearchParams(location.hash.slice(1)).get("share");

function openLink() {
  const code = sharedCode();
  return attempt("open the link", async () => {
    openNew(asSource(parse(await api.sharedDesign(code))));
    showTab("sheet");
    // Or a reload would add the design once more.
    history.replaceState(null, "", location.pathname);
  });
}

/** Dragged text is left to the browser. */
const onDraggedFiles = (name, listener) =>
  addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    listener?.(event);
  });

onDraggedFiles("dragover");
onDraggedFiles("dragleave");
onDraggedFiles("drop", ({ dataTransfer }) => openFiles([...dataTransfer.files]));
addEventListener("hashchange", () => sharedCode() && openLink());
byId("new").addEventListener("click", () => attempt("list the examples", offerStarts));
for (const id of ["open", "import"]) byId(id).addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", ({ target }) => {
  openFiles([...target.files]);
  // So that the same file can be chosen again.
  target.value = "";
});
