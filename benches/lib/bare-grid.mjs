// The least that an accessible HTML board can do for a key. It has no rules, shading or keypad.

/** Runs in an empty page. Any other key than a digit moves the focus on by one cell. */
export function showBareGrid(side) {
  const add = (parent, role, style) => {
    const element = parent.appendChild(document.createElement("div"));
    return Object.assign(element, { role, style: `contain: strict; ${style}` });
  };
  const pixels = Math.floor(630 / side);
  const grid = add(document.body, "grid", `height: 630px; font: ${pixels * 0.58}px system-ui`);
  const announcer = add(document.body, "status", "height: 20px");
  const cells = [];
  for (let index = 0, row; index < side * side; index++) {
    if (index % side === 0) row = add(grid, "row", `display: flex; height: ${pixels}px`);
    const cell = add(row, "gridcell", `width: ${pixels}px`);
    cells.push(Object.assign(cell, { tabIndex: -1, textContent: index % 2 ? (index % 9) + 1 : "" }));
  }
  let cursor = 0;
  document.addEventListener("keydown", (event) => {
    event.preventDefault();
    if (event.key.length > 1) {
      cursor = (cursor + 1) % cells.length;
      cells[cursor].focus();
    } else {
      cells[cursor].textContent = event.key;
      announcer.textContent = `${event.key} placed in cell ${cursor}.`;
      localStorage.moves = `${localStorage.moves ?? ""} ${event.key}`;
    }
  });
}
