const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  brief: { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
};

/** Writes a date in one of Discord's timestamp styles. R is relative to now, the game's time. */
export function formatTime(date, style, now, locale = "en") {
  if (Number.isNaN(date.getTime())) return "an unknown time";
  if (style !== "R") return date.toLocaleString(locale, STYLES[style] ?? STYLES.f);
  const minutes = Math.trunc((date - now) / 60000);
  if (minutes === 0) return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(0, "second");
  const relative = new Intl.RelativeTimeFormat(locale);
  if (Math.abs(minutes) < 60) return relative.format(minutes, "minute");
  if (Math.abs(minutes) < 48 * 60) return relative.format(Math.round(minutes / 60), "hour");
  return relative.format(Math.round(minutes / (24 * 60)), "day");
}

/** Brings every relative timestamp on the page up to date, in the player's language as Discord would. */
export function updateTimes(now, locale) {
  for (const node of document.querySelectorAll("time[data-seconds]")) {
    const text = formatTime(new Date(node.dataset.seconds * 1000), node.dataset.style, now, locale);
    if (node.textContent !== text) node.textContent = text;
  }
}
