// Uploads, and following documents as they move. Everything else works without it.
"use strict";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function fetched(url, options) {
  const reply = await fetch(url, options);
  if (reply.ok) return reply;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  throw new Error("", { cause: page.querySelector("[role=alert] p")?.textContent });
}

// Asks until the answer is false, less and less often. A lost connection is only a longer wait.
async function keepAsking(question) {
  for (let wait = 200; ; wait = Math.min(wait * 1.3, 30000)) {
    await pause(wait);
    if (!(await question().catch(() => true))) return;
  }
}

function follow(path, show = () => {}) {
  return keepAsking(async () => {
    const progress = await (await fetched(`${path}/progress`)).json();
    show(progress);
    return progress.moving;
  });
}

async function refreshQueue() {
  const html = await (await fetched(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("queue");
  const queue = document.getElementById("queue");
  if (fresh.textContent !== queue.textContent) {
    // What the person has ticked or chosen stays so. What arrives meanwhile comes unticked.
    const boxes = new Map([...queue.querySelectorAll("[type=checkbox]")].map((b) => [b.value, b]));
    for (const box of fresh.querySelectorAll("[type=checkbox]")) {
      box.checked = boxes.get(box.value)?.checked ?? !hasChosen;
    }
    const [before, after] = [queue, fresh].map((part) => part.querySelector("select"));
    if (before && after) after.value = before.value;
    queue.replaceWith(fresh);
  }
  return "moving" in fresh.dataset;
}

async function checksum(file) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function addLine(file, label) {
  const [line, name, badge] = ["li", "a", "span"].map((tag) => document.createElement(tag));
  line.className = "entry";
  name.textContent = file.name;
  line.append(name, badge);
  document.getElementById("uploads").append(line);
  const show = ({ label, tone = "", moving = false }) => {
    badge.textContent = label;
    badge.className = `badge ${tone} ${moving ? "moving" : ""}`;
  };
  show({ label, moving: true });
  return { file, name, show };
}

async function upload(zone, files) {
  const scope = zone.querySelector("select").value;
  for (const { file, name, show } of [...files].map((f) => addLine(f, zone.dataset.sending))) {
    try {
      const body = new URLSearchParams({ name: file.name, size: file.size, scope });
      const ticket = await (await fetched("/uploads", { method: "POST", body })).json();
      await fetched(ticket.url, { method: "PUT", headers: ticket.headers, body: file });
      const path = `/documents/${await checksum(file)}`;
      follow(path, show).then(refreshQueue).finally(() => (name.href = path));
    } catch (error) {
      show({ label: zone.dataset.failed, tone: "bad" });
      if (error.cause) name.textContent += ` — ${error.cause}`;
    }
  }
}

let hasChosen = false;
document.addEventListener("change", (event) => (hasChosen ||= event.target.type === "checkbox"));

const zone = document.getElementById("upload");
if (zone) {
  const picker = document.getElementById("files");
  picker.addEventListener("change", () => {
    upload(zone, picker.files);
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") upload(zone, event.dataTransfer.files);
    });
  }
}

if (document.querySelector("#queue[data-moving]")) keepAsking(refreshQueue);

const followed = document.querySelector("[data-follow]")?.dataset.follow;
if (followed) follow(followed).then(() => location.replace(followed));

// A double click would send a form twice, and show the second one's "already decided".
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.timeStamp - event.target.dataset.sentAt < 3000) event.preventDefault();
  event.target.dataset.sentAt = event.timeStamp;
});
