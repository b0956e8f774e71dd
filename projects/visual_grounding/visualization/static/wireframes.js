// Draws boxes as lines of a fixed width in pixels.

import {
  Group, LineMaterial, LineSegments2, LineSegmentsGeometry,
} from "visualization/vendor/libraries.js";

const EDGE_ENDS = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

export class Wireframes extends Group {
  #materials = new Map();

  /** A box that is not `faint` has a white halo, and shows through whatever is in front of it. */
  show(boxes) {
    for (const lines of this.children) lines.geometry.dispose();
    this.clear();
    boxes.forEach(({ corners, color, width = 1.25, dashed = false, faint = false }, index) => {
      const geometry = new LineSegmentsGeometry().setPositions(EDGE_ENDS.flatMap(end => corners[end]));
      const style = { dashed, dashSize: 0.1, gapSize: 0.07, depthTest: faint, depthWrite: false };
      const order = faint ? 1 : 2 * (boxes.length - index);
      if (!faint) this.#add(geometry, { ...style, color: "#ffffff", linewidth: width + 2 }, order);
      this.#add(geometry, { ...style, color, linewidth: width }, order + 1);
    });
  }

  #add(geometry, style, renderOrder) {
    const key = JSON.stringify(style);
    if (!this.#materials.has(key)) this.#materials.set(key, new LineMaterial(style));
    const lines = new LineSegments2(geometry, this.#materials.get(key)).computeLineDistances();
    this.add(Object.assign(lines, { renderOrder }));
  }
}
