// The form that the bot has opened on the player's screen.
import { byId, el } from "./dom.js";

export class Modal {
  #dialog = byId("modal");
  #id;
  // A state that was on its way must not bring back the form that was just closed.
  #closed;

  /** submit(id, fields) resolves to the reason why the form was not sent, if there is one. */
  constructor(submit, dismiss) {
    const cancel = () => dismiss(this.#close());
    byId("modal-cancel").addEventListener("click", cancel);
    this.#dialog.addEventListener("cancel", cancel);
    this.#dialog.addEventListener("submit", async (event) => {
      event.preventDefault();
      const id = this.#id;
      byId("modal-submit").disabled = true;
      const problem = await submit(id, Object.fromEntries(new FormData(event.target)));
      byId("modal-submit").disabled = false;
      if (id === this.#id) this.#complain(problem);
    });
  }

  /** Shows a modal, or none. One that is already showing keeps what has been typed. */
  show(modal) {
    if (modal?.id === this.#id || (modal && modal.id === this.#closed)) return;
    this.#dialog.close();
    this.#id = modal?.id;
    if (!modal) return;
    byId("modal-title").textContent = modal.title;
    byId("modal-fields").replaceChildren(...(modal.notes ?? []).map((note) => el("p", {}, note)), ...(modal.fields ?? []).map(renderField));
    this.#complain("");
    this.#dialog.showModal();
  }

  #close() {
    this.#closed = this.#id;
    this.show(undefined);
    return this.#closed;
  }

  #complain(text) {
    byId("modal-problem").textContent = text;
    byId("modal-problem").hidden = !text;
  }
}

function renderField(field) {
  const input = el(field.paragraph ? "textarea" : "input", {
    name: field.custom_id, "aria-label": field.label, placeholder: field.placeholder, required: field.required,
    minlength: field.min_length, maxlength: field.max_length, autocomplete: "off",
  });
  input.value = field.value ?? "";
  return el("label", {},
    el("b", {}, field.label, field.required && el("span", { class: "required" }, " *")),
    field.description && el("span", { class: "note" }, field.description),
    input);
}
