const SHOWN_MS = 4000;

// A screen reader announces only changes to a live region that is already on the page.
const region = document.body.appendChild(document.createElement("div"));
region.setAttribute("aria-live", "polite");

/** Says briefly that something worked. A failure belongs in a Notice, which stays. @param {string} message */
export function toast(message) {
  const note = document.createElement("p");
  note.className = "toast";
  note.textContent = message;
  region.replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}
