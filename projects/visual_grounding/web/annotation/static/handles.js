// The handles that resize, move and turn the chosen box.

import { Plane, Vector2, Vector3 } from "visualization/vendor/libraries.js";
import { vector } from "visualization/box.js";
import { app, change, update } from "annotation/app.js";
import { accepting } from "annotation/objects.js";

const SMALLEST = 0.02; // metres
const SPACING = 24; // pixels between handles, so that each can be grabbed on a small box
const UP = new Vector3(0, 0, 1);

const axisOf = ({ yaw }, axis) => new Vector3().setComponent(axis, 1).applyAxisAngle(UP, yaw);
const rounded = values => [...values].map(value => Number(value.toFixed(3)));

/** Where a ray meets the level plane through `point`, or `point` if it does not. */
function onLevel(ray, point) {
  return ray.intersectPlane(new Plane(UP, -point.z), new Vector3()) ?? point.clone();
}

/** How far along a line, from `point` in `direction`, it comes nearest to a ray. */
function along(ray, point, direction) {
  const offset = ray.origin.clone().sub(point), cos = direction.dot(ray.direction);
  return (offset.dot(direction) - cos * offset.dot(ray.direction)) / Math.max(1 - cos * cos, 0.02);
}

// A handle is `at` a point of a box, and `drag` gives the box after a drag from one ray to another.
const move = {
  name: "Move",
  symbol: "✥",
  at: box => vector(box.center),
  drag(box, from, to) {
    const center = this.at(box);
    return { ...box, center: rounded(onLevel(to, center).sub(onLevel(from, center)).add(center)) };
  },
};

const turn = {
  name: "Turn",
  symbol: "↻",
  at: box => [0, 1, 2].reduce((point, axis) => point.addScaledVector(axisOf(box, axis), box.size[axis] / 2), vector(box.center)),
  drag(box, from, to) {
    const [start, end] = [from, to].map(ray => onLevel(ray, this.at(box)).sub(vector(box.center)));
    const yaw = box.yaw + Math.atan2(end.y, end.x) - Math.atan2(start.y, start.x);
    // Into the range of `level_box` in boxes.py. Near 0, it snaps to the walls.
    const wrapped = yaw - Math.PI * Math.floor((yaw + 1.5) / Math.PI);
    return { ...box, yaw: Math.abs(wrapped) < 0.04 ? 0 : Number(wrapped.toFixed(4)) };
  },
};

const faces = [2, 0, 1].flatMap(axis => [1, -1].map(side => ({
  name: axis === 2 ? `Move the ${side > 0 ? "top" : "bottom"}` : `Move side ${side > 0 ? "+" : "-"}${"xy"[axis]}`,
  symbol: "",
  at: box => vector(box.center).addScaledVector(axisOf(box, axis), (side * box.size[axis]) / 2),
  drag(box, from, to) {
    const outwards = axisOf(box, axis).multiplyScalar(side), face = this.at(box);
    const growth = Math.max(along(to, face, outwards) - along(from, face, outwards), SMALLEST - box.size[axis]);
    const center = rounded(vector(box.center).addScaledVector(outwards, growth / 2));
    return { ...box, center, size: rounded(box.size.with(axis, box.size[axis] + growth)) };
  },
})));

const elements = new Map();

function create(handle) {
  const element = Object.assign(document.createElement("span"), { textContent: handle.symbol, title: handle.name });
  element.className = handle.symbol ? "handle large" : "handle";
  element.onpointerdown = press => {
    document.activeElement.blur();
    const id = app.place.objectId, { box } = app.objects[id], from = app.view.ray(press);
    element.setPointerCapture(press.pointerId);
    element.onpointermove = event => update({ draggedBox: handle.drag(box, from, app.view.ray(event)) });
    element.onpointerup = element.onpointercancel = ({ type }) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      if (app.draggedBox && type === "pointerup" && app.objects[id]) {
        change([[["objects", id, "box"], app.draggedBox], ...accepting([id])]);
      }
      update({ draggedBox: null });
    };
  };
  return app.view.element.appendChild(element);
}

export function placeHandles() {
  const isShown = app.place.tab === "objects" && app.settings.editsBoxes;
  const box = isShown && (app.draggedBox ?? app.objects[app.place.objectId]?.box), taken = [];
  for (const handle of [move, ...faces, turn]) {
    const element = elements.get(handle) ?? elements.set(handle, create(handle)).get(handle);
    const pixel = box && app.view.project(handle.at(box));
    element.hidden = !pixel;
    if (!pixel) continue;
    const offset = pixel.clone().sub(taken[0] ?? pixel);
    const outwards = offset.length() > 0.01 ? offset.setLength(2) : new Vector2(0, 2);
    while (taken.some(other => other.distanceTo(pixel) < SPACING)) pixel.add(outwards);
    taken.push(pixel);
    element.style.translate = `${pixel.x}px ${pixel.y}px`;
  }
}
