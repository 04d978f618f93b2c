/**
 * Builds an element. Strings become text nodes and never markup, which is what
 * keeps a player's words harmless. Absent and false values are left out.
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(present));
  return node;
}

const present = (value) => value !== undefined && value !== null && value !== false && value !== "";

export const byId = (id) => document.getElementById(id);

/**
 * Makes parent's children match items, each {key, build}. A child whose key is
 * unchanged is kept, with its focus, its open menu and its playing picture.
 */
export function reconcile(parent, items) {
  const wanted = new Set(items.map((item) => item.key));
  for (const child of [...parent.children]) {
    if (!wanted.has(child.dataset.key)) child.remove();
  }
  const kept = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  items.forEach(({ key, build }, i) => {
    const node = kept.get(key) ?? build();
    node.dataset.key = key;
    if (parent.children[i] !== node) parent.insertBefore(node, parent.children[i] ?? null);
  });
}
