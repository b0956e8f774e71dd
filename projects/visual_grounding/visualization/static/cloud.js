// The scan. Each point is a disc that lies in its surface and has a size in metres, so that the
// surfaces stay closed at any zoom.

import {
  BufferAttribute, BufferGeometry, Points, ShaderMaterial, Vector3,
} from "visualization/vendor/libraries.js";

const PLANES = 13;
// A point is on a near wall if its normal points away from the viewer by this much.
const AWAY = -0.12;

const vertexShader = `
  attribute vec3 rgb;
  attribute vec4 tint;
  attribute float radius;
  uniform vec3 towardsViewer;
  uniform float nearFrom, cutAbove, pixelsPerUnit, fade, relief;
  varying vec3 shade, facing;
  varying vec4 disc;

  void main() {
    bool isLit = tint.a > 0.0;
    bool isCut = position.z > cutAbove && dot(position, towardsViewer) > nearFrom
      && dot(normal, towardsViewer) < ${AWAY};
    vec4 eye = modelViewMatrix * vec4(position, 1.0);
    gl_Position = isCut && !isLit ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * eye;
    gl_PointSize = max(2.0 * radius * pixelsPerUnit / -eye.z, 2.0);

    float light = abs(dot(normalize(normal), vec3(0.3, 0.5, 0.81)));
    shade = mix(rgb, tint.rgb, tint.a) * (1.1 - relief * (1.0 - light));
    shade = mix(shade, vec3(0.92, 0.93, 0.95), isLit ? 0.0 : fade);
    facing = normalize(normalMatrix * normal);
    disc = vec4(eye.z, radius, projectionMatrix[2][2], projectionMatrix[3][2]);
  }`;

const fragmentShader = `
  varying vec3 shade, facing;
  varying vec4 disc;

  void main() {
    vec2 offset = vec2(2.0, -2.0) * (gl_PointCoord - 0.5);
    float rise = -dot(facing.xy, offset) / max(abs(facing.z), 0.4) * sign(facing.z);
    float reach = dot(offset, offset) + rise * rise;
    if (reach > 1.0) discard;
    // A disc is slightly domed, so that where two overlap, the nearer centre gives the colour.
    float z = disc.x + disc.y * (rise - 0.6 * reach);
    gl_FragDepth = 0.5 - 0.5 * (disc.z + disc.w / z);
    gl_FragColor = vec4(shade, 1.0);
  }`;

/** Undo `_cloud_data` of page_data.py. */
async function unpack({ planes, step, largestRadius }, origin) {
  const packed = new Blob([Uint8Array.from(atob(planes), letter => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const count = bytes.length / PLANES;
  for (let at = 0; at < bytes.length; at++) if (at % count) bytes[at] += bytes[at - 1];

  const attribute = (size, value) => {
    const values = new Float32Array(size * count);
    for (let row = 0; row < count; row++) {
      for (let axis = 0; axis < size; axis++) values[size * row + axis] = value(axis * count + row, axis);
    }
    return new BufferAttribute(values, size);
  };
  return {
    position: attribute(3, (at, axis) => origin[axis] + step * (bytes[at] + 256 * bytes[3 * count + at])),
    rgb: attribute(3, at => bytes[6 * count + at] / 255),
    normal: attribute(3, at => bytes[9 * count + at] / 15 - 1),
    radius: attribute(1, at => (largestRadius * bytes[12 * count + at]) / 15),
    tint: new BufferAttribute(new Uint8Array(4 * count), 4, true),
  };
}

export class Cloud extends Points {
  static async of(scene, room) {
    const geometry = new BufferGeometry();
    const attributes = await unpack(scene.cloud, scene.extent[0]);
    for (const [name, values] of Object.entries(attributes)) geometry.setAttribute(name, values);
    const uniforms = {
      towardsViewer: { value: new Vector3() },
      nearFrom: { value: 0 },
      cutAbove: { value: room.min.z + scene.lowWall },
      pixelsPerUnit: { value: 1 },
      fade: { value: 0 },
      relief: { value: scene.cloud.hasColors ? 0.3 : 0.6 },
    };
    const cloud = new Cloud(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms }));
    return Object.assign(cloud, { room, uniforms });
  }

  /** Cut away the tops of the walls that face this camera, as `Camera.sees` does for figures. */
  face(camera, heightInPixels) {
    const { towardsViewer, nearFrom, pixelsPerUnit } = this.uniforms;
    camera.getWorldDirection(towardsViewer.value).negate().setZ(0);
    const width = Math.max(...this.room.getSize(new Vector3()));
    nearFrom.value = this.room.getCenter(new Vector3()).dot(towardsViewer.value) - 0.2 * width;
    pixelsPerUnit.value = (camera.projectionMatrix.elements[5] * heightInPixels) / 2;
  }

  /** Tint the points in each `solid` with its `color`, and fade the rest by 0 to 1. */
  highlight(boxes, fade) {
    const { position, tint } = this.geometry.attributes, point = new Vector3();
    tint.array.fill(0);
    for (const { solid, color } of boxes.toSorted((a, b) => b.solid.volume - a.solid.volume)) {
      const rgba = [...color.match(/\w\w/g).map(digits => parseInt(digits, 16)), 50];
      for (let row = 0; row < position.count; row++) {
        if (solid.contains(point.fromBufferAttribute(position, row))) tint.array.set(rgba, 4 * row);
      }
    }
    tint.needsUpdate = true;
    this.uniforms.fade.value = fade;
  }

  /** Where a ray first meets a point that is drawn, or null. */
  hitBy(ray) {
    const { position, normal, radius, tint } = this.geometry.attributes;
    const { towardsViewer, nearFrom, cutAbove } = this.uniforms;
    const point = new Vector3(), facing = new Vector3();
    let nearest = null;
    for (let row = 0; row < position.count; row++) {
      point.fromBufferAttribute(position, row);
      if (ray.distanceSqToPoint(point) > (0.7 * radius.array[row]) ** 2) continue;
      const isCut = point.z > cutAbove.value && point.dot(towardsViewer.value) > nearFrom.value
        && facing.fromBufferAttribute(normal, row).dot(towardsViewer.value) < AWAY;
      if (isCut && !tint.getW(row)) continue;
      if (!nearest || point.distanceTo(ray.origin) < nearest.distanceTo(ray.origin)) nearest = point.clone();
    }
    return nearest;
  }
}
