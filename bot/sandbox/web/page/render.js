// Draws the page from what one player can see. `view` is the server's state with open() and press().
import { byId, el, reconcile } from "./dom.js";
import { renderMessage, renderThreadCard } from "./message.js";
import { formatTime, updateTimes } from "./time.js";

const DIRECT = 1;
const label = (channel) => (channel.kind === DIRECT ? "@ Troubadour" : `# ${channel.name}`);

/** The last id that each player has read in each channel. What was there on arrival counts as read. */
const read = new Map();
let readOnArrival;

/** Being added to a thread, a direct message and a ping all call the player. */
function unread(view, channel) {
  const since = read.get(`${view.player}/${channel.id}`) ?? readOnArrival;
  const messages = view.messages.filter((m) => m.channel === channel.id && BigInt(m.id) > since);
  const added = view.joined.includes(channel.id) && BigInt(channel.id) > since;
  const calls = messages.filter((m) => m.direct || m.pings?.includes(view.player)).length || Number(added);
  return { channel, calls, count: messages.length, newest: Math.max(0, ...messages.map((m) => m.version)) };
}

export function render(view) {
  const newest = [...view.messages, ...view.channels.filter((c) => c.parent)].map(({ id }) => BigInt(id)).reduce((a, b) => (a > b ? a : b), 0n);
  readOnArrival ??= newest;
  read.set(`${view.player}/${view.channel}`, newest);
  const now = new Date(view.now);
  byId("title").textContent = label(view.channels.find((c) => c.id === view.channel));
  byId("clock").textContent = formatTime(now, "brief");
  reconcile(byId("player"), view.players.map((name) => ({ key: name, build: () => el("option", { value: name }, name) })));
  byId("player").value = view.player;
  renderChannels(view);
  renderFeed(view);
  updateTimes(now, view.locale);
}

function renderChannels(view) {
  const threadsOf = (parent) => view.channels.filter((c) => c.parent === parent.id).reverse();
  const ordered = view.channels.filter((c) => !c.parent).sort((a, b) => a.kind - b.kind).flatMap((c) => [c, ...threadsOf(c)]);
  reconcile(byId("channels"), ordered.map((channel) => {
    const { count, calls } = unread(view, channel);
    const current = channel.id === view.channel;
    return {
      key: [channel.id, channel.name, count, calls, current].join(),
      build: () => el("button", {
        class: channel.parent && "thread", "aria-label": channel.name, "aria-current": current && "page", click: () => view.open(channel.id),
      }, el("span", {}, channel.parent ? channel.name : label(channel)), count + calls > 0 && el("span", { class: calls ? "count calls" : "count" }, calls ? `@${calls}` : count)),
    };
  }));

  // A phone hides the list, so the header leads to another channel's news, a call first.
  const latest = ordered.map((c) => unread(view, c)).filter((u) => u.count + u.calls > 0)
    .sort((a, b) => Math.sign(a.calls) - Math.sign(b.calls) || a.newest - b.newest).at(-1);
  const elsewhere = byId("elsewhere");
  elsewhere.hidden = !latest;
  if (latest) {
    elsewhere.classList.toggle("calls", latest.calls > 0);
    elsewhere.replaceChildren(latest.calls ? `@${latest.calls}` : "New", el("span", { class: "roomy" }, ` in ${label(latest.channel)}`), " ›");
    elsewhere.onclick = () => view.open(latest.channel.id);
  }
}

function renderFeed(view) {
  const messagesIn = (id) => view.messages.filter((m) => m.channel === id);
  const items = [
    ...messagesIn(view.channel).map((m) => ({ id: m.id, key: [m.id, m.version, view.player].join(), build: () => renderMessage(m, view) })),
    ...view.channels.filter((c) => c.parent === view.channel).map((thread) => {
      const count = messagesIn(thread.id).length;
      return { id: thread.id, key: [thread.id, count, view.joined.includes(thread.id)].join(), build: () => renderThreadCard(thread, count, view) };
    }),
  ].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  byId("welcome").hidden = view.messages.some((m) => m.to === view.player) && items.length > 0;
  const last = [view.player, view.channel].join();
  reconcile(byId("messages"), items);
  if (last !== lastShown) atBottom = true;
  lastShown = last;
  keepAtBottom();
}

// As in Discord, the feed keeps to its bottom through posts and edits, until the reader scrolls up.
const scroller = byId("scroller");
let lastShown;
let atBottom = true;
let lastTop = 0;

function keepAtBottom() {
  byId("jump").hidden = atBottom;
  if (atBottom) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

export function jumpToNewest() {
  atBottom = true;
  keepAtBottom();
}

byId("jump").addEventListener("click", jumpToNewest);
scroller.addEventListener("scroll", () => {
  const nearBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  atBottom = nearBottom || (atBottom && scroller.scrollTop >= lastTop);
  byId("jump").hidden = atBottom;
  lastTop = scroller.scrollTop;
});
const resizes = new ResizeObserver(keepAtBottom);
resizes.observe(byId("feed"));
resizes.observe(scroller);
