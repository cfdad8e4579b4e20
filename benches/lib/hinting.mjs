// Playing a puzzle by hints alone.

/**
 * Runs in the page. Gives the milliseconds from each press of Hint to its first words, and the most
 * hints in a row that placed no digit.
 */
export async function playByHints() {
  const [hint, status] = ["hint", "status"].map((id) => document.getElementById(id));
  const change = () =>
    new Promise((resolve) => new MutationObserver(resolve).observe(status, { childList: true, subtree: true }));
  const times = [];
  const blanks = () => document.querySelectorAll('#board [data-value=""]').length;
  let [run, longestRun] = [0, 0];
  while (!hint.ariaDisabled) {
    const before = blanks();
    const start = performance.now();
    hint.click();
    while (status.textContent === "Thinking…") await change();
    times.push(performance.now() - start);
    // Show why, and then Apply. Where logic has run out, the first of these reveals a cell.
    document.getElementById("hint-action").click();
    document.getElementById("hint-action")?.click();
    run = blanks() < before ? 0 : run + 1;
    longestRun = Math.max(longestRun, run);
  }
  return { times, longestRun };
}
