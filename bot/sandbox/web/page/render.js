// Draws the page from what one player can see. `view` is the server's state with open() and press().
import { byId, el, reconcile } from "./dom.js";
import { renderMessage, renderThreadCard } from "./message.js";
import { formatTime, updateTimes } from "./time.js";

const DIRECT = 1;
const label = (channel) => (channel.kind === DIRECT ? "@ Troubadour" : `# ${channel.name}`);

/** The version up to which each player has read each channel. What was there on arrival counts as read. */
const read = new Map();
let readOnArrival;

function unread(view, channel) {
  const since = read.get(`${view.player}/${channel.id}`) ?? readOnArrival;
  return view.messages.filter((m) => m.channel === channel.id && m.version > since && !m.edited);
}

export function render(view) {
  const newest = Math.max(0, ...view.messages.map((m) => m.version));
  readOnArrival ??= newest;
  read.set(`${view.player}/${view.channel}`, newest);
  const now = new Date(view.now);
  byId("title").textContent = label(view.channels.find((c) => c.id === view.channel));
  byId("clock").textContent = formatTime(now, "brief");
  reconcile(byId("player"), view.players.map((name) => ({ key: name, build: () => el("option", { value: name }, name) })));
  byId("player").value = view.player;
  renderChannels(view);
  renderFeed(view);
  updateTimes(now);
}

function renderChannels(view) {
  const threadsOf = (parent) => view.channels.filter((c) => c.parent === parent.id).reverse();
  const ordered = view.channels.filter((c) => !c.parent).sort((a, b) => a.kind - b.kind).flatMap((c) => [c, ...threadsOf(c)]);
  reconcile(byId("channels"), ordered.map((channel) => {
    const count = unread(view, channel).length;
    const current = channel.id === view.channel;
    return {
      key: [channel.id, channel.name, count, current].join(),
      build: () => el("button", {
        class: channel.parent && "thread", "aria-label": channel.name, "aria-current": current && "page", click: () => view.open(channel.id),
      }, el("span", {}, channel.parent ? channel.name : label(channel)), count > 0 && el("span", { class: "count" }, count)),
    };
  }));

  // A phone hides the list, so news from another channel also gets a bar of its own.
  const latest = ordered.flatMap((c) => unread(view, c)).sort((a, b) => a.version - b.version).at(-1);
  const elsewhere = byId("elsewhere");
  elsewhere.hidden = !latest;
  if (latest) {
    elsewhere.textContent = `New in ${label(ordered.find((c) => c.id === latest.channel))} ›`;
    elsewhere.onclick = () => view.open(latest.channel);
  }
}

function renderFeed(view) {
  const messagesIn = (id) => view.messages.filter((m) => m.channel === id);
  const items = [
    ...messagesIn(view.channel).map((m) => ({ id: m.id, key: [m.id, m.version, view.player].join(), build: () => renderMessage(m, view) })),
    ...view.channels.filter((c) => c.parent === view.channel).map((thread) => {
      const count = messagesIn(thread.id).length;
      return { id: thread.id, key: [thread.id, count].join(), build: () => renderThreadCard(thread, count, view) };
    }),
  ].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  byId("welcome").hidden = view.messages.some((m) => m.to === view.player) && items.length > 0;
  const last = [view.player, view.channel, items.at(-1)?.id].join();
  reconcile(byId("messages"), items);
  if (last !== lastShown) atBottom = true;
  lastShown = last;
  keepAtBottom();
}

// The feed follows its newest message, also as pictures load, until the reader scrolls up.
const scroller = byId("scroller");
let lastShown;
let atBottom = true;
let lastTop = 0;

function keepAtBottom() {
  if (atBottom) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

scroller.addEventListener("scroll", () => {
  const nearBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  atBottom = nearBottom || (atBottom && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
});
const resizes = new ResizeObserver(keepAtBottom);
resizes.observe(byId("feed"));
resizes.observe(scroller);
