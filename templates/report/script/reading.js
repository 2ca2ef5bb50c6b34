// Reads a chart cell by cell: under the mouse, under a dragging finger, with the arrow keys or with two large buttons.

const PAGE_OF_COLUMNS = 10;

/** The line below a picture that tells what is being pointed at, and until then how to point. */
function readout(hint, ...buttons) {
  const line = withAttributes(element("p", hint), { "aria-live": "polite" });
  const bar = element("div.readout", line, ...buttons);
  return {
    bar,
    say(...content) {
      line.replaceChildren(...content);
      bar.classList.add("active");
    },
  };
}

/** The box of one of `count` equal parts of `track`. */
function partOf(track, at, count, isVertical) {
  const { x, y, width, height } = track.getBoundingClientRect();
  if (isVertical) return new DOMRect(x, y + (height * at) / count, width, height / count);
  return new DOMRect(x + (width * at) / count, y, width / count, height);
}

/**
 * `grid()` gives the chart as it is laid out now: its `rows` of terms, its `columns`, and `box(row, column)` by index.
 * `tell(row, column)` words a cell. Returns the readout, and a way to move to a cell.
 */
function makeReadable(chart, { grid, tell, hint }) {
  const isVertical = !course.isSequence;
  const cursor = element("div.cursor");
  const stepper = (label, name, by) => {
    const button = withAttributes(element("button.plain", label), { "aria-label": name, tabindex: -1 });
    button.addEventListener("click", () => move(0, by));
    return button;
  };
  const { bar, say } = readout(hint, stepper("‹", t("Previous", "上一个"), -1), stepper("›", t("Next", "下一个"), 1));
  let chosen;

  function choose(row, column) {
    const { rows, columns, box } = grid();
    const within = (at, all) => Math.max(0, Math.min(at, all.length - 1));
    chosen = { row: within(row, rows), column: within(column, columns) };
    say(...tell(rows[chosen.row], columns[chosen.column]));
    const [cell, frame] = [box(chosen.row, chosen.column), chart.getBoundingClientRect()];
    const share = (length, of) => `${(100 * length) / of}%`;
    Object.assign(cursor.style, {
      left: share(cell.x - frame.x, frame.width),
      top: share(cell.y - frame.y, frame.height),
      width: share(cell.width, frame.width),
      height: share(cell.height, frame.height),
    });
    chart.append(cursor);
  }

  function move(rows, columns) {
    if (chosen) choose(chosen.row + rows, chosen.column + columns);
    else choose(0, 0);
  }

  function point({ clientX: x, clientY: y, buttons }) {
    const { rows, columns, box } = grid();
    const [along, start, end] = isVertical ? [y, "top", "bottom"] : [x, "left", "right"];
    const [across, near, far] = isVertical ? [x, "left", "right"] : [y, "top", "bottom"];
    // A finger that drags along a row stays in it, though it strays.
    const isDragging = buttons > 0 && chosen && chart.classList.contains("held");
    const row = isDragging
      ? chosen.row
      : rows.findIndex((_, at) => box(at, 0)[near] <= across && across < box(at, 0)[far]);
    if (row < 0 || (!isDragging && (along < box(row, 0)[start] || along > box(row, columns.length - 1)[end])))
      return false;
    const column = columns.findIndex((_, at) => along < box(row, at)[end]);
    choose(row, column < 0 ? columns.length : column);
    return true;
  }

  chart.addEventListener("pointermove", point);
  chart.addEventListener("pointerdown", (event) => {
    if (!event.target.closest("[data-term]") && point(event)) chart.classList.add("held");
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    chart.addEventListener(end, () => chart.classList.remove("held"));
  }
  chart.addEventListener("keydown", (event) => {
    const [back, on, up, down] = isVertical ? ["Up", "Down", "Left", "Right"] : ["Left", "Right", "Up", "Down"];
    const moves = {
      [`Arrow${back}`]: [0, -1],
      [`Arrow${on}`]: [0, 1],
      [`Arrow${up}`]: [-1, 0],
      [`Arrow${down}`]: [1, 0],
      PageUp: [0, -PAGE_OF_COLUMNS],
      PageDown: [0, PAGE_OF_COLUMNS],
      Home: [0, -Infinity],
      End: [0, Infinity],
    };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in moves) move(...moves[event.key]);
    else if (event.key === "Enter" && bar.querySelector("[data-term]")) bar.querySelector("[data-term]").click();
    else return;
    event.preventDefault();
    cursor.scrollIntoView({ block: "nearest" });
  });
  chart.tabIndex = 0;
  chart.classList.add(isVertical ? "read-down" : "read-across");
  return { bar, choose };
}
