// Keeps the page in step with the sandbox, and sends what the player does.
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { addressOf, isPicture } from "./message.js";
import { jumpToNewest, render } from "./render.js";

const POLL_MS = 1000;
// An answer is shown as it arrives, ahead of the posts that follow it.
const BUSY_POLL_MS = 100;
const OFFLINE = "The demo is not running. Start it again, and this page will carry on.";

// The address holds the player and the channel, so that a reload or a second tab keeps them.
const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let shown = "";
let refreshing = Promise.resolve();
let pending = 0;

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

async function call(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => Promise.reject(new Error(OFFLINE)));
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

const post = (path, body) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ ...place, ...body }) });

/** Loads run one after another, so that an old state never replaces a newer one. */
function refresh() {
  refreshing = refreshing.then(load, load);
  return refreshing;
}

async function load() {
  const query = () => new URLSearchParams(place).toString();
  const asked = query();
  const text = await (await call(`state?${asked}`)).text();
  if (byId("notice").textContent === OFFLINE) notify("");
  const state = JSON.parse(text);
  if (text !== shown) await loadEditedPictures(state);
  if (asked !== query()) return;
  Object.assign(place, { player: state.player, channel: state.channel });
  if (text === shown) return;
  shown = text;
  history.replaceState(null, "", `#${query()}`);
  composer.offer(state.commands ?? []);
  render({ ...state, messages: state.messages ?? [], joined: state.joined ?? [], open, press });
}

/** An edit waits for its picture, so that the old one gives way to it with no blank between. */
function loadEditedPictures({ messages, channel }) {
  const edited = (messages ?? []).filter((m) => m.edited && m.channel === channel).sort((a, b) => a.version - b.version).at(-1);
  const decode = (file) => Object.assign(new Image(), { src: addressOf(file) }).decode();
  return Promise.allSettled(document.hidden ? [] : (edited?.files ?? []).filter(isPicture).map(decode));
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function refreshDuring(work) {
  const ended = Promise.allSettled([work]);
  while (!(await Promise.race([ended, pause(BUSY_POLL_MS)]))) await refresh();
  return work;
}

/** Does some work and shows its result. It resolves to whether the work succeeded. */
async function busy(work) {
  notify("");
  document.body.ariaBusy = ++pending > 0;
  try {
    await refreshDuring(work());
    await refresh();
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  } finally {
    document.body.ariaBusy = --pending > 0;
  }
}

function run(line) {
  jumpToNewest();
  return busy(() => post("command", { line }));
}

const press = (message, component, values) => busy(() => post("press", { message: message.id, custom_id: component.custom_id, values }));
const move = (to) => busy(() => Object.assign(place, to));

function open(channel) {
  showChannels(false);
  move({ channel });
}

function showChannels(show) {
  byId("menu").ariaExpanded = document.body.classList.toggle("browsing", show);
}

async function complete(line) {
  try {
    return (await (await post("complete", { line })).json()) ?? [];
  } catch {
    return []; // A half-typed line is often refused, and then has no suggestions.
  }
}

const composer = new Composer(run, complete);

byId("start").addEventListener("click", () => run("/play"));
byId("menu").addEventListener("click", () => showChannels());
byId("scroller").addEventListener("click", () => showChannels(false));
byId("notice").addEventListener("click", () => notify(""));
byId("player").addEventListener("change", ({ target }) => move({ player: target.value }));
byId("wait").addEventListener("change", ({ target }) => {
  const hours = Number(target.value);
  target.value = "";
  busy(() => post("wait", { hours }));
});
byId("add-player").addEventListener("click", () => {
  byId("new-player").value = "";
  byId("joining").showModal();
});
byId("cancel-join").addEventListener("click", () => byId("joining").close());
byId("joining").addEventListener("submit", () => busy(async () => {
  const player = byId("new-player").value.trim();
  await post("join", { player });
  place.player = player;
}));

await move({});
for (;;) {
  await pause(POLL_MS);
  if (!document.hidden) await refresh().catch((error) => notify(error.message));
}
