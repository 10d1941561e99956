// Appended to simcord's script of this name, so it leans on that page's private parts.

document.title = "Codebreaker demo";

// Enter sends a command that is typed in full, rather than only picking it from the list.
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || target.id !== "channel-composer-input") return;
  const offered = document.querySelector(".command-entry.is-active strong");
  if (offered && offered.textContent !== target.value.trim().toLowerCase()) return;
  target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
}, { capture: true });

// A form opens with the cursor in its field. On its close button, Enter would close it.
document.addEventListener("focusin", ({ target, relatedTarget }) => {
  const form = target.closest(".modal-dialog");
  if (form && !form.contains(relatedTarget)) form.querySelector("input")?.focus();
});

// A new message comes into view, as does the last one after a change of player.
{
  const list = document.getElementById("channel-message-list");
  let newest = 0n;
  new MutationObserver(() => {
    const last = list.lastElementChild;
    const id = BigInt(last?.dataset.messageId ?? 0);
    if (last && id <= newest) return;
    newest = id;
    requestAnimationFrame(() => last?.scrollIntoView());
  }).observe(list, { childList: true });
}

// Countdowns run, as in Discord. They are the times that simcord wrote with no hour in them.
setInterval(() => {
  if (!state.snapshot) return;
  const { presentationTime, locale } = state.profile;
  const elapsed = Date.now() - Date.parse(state.snapshot.publication.publishedAt);
  const now = Date.parse(presentationTime) + elapsed;
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (/\d:\d/.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - now) / 1000;
    const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    time.textContent = new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
  }
}, 1000);
