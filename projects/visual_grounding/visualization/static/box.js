// The geometry of a box that is given by 8 corners. The bits of a corner's index choose x, y and z.

import { Vector3 } from "visualization/vendor/libraries.js";

export const vector = xyz => new Vector3(...xyz);

/** The corners of a level box, which has a `center`, a `size` and a `yaw`. */
export function cornersOf({ center, size, yaw }) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return Array.from({ length: 8 }, (_, index) => {
    const [x, y, z] = size.map((side, axis) => (((index >> (2 - axis)) & 1) - 0.5) * side);
    return [center[0] + cos * x - sin * y, center[1] + sin * x + cos * y, center[2] + z];
  });
}

export class Solid {
  constructor(corners) {
    const first = vector(corners[0]);
    const edges = [4, 2, 1].map(index => vector(corners[index]).sub(first));
    this.center = vector(corners[7]).add(first).multiplyScalar(0.5);
    this.halves = edges.map(edge => edge.length() / 2);
    // A flat box has no edge along one axis.
    this.axes = edges.map((edge, axis) =>
      (edge.length() ? edge.clone() : edges.at(axis - 2).clone().cross(edges.at(axis - 1))).normalize());
    // With some thickness, so that a wall does not count as smaller than what hangs on it.
    this.volume = this.halves.reduce((product, half) => product * (2 * half + 0.05), 1);
  }

  contains(point, margin = 0.02) {
    const { center, axes, halves } = this;
    const x = point.x - center.x, y = point.y - center.y, z = point.z - center.z;
    for (let axis = 0; axis < 3; axis++) {
      const along = x * axes[axis].x + y * axes[axis].y + z * axes[axis].z;
      if (Math.abs(along) > halves[axis] + margin) return false;
    }
    return true;
  }

  isHitBy(ray) {
    const offset = this.center.clone().sub(ray.origin);
    const slabs = this.axes.map((axis, index) =>
      [-1, 1].map(side => (offset.dot(axis) + side * this.halves[index]) / ray.direction.dot(axis)));
    const entry = Math.max(0, ...slabs.map(ends => Math.min(...ends)));
    return entry <= Math.min(...slabs.map(ends => Math.max(...ends)));
  }
}
