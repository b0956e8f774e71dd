// The 3D view that the saved page, the live page and the annotation tool share.

import {
  Box3, OrbitControls, PerspectiveCamera, Raycaster, Scene, Vector2, WebGLRenderer, html, render,
} from "visualization/vendor/libraries.js";
import { Solid, vector } from "visualization/box.js";
import { Cloud } from "visualization/cloud.js";
import { framing } from "visualization/framing.js";
import { Tags } from "visualization/tags.js";
import { Wireframes } from "visualization/wireframes.js";

const FLIGHT = 400; // milliseconds

/** Draws only when something has changed, and then sends a "draw" event. */
export class SceneView extends EventTarget {
  #world = new Scene();
  #wireframes = new Wireframes();
  #boxes = [];
  #shown = {};
  #focus = []; // the boxes that a reset returns to
  #framed = [[]]; // the arguments of the current framing, or null once the user has moved
  #flight = null;
  #frameRequest = 0;
  #showsLabels = true;

  /** `scene` comes from `scene_data` in page_data.py. */
  static async of(element, scene) {
    const room = new Box3(...scene.extent.map(vector));
    return new SceneView(element, room, scene.cloud && (await Cloud.of(scene, room)));
  }

  constructor(element, room, cloud) {
    super();
    Object.assign(this, { element, room, cloud });
    this.renderer = new WebGLRenderer({ antialias: true, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.canvas = this.renderer.domElement;
    element.replaceChildren(this.canvas);
    this.tags = new Tags(element);
    this.tools = element.appendChild(Object.assign(document.createElement("div"), { className: "tools" }));
    this.#world.add(this.#wireframes, ...(cloud ? [cloud] : []));

    const reach = 10 * room.min.distanceTo(room.max) + 10;
    this.camera = new PerspectiveCamera(30, 1, 0.1, 2 * reach);
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, this.canvas);
    Object.assign(this.controls, { zoomToCursor: true, minDistance: 0.4, maxDistance: reach });
    this.controls.addEventListener("change", () => this.redraw());
    this.controls.addEventListener("start", () => (this.#framed = this.#flight = null));
    this.canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  /**
   * Draw boxes, the most important first, and `fade` the rest of the scan by 0 to 1.
   * A box has `corners` and a `color`, and may have a `caption`, a line `width` and an `onClick`
   * for its caption. It may be `dashed`, `minor`, `faint`, or `lit`, which highlights its points.
   */
  show(boxes, fade = 0) {
    this.#boxes = boxes.map(box => ({ ...box, solid: new Solid(box.corners) }));
    const lit = this.#boxes.filter(box => box.lit);
    const shown = { boxes: JSON.stringify([boxes, fade]), lit: JSON.stringify([lit, fade]) };
    if (shown.boxes === this.#shown.boxes) return;
    if (shown.lit !== this.#shown.lit) this.cloud?.highlight(lit, fade);
    this.#shown = shown;
    this.#wireframes.show(boxes);
    this.#showLabels(this.#showsLabels);
  }

  /** Move the camera to these boxes, or with none to the whole room. A reset comes back here. */
  aim(boxes) {
    this.#focus = boxes;
    this.#frame([boxes], true);
  }

  /** A point's position in the view, in CSS pixels, or null if it is behind the camera. */
  project(point) {
    const { x, y, z } = point.clone().project(this.camera);
    return z > 1 ? null : new Vector2(((1 + x) * this.size.x) / 2, ((1 - y) * this.size.y) / 2);
  }

  /** A pointer's position in the view, from -1 to 1, with y upwards. */
  pointer({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  }

  ray(event) {
    const caster = new Raycaster();
    caster.setFromCamera(this.pointer(event), this.camera);
    return caster.ray;
  }

  /** The smallest box around the surface under a pointer, or else the smallest box under it. */
  boxAt(event) {
    const ray = this.ray(event), point = this.cloud?.hitBy(ray);
    const boxes = this.#boxes.toSorted((a, b) => a.solid.volume - b.solid.volume);
    return (point && boxes.find(box => box.solid.contains(point, 0.04)))
      ?? boxes.find(box => box.solid.isHitBy(ray));
  }

  redraw() {
    this.#frameRequest ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#frameRequest = 0;
    if (this.#flight) this.#fly();
    this.cloud?.face(this.camera, this.canvas.height);
    this.renderer.render(this.#world, this.camera);
    this.tags.place(point => this.project(point), this.tools);
    this.dispatchEvent(new Event("draw"));
  }

  #showLabels(showsLabels) {
    this.#showsLabels = showsLabels;
    this.tags.show(this.#boxes.filter(box => showsLabels || !box.faint));
    render(html`
      <button @click=${() => this.aim(this.#focus)}>Reset view</button>
      <button @click=${() => this.#frame([[]], true)}>Whole room</button>
      <button @click=${() => this.#frame([[], true], true)}>Top</button>
      <button ?hidden=${!this.#boxes.some(box => box.faint && box.caption)} aria-pressed=${showsLabels}
        @click=${() => this.#showLabels(!showsLabels)}>Labels</button>`, this.tools);
    this.redraw();
  }

  #resize() {
    const size = new Vector2(this.element.clientWidth || 1, this.element.clientHeight || 1);
    if (this.size?.equals(size)) return;
    this.size = size;
    this.renderer.setSize(size.x, size.y, false);
    this.camera.aspect = size.x / size.y;
    this.camera.updateProjectionMatrix();
    if (this.#framed) this.#frame(this.#framed, Boolean(this.#flight));
    this.redraw();
  }

  #frame(framed, isSmooth) {
    this.#framed = framed;
    // The first picture is already in place.
    const moves = isSmooth && this.renderer.info.render.frame > 0
      && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#flight = {
      from: { position: this.camera.position.clone(), target: this.controls.target.clone() },
      to: framing(this.camera, this.room, ...framed),
      end: performance.now() + (moves ? FLIGHT : 0),
    };
    this.#fly();
  }

  #fly() {
    const { from, to, end } = this.#flight;
    const left = Math.max(0, end - performance.now()) / FLIGHT, done = 1 - left * left * (3 - 2 * left);
    this.camera.position.lerpVectors(from.position, to.position, done);
    this.controls.target.lerpVectors(from.target, to.target, done);
    this.controls.update();
    this.camera.updateMatrixWorld();
    if (left) this.redraw();
    else this.#flight = null;
  }
}
