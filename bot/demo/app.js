// Appended to simcord's script of this name.

document.title = "Codebreaker demo";

// Enter sends a command that is typed in full, rather than only picking it from the list.
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || target.id !== "channel-composer-input") return;
  const offered = document.querySelector(".command-entry.is-active strong");
  if (offered && offered.textContent !== target.value.trim().toLowerCase()) return;
  target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
}, { capture: true });

// The newest message comes into view, even after a change of player.
{
  const list = document.getElementById("channel-message-list");
  let newest;
  new MutationObserver(() => {
    if (newest === list.lastElementChild) return;
    newest = list.lastElementChild;
    requestAnimationFrame(() => newest?.scrollIntoView());
  }).observe(list, { childList: true });
}
