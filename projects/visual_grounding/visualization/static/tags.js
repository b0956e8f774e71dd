// The boxes' labels. They are HTML, so that they are sharp and the same size at any zoom.

import { vector } from "visualization/box.js";

const GAP = 3;

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const area = ({ left, right, top, bottom }) => (right - left) * (bottom - top);

function boundsOf(box, project) {
  const points = box.corners.map(corner => project(vector(corner))).filter(Boolean);
  const [xs, ys] = [points.map(point => point.x), points.map(point => point.y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export class Tags {
  #tags = [];

  constructor(parent) {
    this.layer = parent.appendChild(Object.assign(document.createElement("div"), { className: "tags" }));
  }

  show(boxes) {
    this.#tags = boxes.filter(box => box.caption).map(box => {
      const element = Object.assign(document.createElement("span"), { textContent: box.caption });
      element.className = ["tag", ...["faint", "minor", "dashed"].filter(style => box[style])].join(" ");
      element.style.setProperty("--color", box.color);
      if (box.onClick) Object.assign(element, { onclick: box.onClick }).classList.add("clickable");
      return { element, box };
    });
    this.layer.replaceChildren(...this.#tags.map(tag => tag.element));
    for (const tag of this.#tags) tag.size = [tag.element.offsetWidth, tag.element.offsetHeight];
  }

  /**
   * Put each label by its box, where it covers no earlier label or `buttons`, and if possible no lit box.
   * A faint label may lie on a large lit box, and is hidden if it finds no room.
   * `project` gives a point's pixels, or null.
   */
  place(project, buttons) {
    const view = { left: 0, top: 0, right: this.layer.clientWidth, bottom: this.layer.clientHeight };
    const lit = this.#tags.filter(({ box }) => box.lit).map(({ box }) => boundsOf(box, project));
    const { offsetLeft, offsetTop, offsetWidth } = buttons;
    const taken = [{ ...view, top: offsetTop, right: offsetLeft + offsetWidth }];
    for (const { element, box, size: [width, height] } of this.#tags) {
      const bounds = boundsOf(box, project), step = height + GAP;
      const left = Math.max(GAP, Math.min((bounds.left + bounds.right - width) / 2, view.right - width - GAP));
      const at = top => ({ left, top, right: left + width + 1, bottom: top + height + 1 });
      const above = bounds.top - height - (box.clearance ?? GAP), below = bounds.bottom + GAP;
      const tops = box.faint
        ? [(bounds.top + bounds.bottom - height) / 2, above, below]
        : [above, below, above - step, below + step, bounds.top + GAP];
      const free = tops.map(at).filter(spot =>
        spot.top >= 0 && spot.bottom <= view.bottom && !taken.some(other => overlap(spot, other)));
      const hides = spot => lit.some(other => overlap(spot, other) && (!box.faint || area(other) < 12 * area(spot)));
      const spot = free.slice(0, box.faint ? 3 : 2).find(spot => !hides(spot))
        ?? (box.faint ? null : free[0] ?? at(Math.max(above, GAP)));

      const middle = (bounds.left + bounds.right) / 2;
      const isShown = spot && overlap(box.faint ? { ...bounds, left: middle, right: middle } : bounds, view);
      element.style.visibility = isShown ? "visible" : "hidden";
      if (!isShown) continue;
      element.style.translate = `${Math.round(spot.left)}px ${Math.round(spot.top)}px`;
      taken.push(spot);
    }
  }
}
