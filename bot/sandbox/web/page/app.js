// Keeps the page in step with the sandbox, and sends what the player does.
import { Composer } from "./composer.js";
import { byId, el } from "./dom.js";
import { addressOf, isPicture } from "./message.js";
import { Modal } from "./modal.js";
import { jumpToNewest, render } from "./render.js";

const POLL_MS = 1000;
// An answer is shown as it arrives, ahead of the posts that follow it.
const BUSY_POLL_MS = 100;
const OFFLINE = "The demo is not running. Start it again, and this page will carry on.";
const MAX_UPLOAD_MIB = 10;
// The bot does not speak the last, which shows what such a player gets.
const LANGUAGES = { "en-US": "English", "es-ES": "Español", "pt-BR": "Português do Brasil", fr: "Français", de: "Deutsch", ru: "Русский", pl: "Polski" };
const languageMenus = document.querySelectorAll(".language select");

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
  modal.show(state.modal);
  for (const menu of languageMenus) menu.value = state.locale;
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

function run(line, file) {
  jumpToNewest();
  return busy(async () => (file ? post("upload", { line, file: await encode(file) }) : post("command", { line })));
}

function encode({ name, blob }) {
  if (blob.size > MAX_UPLOAD_MIB * 2 ** 20) throw new Error(`${name} is over Discord's limit of ${MAX_UPLOAD_MIB} MiB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: reader.result.split(";base64,")[1] });
    reader.onerror = () => reject(new Error(`${name} cannot be read. Attach it again.`));
    reader.readAsDataURL(blob);
  });
}

const submit = async (id, fields) => ((await busy(() => post("submit", { modal: id, fields }))) ? "" : byId("notice").textContent);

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
const modal = new Modal(submit, (id) => busy(() => post("dismiss", { modal: id })));

for (const menu of languageMenus) {
  menu.append(...Object.entries(LANGUAGES).map(([value, name]) => el("option", { value }, name)));
  menu.addEventListener("change", () => {
    showChannels(false);
    busy(() => post("locale", { locale: menu.value }));
  });
}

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
