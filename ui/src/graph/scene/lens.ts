import { Box3, MathUtils, type PerspectiveCamera, Spherical, Vector3 } from "three";
import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { HEIGHT } from "./layout";

interface Spot {
  x: number;
  y: number;
  magnification: number;
}
interface Pose {
  position: Vector3;
  target: Vector3;
}

const FIELD_OF_VIEW = 24;
const SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
/** The distance from which the whole world is in view. */
export const FULL_VIEW = HEIGHT / 2 / SLOPE;
const HOME = new Spherical(1, MathUtils.degToRad(83), MathUtils.degToRad(-20));
/** Kept clear for captions and names: in pixels, but at the sides as a share of the width, up to `widest`. */
const MARGIN = { top: 92, bottom: 36, left: 0.11, right: 0.2, widest: 150 };

/** The camera: where it flies, and what lies where on the screen. */
export class Lens {
  width = 1;
  height = 1;
  room = { width: 1, height: 1 };
  private flight?: { from: Pose; to: Pose };

  constructor(
    readonly camera: PerspectiveCamera,
    readonly controls: OrbitControls,
  ) {
    camera.fov = FIELD_OF_VIEW;
    Object.assign(controls, { minDistance: FULL_VIEW / 30, maxDistance: FULL_VIEW * 5, zoomToCursor: true });
    controls.addEventListener("start", () => (this.flight = undefined));
  }

  resize(width: number, height: number): void {
    const side = (share: number) => Math.min(width * share, MARGIN.widest);
    const [left, right] = [side(MARGIN.left), side(MARGIN.right)];
    const room = { width: width - left - right, height: Math.max(height - MARGIN.top - MARGIN.bottom, height / 2) };
    Object.assign(this, { width, height, room });
    this.camera.setViewOffset(width, height, (right - left) / 2, (MARGIN.bottom - MARGIN.top) / 2, width, height);
  }

  /** Plans a flight to where these places fill the view. */
  aim(places: Vector3[]): void {
    const target = new Box3().setFromPoints(places).getCenter(new Vector3());
    const back = new Vector3().setFromSpherical(HOME);
    const right = new Vector3().crossVectors(this.camera.up, back).normalize();
    const up = new Vector3().crossVectors(back, right);
    const across = (SLOPE * this.room.width) / this.height;
    const upward = (SLOPE * this.room.height) / this.height;
    let distance = FULL_VIEW * 0.7;
    for (const place of places) {
      const offset = place.clone().sub(target);
      const needed = Math.max(Math.abs(offset.dot(right)) / across, Math.abs(offset.dot(up)) / upward);
      distance = Math.max(distance, needed + offset.dot(back));
    }
    const from = { position: this.camera.position.clone(), target: this.controls.target.clone() };
    this.flight = { from, to: { position: back.multiplyScalar(distance).add(target), target } };
  }

  fly(progress: number): void {
    if (!this.flight) return;
    const { from, to } = this.flight;
    if (progress === 1) this.flight = undefined;
    this.camera.position.lerpVectors(from.position, to.position, progress);
    this.controls.target.lerpVectors(from.target, to.target, progress);
    this.controls.update();
  }

  /** Turns by angles in radians, and multiplies the distance. */
  nudge(sideways: number, upwards: number, zoom: number): void {
    const { position } = this.camera;
    const orbit = new Spherical().setFromVector3(position.sub(this.controls.target));
    orbit.set(orbit.radius * zoom, orbit.phi - upwards, orbit.theta + sideways).makeSafe();
    position.setFromSpherical(orbit).add(this.controls.target);
    this.controls.dispatchEvent({ type: "start" });
    this.controls.update();
  }

  /** Undefined when out of view. */
  spot(place: Vector3): Spot | undefined {
    const depth = -point.copy(place).applyMatrix4(this.camera.matrixWorldInverse).z;
    const { x, y } = point.applyMatrix4(this.camera.projectionMatrix);
    if (depth <= 0 || Math.abs(x) > 1 || Math.abs(y) > 1) return undefined;
    const magnification = MathUtils.clamp(Math.sqrt(FULL_VIEW / depth), 0.5, 2.2);
    return { x: ((x + 1) * this.width) / 2, y: ((1 - y) * this.height) / 2, magnification };
  }

  /** The place under this pixel that is as far away as `like`. */
  place(x: number, y: number, like: Vector3): Vector3 {
    const { z } = like.clone().project(this.camera);
    return new Vector3((2 * x) / this.width - 1, 1 - (2 * y) / this.height, z).unproject(this.camera);
  }
}

const point = new Vector3();
