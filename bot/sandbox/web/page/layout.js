// The parts of a Components V2 message. `draw` supplies file(media, alt), card(media), control(component) and text(content).
import { el } from "./dom.js";

export const colour = (number) => `#${number.toString(16).padStart(6, "0")}`;

function veiled(node, spoiler) {
  if (!spoiler) return node;
  const reveal = ({ currentTarget }) => currentTarget.replaceWith(node);
  return el("button", { class: "button veil", click: reveal }, "Spoiler");
}

const picture = (item, draw) => veiled(draw.file(item.media, item.description), item.spoiler);

function container(c, draw) {
  const node = el("div", { class: "container" }, renderLayout(c.components, draw));
  if (c.accent_color !== undefined) node.style.borderLeft = `4px solid ${colour(c.accent_color)}`;
  return veiled(node, c.spoiler);
}

// By Discord's component type. Any other is a button or a menu.
const PARTS = {
  1: (c, draw) => el("div", { class: "row" }, renderLayout(c.components, draw)),
  9: (c, draw) => el("div", { class: "section" }, el("div", {}, renderLayout(c.components, draw)), renderLayout([c.accessory], draw)),
  10: (c, draw) => draw.text(c.content),
  11: (c, draw) => el("div", { class: "thumbnail" }, picture(c, draw)),
  12: (c, draw) => el("div", { class: "gallery" }, c.items.map((item) => picture(item, draw))),
  13: (c, draw) => veiled(draw.card(c.file), c.spoiler),
  14: (c) => el("hr", { class: [c.divider === false && "blank", c.spacing === 2 && "wide"].filter(Boolean).join(" ") }),
  17: container,
};

export const renderLayout = (components, draw) => components.map((c) => PARTS[c.type]?.(c, draw) ?? draw.control(c));
