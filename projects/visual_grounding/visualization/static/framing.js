// Chooses where the camera stands. The angles are those of the figures, in camera.py.

import { Box3, Vector3 } from "visualization/vendor/libraries.js";
import { cornersOf, vector } from "visualization/box.js";

const ELEVATION = (52 * Math.PI) / 180, AZIMUTH = (28 * Math.PI) / 180;
// Metres of the room to keep in view: around the boxes, and at the least.
const MARGIN = new Vector3(0.7, 0.7, 0.1), SMALLEST = new Vector3(3.6, 3.6, 2);
const FILL = 0.98; // of the view

/** A pose that shows the boxes, from across the room so that no wall hides them; or the room. */
export function framing(camera, room, boxes, fromAbove = false) {
  const size = room.getSize(new Vector3());
  const subject = boxes.length ? new Box3().setFromPoints(boxes[0].corners.map(vector)) : null;
  const away = room.getCenter(new Vector3()).sub(subject?.getCenter(new Vector3()) ?? room.max);
  // The room's longer side goes along the view's longer side.
  const facesY = (size.x > size.y) === (camera.aspect > 1);
  const turn = fromAbove ? 0 : AZIMUTH, angle = facesY ? Math.PI / 2 - turn : turn;
  const elevation = fromAbove ? Math.PI / 2 - 0.01 : ELEVATION;
  const back = new Vector3(
    Math.cos(elevation) * Math.cos(angle) * (away.x < 0 ? -1 : 1),
    Math.cos(elevation) * Math.sin(angle) * (away.y < 0 ? -1 : 1),
    Math.sin(elevation),
  );

  const bounds = new Box3().setFromPoints(boxes.flatMap(box => box.corners.map(vector)));
  const context = new Box3().setFromCenterAndSize(bounds.getCenter(new Vector3()), SMALLEST);
  const shown = subject ? context.union(bounds.clone().expandByVector(MARGIN)).intersect(room).union(bounds) : room;
  const target = shown.getCenter(new Vector3());
  const corners = cornersOf({ center: [0, 0, 0], size: [...shown.getSize(new Vector3())], yaw: 0 });
  const right = new Vector3(-back.y, back.x, 0).normalize(), up = back.clone().cross(right);
  const slope = FILL * Math.tan((camera.fov * Math.PI) / 360);
  const distance = Math.max(...corners.map(vector).map(corner => corner.dot(back)
    + Math.max(Math.abs(corner.dot(right)) / camera.aspect, Math.abs(corner.dot(up))) / slope));
  return { target, position: target.clone().addScaledVector(back, distance) };
}
