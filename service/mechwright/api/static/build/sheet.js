// The record sheet: its preview, and what the page prints.
//
// A browser's own Print cannot wait for the service, so the sheet is fetched after every change. It
// stands in a shadow root and not a frame, since a frame is cut off at the end of one page.

import * as api from "../common/api.js";
import { byId, onRedraw, redraw, showText } from "../common/dom.js";
import { showScreen } from "../common/screens.js";
import * as assessment from "../work/assessment.js";
import * as designs from "../work/designs.js";
import { whole } from "../work/editing.js";
import { openTab, showTab } from "./tabs.js";

const paper = byId("sheet").attachShadow({ mode: "open" });
// The last sheet that was asked for: {source, arrival}, and then its `html` or a `note`.
let sheet = {};
let drawnHtml;

function fetchSheet() {
  const source = designs.source();
  const asked = (sheet = { source });
  asked.arrival = api
    .render("html", whole(source))
    .then(({ text }) => (asked.html = text))
    .catch((error) => (asked.note = `There is no sheet. ${api.asFailure(error).message}`))
    .then(redraw);
}

const isReady = () => sheet.source === designs.source() && sheet.html !== undefined;

function drawSheet() {
  if (!isReady() || sheet.html === drawnHtml) return;
  drawnHtml = sheet.html;
  const page = new DOMParser().parseFromString(sheet.html, "text/html");
  page.head.replaceChildren(page.querySelector("style"));
  paper.replaceChildren(page.documentElement);
}

onRedraw(() => {
  const answer = assessment.isFresh() && assessment.answer();
  if (answer && answer.source !== sheet.source) {
    if (answer.report) fetchSheet();
    else sheet = { source: answer.source, note: "There is no sheet until the design is complete." };
  }
  byId("sheet").dataset.ready = isReady();
  showText(byId("sheet-note"), sheet.note);
  byId("sheet").hidden = sheet.note !== undefined;
  if (openTab() === "sheet") drawSheet();
});

addEventListener("beforeprint", () => {
  drawSheet();
  document.documentElement.style.setProperty("--page-name", `"${CSS.escape(designs.current()?.name ?? "")}"`);
});

export async function printSheet() {
  if (!designs.current()) return;
  if (!isReady()) fetchSheet();
  await sheet.arrival;
  if (isReady()) return print();
  showScreen("build");
  showTab("sheet");
}

byId("print").addEventListener("click", printSheet);
