// Discord's Markdown, as DOM nodes. `view` supplies names, channels and open(channel).
import { el } from "./dom.js";

const wrap = (tag, attributes) => (m, view) => el(tag, attributes, inline(m[1], view));

function channelLink(id, view) {
  const channel = view.channels.find((c) => c.id === id);
  if (!channel) return el("span", { class: "mention" }, "#unknown");
  return el("button", { class: "mention", click: () => view.open(id) }, "#", el("bdi", {}, channel.name));
}

function link(url, label, view) {
  const channel = url.match(/^https:\/\/discord\.com\/channels\/\w+\/(\d+)/);
  if (channel) return channelLink(channel[1], view);
  return el("a", { href: url, target: "_blank", rel: "noreferrer" }, label);
}

function spoiler(m, view) {
  const reveal = (event) => event.currentTarget.classList.add("shown");
  return el("span", { class: "spoiler", tabindex: "0", click: reveal, focus: reveal }, inline(m[1], view));
}

// At each position the first rule that matches wins.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (m) => m[1]],
  [/(``?)([^`].*?)\1(?!`)/sy, (m) => el("code", {}, m[2])],
  [/<@!?(\d+)>/y, (m, view) => el("span", { class: "mention" }, "@", el("bdi", {}, view.names[m[1]] ?? "unknown-user"))],
  [/<#(\d+)>/y, (m, view) => channelLink(m[1], view)],
  [/<(\/[^:<>]+):\d+>/y, (m) => el("span", { class: "mention" }, m[1])],
  [/<t:(-?\d+)(?::([tTdDfFR]))?>/y, (m) => el("time", { "data-seconds": m[1], "data-style": m[2] })],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m, view) => link(m[2], m[1], view)],
  [/<(https?:\/\/[^\s>]+)>/y, (m, view) => link(m[1], m[1], view)],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, (m, view) => link(m[0], m[0], view)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap("em")],
  [/(?<!\w)_((?:\\.|[^\\_])+?)_(?!\w)/sy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/.[^\\`<[h*_~|]*/sy, (m) => m[0]],
];

export function inline(text, view) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of INLINE) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(build(match, view));
      break;
    }
  }
  return nodes;
}

const LINES = [
  [/^(#{1,3}) +(.+)/, (m, view) => el("div", { class: `heading h${m[1].length}` }, inline(m[2], view))],
  [/^-# +(.+)/, (m, view) => el("div", { class: "subtext" }, inline(m[1], view))],
  [/^> (.*)/, (m, view) => el("blockquote", {}, lines(m[1] || " ", view))],
  [/^( *)(?:[-*]|(\d+\.)) +(.+)/, (m, view) =>
    el("div", { class: m[1] ? "item nested" : "item", "data-marker": m[2] ?? "•" }, inline(m[3], view))],
];

function lines(text, view) {
  const blocks = [];
  let paragraph = [];
  const endParagraph = () => {
    // A final line break would not be drawn, so a blank last line needs one more.
    const blankLast = paragraph.at(-1) === "" ? "\n" : "";
    if (paragraph.length) blocks.push(el("div", {}, inline(paragraph.join("\n") + blankLast, view)));
    paragraph = [];
  };
  for (const line of text.split("\n")) {
    const rule = LINES.find(([pattern]) => pattern.test(line));
    if (!rule) {
      paragraph.push(line);
      continue;
    }
    endParagraph();
    blocks.push(rule[1](line.match(rule[0]), view));
  }
  endParagraph();
  return blocks;
}

export function markdown(text, view) {
  // Splitting on a pattern with one group leaves the code blocks at the odd places.
  const parts = text.split(/\n?(?<!\\)```(?:\w*\n)?(.+?)\n?```\n?/s);
  return el("div", { class: "markdown" }, parts.flatMap((part, i) => (i % 2 ? el("pre", {}, part) : part && lines(part, view))));
}
