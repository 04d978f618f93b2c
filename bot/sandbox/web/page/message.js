// One message of the bot. `view` is as for markdown, with player and press(message, component, values).
import { el } from "./dom.js";
import { colour, renderLayout } from "./layout.js";
import { inline, markdown } from "./markdown.js";
import { formatTime } from "./time.js";

const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };
const MENU = 3;

export function renderMessage(m, view) {
  const classes = ["message", m.private && !m.direct && "private", m.pings?.includes(view.player) && "pinged"];
  return el("article", { class: classes.filter(Boolean).join(" "), "data-id": m.id },
    m.command && el("div", { class: "used" }, el("b", {}, m.to), " used ", el("span", { class: "mention" }, m.command)),
    el("img", { class: "avatar", src: "icon.svg", alt: "" }),
    el("div", { class: "author" },
      el("b", {}, "Troubadour"),
      el("span", { class: "badge" }, "APP"),
      el("time", {}, formatTime(new Date(m.sent), "brief"), m.edited && " (edited)")),
    el("div", { class: "body" },
      m.loading && el("div", { class: "note" }, "Troubadour is thinking…"),
      renderParts(m, view),
      m.private && !m.direct && el("div", { class: "note" }, "Only you can see this")));
}

function renderParts(m, view) {
  const files = m.files ?? [];
  const embeds = m.embeds ?? [];
  // The page loads nothing from the web, so such a picture is given in words.
  const upload = (media, build) => files.filter((file) => names(media, file)).map(build)[0] ?? el("div", { class: "file note" }, media.url);
  const draw = {
    text: (content) => markdown(content, view),
    file: (media, alt) => upload(media, (file) => renderFile({ ...file, alt: alt ?? file.alt })),
    card: (media) => upload(media, renderCard),
    control: (c) => renderComponent(m, c, view),
  };
  if (m.layout) return renderLayout(m.layout, draw);
  const embedded = (file) => embeds.some((e) => [e.image, e.thumbnail].some((image) => names(image, file)));
  return [
    m.content && draw.text(m.content),
    ...files.filter((file) => !embedded(file)).map(renderFile),
    ...embeds.map((embed) => renderEmbed(embed, files, view)),
    ...renderLayout(m.rows ?? [], draw),
  ];
}

export function renderThreadCard(thread, count, view) {
  return el("button", { class: "thread-card", click: () => view.open(thread.id) },
    el("span", { class: "note" }, view.joined.includes(thread.id) ? "You are in this thread" : "Troubadour started a thread"),
    el("b", {}, thread.name),
    el("span", { class: "link" }, `${count} ${count === 1 ? "message" : "messages"} ›`));
}

const names = (image, file) => image?.url === `attachment://${file.name}`;

export const isPicture = (file) => file.size > 0 && /\.(png|gif|jpe?g|webp)$/i.test(file.name);
export const addressOf = (file) => `files/${file.id}`;

function renderFile(file) {
  if (!isPicture(file)) return renderCard(file);
  const { width, height } = file;
  return el("a", { class: "picture", href: addressOf(file), target: "_blank" }, el("img", { src: addressOf(file), alt: file.alt ?? file.name, width, height }));
}

function renderCard(file) {
  if (file.size === 0) return el("div", { class: "file note" }, `${file.name} is no longer kept. ${file.alt ?? ""}`);
  return el("a", { class: "file", href: addressOf(file), download: file.name }, file.name, el("span", { class: "note" }, ` ${Math.ceil(file.size / 1024)} KB`));
}

function renderEmbed(embed, files, view) {
  const picture = (image) => files.filter((file) => names(image, file)).map(renderFile);
  const node = el("div", { class: "embed" },
    embed.thumbnail && el("div", { class: "thumbnail" }, picture(embed.thumbnail)),
    embed.author && el("b", {}, embed.author.name),
    embed.title && el("div", { class: "title" }, inline(embed.title, view)),
    embed.description && markdown(embed.description, view),
    embed.fields && el("div", { class: "fields" }, embed.fields.map((field) =>
      el("div", { class: field.inline && "inline" }, el("b", {}, inline(field.name, view)), markdown(field.value, view)))),
    picture(embed.image),
    embed.footer && el("div", { class: "note" }, embed.footer.text));
  if (embed.color) node.style.borderLeftColor = colour(embed.color);
  return node;
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");
const entry = (option) => [caption(option), option.description].filter(Boolean).join(" · ");

function renderComponent(m, c, view) {
  const press = (values) => view.press(m, c, values);
  if (c.type === MENU) return c.max_values > 1 ? renderChecklist(c, press) : renderSelect(c, press);
  if (c.url) {
    // Only the address matters here, so it is drawn as any other link would be.
    return el("span", { class: "button" }, inline(`[${caption(c)}](${c.url})`, view));
  }
  return el("button", {
    class: `button ${BUTTON_STYLES[c.style] ?? ""}`, disabled: c.disabled, "aria-label": c.label ?? caption(c), click: () => press(),
  }, caption(c));
}

function renderSelect(c, press) {
  const placeholder = c.placeholder ?? "Make a selection";
  const chosen = c.options.find((option) => option.default);
  const change = ({ target }) => {
    press([target.value]);
    // Going back to the heading lets the same entry be chosen again.
    target.selectedIndex = 0;
  };
  return el("select", { "aria-label": placeholder, disabled: c.disabled, change },
    el("option", { hidden: true, selected: true }, chosen ? caption(chosen) : placeholder),
    c.options.map((option) => el("option", { value: option.value, "data-label": option.label }, entry(option))));
}

function renderChecklist(c, press) {
  const boxes = c.options.map((option) => el("input", { type: "checkbox", value: option.value, checked: option.default }));
  const confirm = () => press(boxes.filter((box) => box.checked).map((box) => box.value));
  return el("details", { class: "checklist" },
    el("summary", {}, c.placeholder ?? "Make a selection"),
    c.options.map((option, i) => el("label", {}, boxes[i], entry(option))),
    el("button", { class: "button primary", disabled: c.disabled, click: confirm }, "Done"));
}
