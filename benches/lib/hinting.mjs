// Playing a puzzle by hints alone.

/** Runs in the page. Gives the milliseconds from each press of Hint to its first words. */
export async function timeHints() {
  const [hint, status] = ["hint", "status"].map((id) => document.getElementById(id));
  const change = () =>
    new Promise((resolve) => new MutationObserver(resolve).observe(status, { childList: true, subtree: true }));
  const times = [];
  while (!hint.ariaDisabled) {
    const start = performance.now();
    hint.click();
    while (status.textContent === "Thinking…") await change();
    times.push(performance.now() - start);
    // Show why, and then Apply. Where logic has run out, the first of these reveals a cell.
    document.getElementById("hint-action").click();
    document.getElementById("hint-action")?.click();
  }
  return times;
}
