// Uploads, and following documents as they move. Everything else works without it.
"use strict";

const ASKED_AT_ONCE = 4;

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

const progressOf = async (path) => (await fetched(`${path}/progress`)).json();

// A field keeps what it held, and so does a document's `seen`: a refresh must not stand in for
// the person's having looked. What arrives once they have begun to tick comes unticked.
function carryOver(queue, fresh) {
  const keyOf = (field) => (field.name === "document" ? field.value : field.name);
  const fieldsOf = (part) => [...part.querySelectorAll("form[action='/approvals'] [name]")];
  const before = new Map(fieldsOf(queue).map((field) => [keyOf(field), field]));
  for (const field of fieldsOf(fresh)) {
    const old = before.get(keyOf(field));
    if (field.type === "checkbox") field.checked = old?.checked ?? !hasChosen;
    else if (old) field.value = old.value;
  }
  for (const { id } of queue.querySelectorAll("details[open]")) {
    fresh.querySelector(`#${id}`)?.toggleAttribute("open", true);
  }
}

async function refreshQueue() {
  const html = await (await fetched(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("queue");
  const queue = document.getElementById("queue");
  if (fresh.textContent !== queue.textContent) {
    carryOver(queue, fresh);
    queue.replaceWith(fresh);
  }
  return "moving" in fresh.dataset;
}

async function checksum(file) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const uploads = { all: 0, done: 0, unread: [], isFollowing: false };

function showCount() {
  const sent = document.getElementById("sent");
  sent.hidden = false;
  sent.querySelector("[role=status]").textContent = zone.dataset.progress
    .replace("{done}", uploads.done)
    .replace("{all}", uploads.all);
  Object.assign(sent.querySelector("progress"), { max: uploads.all, value: uploads.done });
}

function addLine(file) {
  const [line, name, badge] = ["li", "a", "span"].map((tag) => document.createElement(tag));
  line.className = "entry";
  name.textContent = file.name;
  line.append(name, badge);
  document.getElementById("uploads").append(line);
  const show = ({ label, tone = "", moving = false }) => {
    badge.textContent = label;
    badge.className = `badge ${tone} ${moving ? "moving" : ""}`;
    if (!moving) uploads.done += 1;
    showCount();
  };
  uploads.all += 1;
  show({ label: zone.dataset.sending, moving: true });
  return { file, name, show };
}

// Asks about a few at a time, in turn, so that a large folder does not flood the desk.
async function followUploads() {
  if (uploads.isFollowing) return;
  uploads.isFollowing = true;
  for (let wait = 200, refreshed = 0; uploads.unread.length; wait = Math.min(wait * 1.3, 10000)) {
    await pause(wait);
    for (let moving = 0; moving < Math.min(ASKED_AT_ONCE, uploads.unread.length); ) {
      const line = uploads.unread.shift();
      const progress = await progressOf(line.path).catch(() => null);
      if (progress) line.show(progress);
      if (progress && !progress.moving) [line.name.href, wait] = [line.path, 200];
      else moving += Boolean(uploads.unread.push(line));
    }
    if (!uploads.unread.length || Date.now() - refreshed > 3000) {
      await refreshQueue().catch(() => {});
      refreshed = Date.now();
    }
  }
  uploads.isFollowing = false;
}

async function upload(files) {
  const scope = zone.querySelector("select").value;
  const lines = files.filter(({ name }) => !/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(name)).map(addLine);
  const sent = document.getElementById("sent");
  sent.open = uploads.all <= 5;
  for (const line of lines) {
    const { file, name, show } = line;
    try {
      const body = new URLSearchParams({ name: file.name, size: file.size, scope });
      const ticket = await (await fetched("/uploads", { method: "POST", body })).json();
      await fetched(ticket.url, { method: "PUT", headers: ticket.headers, body: file });
      uploads.unread.push({ ...line, path: `/documents/${await checksum(file)}` });
      followUploads();
    } catch (error) {
      show({ label: zone.dataset.failed, tone: "bad" });
      if (error.cause) name.textContent += ` — ${error.cause}`;
      sent.open = true;
    }
  }
}

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const inner of entries) files.push(...(await filesIn(inner)));
  }
}

async function dragged({ items }) {
  const found = [...items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
  });
  return (await Promise.all(found)).flat();
}

let hasChosen = false;
document.addEventListener("change", (event) => (hasChosen ||= event.target.type === "checkbox"));

const zone = document.getElementById("upload");
if (zone) {
  for (const picker of zone.querySelectorAll("[type=file]")) {
    picker.addEventListener("change", () => {
      upload([...picker.files]);
      picker.value = "";
    });
  }
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") dragged(event.dataTransfer).then(upload);
    });
  }
}

if (document.querySelector("#queue[data-moving]")) keepAsking(refreshQueue);

const followed = document.querySelector("[data-follow]")?.dataset.follow;
if (followed) {
  keepAsking(async () => (await progressOf(followed)).moving).then(() => location.replace(followed));
}

// A double click would send a form twice, and show the second one's "already decided".
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.timeStamp - event.target.dataset.sentAt < 3000) event.preventDefault();
  event.target.dataset.sentAt = event.timeStamp;
});
