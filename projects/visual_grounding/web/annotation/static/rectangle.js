// Dragging a rectangle over the scene, to add a box.

import { app, update } from "annotation/app.js";

const SMALLEST = 6; // pixels

/** `onRectangle` gets the arguments of `fit` in tool.py. */
export function watchRectangles(onRectangle) {
  const { view } = app, band = view.element.appendChild(document.createElement("div"));
  Object.assign(band, { className: "band", hidden: true });

  // In the capture phase, so that the drag does not also move the camera.
  view.element.addEventListener("pointerdown", press => {
    const canAdd = app.place.tab === "objects" && app.settings.editsBoxes;
    if (!canAdd || !(app.isAdding || press.shiftKey) || press.button || press.target.closest("button")) return;
    press.stopPropagation();
    view.element.setPointerCapture(press.pointerId);
    const { left, top } = view.element.getBoundingClientRect();
    const sides = event => [Math.abs(event.x - press.x), Math.abs(event.y - press.y)];

    view.element.onpointermove = event => {
      const [width, height] = sides(event), x = Math.min(event.x, press.x) - left, y = Math.min(event.y, press.y) - top;
      band.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
      band.hidden = false;
    };
    view.element.onpointerup = view.element.onpointercancel = event => {
      view.element.onpointermove = view.element.onpointerup = view.element.onpointercancel = null;
      band.hidden = true;
      if (event.type !== "pointerup" || Math.min(...sides(event)) < SMALLEST) return;
      const middle = view.ray({ clientX: (event.x + press.x) / 2, clientY: (event.y + press.y) / 2 });
      update({ isAdding: false });
      onRectangle({
        view: view.camera.projectionMatrix.clone().multiply(view.camera.matrixWorldInverse).elements,
        rectangle: [press, event].map(corner => view.pointer(corner).toArray()),
        middle: view.cloud?.hitBy(middle)?.toArray() ?? null,
      });
    };
  }, { capture: true });
}
