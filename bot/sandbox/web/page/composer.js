// The box where commands are typed, with its suggestions and hints.
import { byId, el } from "./dom.js";

const GROUP = 2; // Option types up to this one are subcommands and their groups.
const ATTACHMENT = 11;

/** Lists the commands that can be run, each with its full name. */
function flatten(nodes, prefix = "/") {
  return nodes.flatMap(({ name, description, options = [] }) =>
    options[0]?.type <= GROUP ? flatten(options, `${prefix}${name} `) : { name: prefix + name, description, options });
}

/** Finds the options named in a line, and the one whose value is still being typed. */
function scan(line, command) {
  const unquoted = line.replace(/"(?:\\.|[^"\\])*"?/g, (quoted) => "_".repeat(quoted.length));
  const named = [...unquoted.matchAll(/(?<=\s)([\p{L}][-\p{L}\p{N}_]*):/gu)];
  const last = named.at(-1);
  const valueAt = last && last.index + last[0].length;
  const finished = last && /\S\s+$/.test(unquoted.slice(valueAt));
  return {
    unused: command.options.filter((option) => !named.some((m) => m[1].toLowerCase() === option.name)),
    focused: last && !finished && command.options.find((option) => option.name === last[1].toLowerCase()),
    valueAt,
  };
}

const quote = (value) => (/^[^\s"]+$/.test(value) ? value : JSON.stringify(value));

/** Moves on to the next required option, if there is one. */
function advance(line, options) {
  const next = options.find((option) => option.required);
  return next ? `${line} ${next.name}:` : `${line} `;
}

export class Composer {
  #input = byId("command");
  #commands = [];
  #suggestions = [];
  #active = -1;
  #incomplete = false;
  #complete;
  #picker = byId("upload");
  #fileOption; // of the command that is being typed
  #file;

  /** run(line, file) resolves to whether the line was sent; complete(line) to the bot's choices. */
  constructor(run, complete) {
    this.#complete = complete;
    this.#input.addEventListener("input", () => this.#suggest());
    this.#input.addEventListener("focus", () => this.#suggest());
    this.#input.addEventListener("blur", () => this.#close());
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    // Keeping the focus in the box keeps a phone's keyboard open.
    byId("popup").addEventListener("mousedown", (event) => event.preventDefault());
    byId("attach").addEventListener("click", () => this.#picker.click());
    this.#picker.addEventListener("change", () => this.#attach(this.#picker.files[0]));
    byId("composer").addEventListener("submit", async (event) => {
      event.preventDefault();
      const typed = this.#input.value;
      const file = this.#fileOption && this.#file && typed.includes(this.#file.name) ? this.#file : undefined;
      if (this.#fileOption?.required && !file) return this.#picker.click();
      this.#set("");
      if (!(await run(typed.trim() || "/play", file)) && this.#input.value === "") {
        this.#set(typed);
        this.#close();
      }
    });
  }

  offer(definitions) {
    this.#commands = flatten(definitions);
  }

  #set(line) {
    this.#input.value = line;
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#suggest();
  }

  /** Names a file in the line, in place of any other. */
  #attach(blob) {
    if (!blob || !this.#fileOption) return;
    const option = this.#fileOption.name;
    this.#file = { name: blob.name.replace(/["\\]/g, "_"), blob };
    this.#picker.value = ""; // so that the same file can be chosen again, once it is corrected
    const rest = this.#input.value.replace(new RegExp(`\\s${option}:("[^"]*"?|\\S*)`, "i"), "").trimEnd();
    this.#set(`${rest} ${option}:"${this.#file.name}" `);
  }

  #offerPicker(command) {
    this.#fileOption = command?.options.find((option) => option.type === ATTACHMENT);
    byId("attach").hidden = !this.#fileOption;
    this.#picker.accept = (this.#fileOption?.file_types ?? []).map((type) => (type.startsWith(".") ? type : `${type}/*`)).join();
  }

  #key(event) {
    const count = this.#suggestions.length;
    if (event.key === "Escape") return this.#close();
    if (count === 0 || event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowDown") this.#highlight((this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#highlight((Math.max(this.#active, 0) + count - 1) % count);
    else if (event.key === "Tab" || (event.key === "Enter" && (this.#active >= 0 || this.#incomplete))) {
      this.#set(this.#suggestions[Math.max(this.#active, 0)].line);
    } else return;
    event.preventDefault();
  }

  async #suggest() {
    const line = this.#input.value;
    const typed = line.trimStart().toLowerCase();
    byId("send").textContent = typed ? "Send" : "/play";
    const command = this.#commands.find(({ name }) => `${typed} `.startsWith(`${name} `));
    this.#offerPicker(command);
    if (typed === "") return this.#close();
    if (!command) return this.#suggestCommands(typed.replace(/^\//, ""));

    const { unused, focused, valueAt } = scan(line, command);
    const hint = this.#hint(command, focused);
    if (!focused) {
      const word = typed === command.name ? "" : typed.match(/\S*$/)[0];
      const stem = line.slice(0, line.length - word.length).trimEnd();
      const options = unused.filter(({ name }) => name.startsWith(word));
      return this.#show(options.map(({ name, description }) => ({ name, description, line: `${stem} ${name}:` })), hint,
        options.some((option) => option.required) && (valueAt > 0 || typed.trim() === command.name));
    }
    this.#show([], hint, false);
    if (focused.type === ATTACHMENT) return;
    const choices = await this.#complete(line);
    if (this.#input.value !== line || byId("popup").hidden) return;
    const choose = ({ name, value }) => ({ name, line: advance(line.slice(0, valueAt) + quote(String(value)), unused) });
    this.#show(choices.map(choose), hint, line.slice(valueAt).trim() === "" && focused.required);
  }

  #suggestCommands(typed) {
    const leads = ({ name }) => Number(name.startsWith(`/${typed}`));
    const matches = this.#commands.filter(({ name }) => name.includes(typed)).sort((a, b) => leads(b) - leads(a));
    const suggestions = matches.map(({ name, description, options }) => ({ name, description, line: advance(name, options) }));
    this.#show(suggestions, matches.length ? [] : [el("span", { class: "note" }, "No command matches. Type / to see them all.")], true);
  }

  #hint(command, focused) {
    const chip = (option) =>
      el("span", { class: option === focused ? "chip focused" : "chip" }, option.required ? option.name : `[${option.name}]`);
    return [el("b", {}, command.name), ...command.options.map(chip), el("span", { class: "note" }, (focused || command).description)];
  }

  /** While the line is incomplete, Enter takes a suggestion in place of sending. */
  #show(suggestions, hint, incomplete) {
    this.#suggestions = suggestions;
    this.#incomplete = incomplete;
    byId("suggestions").replaceChildren(...suggestions.map(({ name, description, line }, i) =>
      el("div", { role: "option", id: `suggestion-${i}`, "aria-label": name, click: () => this.#set(line) },
        el("b", {}, name), description && el("span", { class: "note" }, description))));
    byId("hint").replaceChildren(...hint);
    byId("popup").hidden = suggestions.length + hint.length === 0;
    this.#input.setAttribute("aria-expanded", suggestions.length > 0);
    this.#highlight(incomplete && suggestions.length ? 0 : -1);
  }

  #close() {
    this.#show([], [], false);
  }

  #highlight(index) {
    this.#active = index;
    const nodes = [...byId("suggestions").children];
    nodes.forEach((node, i) => node.setAttribute("aria-selected", i === index));
    nodes[index]?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", nodes[index]?.id ?? "");
  }
}
