// The canvas, the camera and the light.
import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { Triad } from "./triad";

const towardsSun = new Vector3(-0.7, -0.3, 1).normalize();

export class View {
  readonly scene = new Scene();
  readonly renderer: WebGLRenderer;
  readonly triad = new Triad();
  /** Called before a picture is drawn. */
  prepare = () => {};
  private readonly camera = new PerspectiveCamera(30);
  private readonly controls: OrbitControls;
  private readonly sun = new DirectionalLight("#fff8ee", 1.75);
  private size = 1;
  private isDue = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setClearColor("#f6f8fb");
    this.renderer.shadowMap.enabled = true;
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.redraw());
    const sky = new HemisphereLight("#ffffff", "#7c8694", 1.75);
    sky.position.set(0.3, -0.2, 1);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.sun.shadow.radius = 2;
    this.scene.add(sky, this.sun, this.sun.target);
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    new ResizeObserver(() => this.resize()).observe(canvas);
    this.resize();
  }

  /** Shows all of `box` from `direction`. */
  frame(box: Box3, direction: Vector3) {
    const { camera, controls, sun } = this;
    const size = (this.size = box.getSize(new Vector3()).length());
    box.getCenter(controls.target);
    camera.position.copy(controls.target).add(direction);
    camera.lookAt(controls.target);
    const slope = Math.tan((camera.fov * Math.PI) / 360);
    let distance = 0;
    for (let corner = 0; corner < 8; ++corner) {
      const side = (bit: number) => (corner & bit ? box.max : box.min);
      const seen = new Vector3(side(1).x, side(2).y, side(4).z).sub(controls.target);
      seen.applyQuaternion(camera.quaternion.clone().invert());
      distance = Math.max(
        distance,
        seen.z + (1.04 * Math.max(Math.abs(seen.x) / camera.aspect, Math.abs(seen.y))) / slope,
      );
    }
    camera.position.copy(controls.target).addScaledVector(direction.clone().normalize(), distance);
    sun.target.position.copy(controls.target);
    sun.position.copy(controls.target).addScaledVector(towardsSun, 2 * size);
    const reach = 0.7 * size;
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      near: 0,
      far: 5 * size,
    });
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.normalBias = 0.002 * size;
    sun.shadow.bias = -0.0003;
    controls.update();
    this.redraw();
  }

  /** Moves the camera and the light along. */
  travel(shift: Vector3) {
    for (const point of [this.camera.position, this.controls.target, this.sun.position, this.sun.target.position])
      point.add(shift);
  }

  rayAt({ offsetX, offsetY }: MouseEvent): Raycaster {
    const { clientWidth, clientHeight } = this.canvas;
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight), this.camera);
    return ray;
  }

  redraw() {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  /** Draws at once, that many pixels wide. The canvas holds the picture only until `use` returns. */
  drawAt<Result>(width: number, use: (canvas: HTMLCanvasElement) => Result): Result {
    const { renderer } = this;
    const [size, ratio] = [renderer.getSize(new Vector2()), renderer.getPixelRatio()];
    renderer.setPixelRatio(width / size.x);
    this.draw();
    const result = use(this.canvas);
    renderer.setPixelRatio(ratio);
    this.redraw();
    return result;
  }

  private draw() {
    this.prepare();
    const distance = this.camera.position.distanceTo(this.controls.target);
    this.camera.near = distance / 50;
    this.camera.far = 10 * (distance + this.size);
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
    this.triad.turn(this.camera.quaternion);
  }

  private resize() {
    const [width, height] = [this.canvas.clientWidth || 640, this.canvas.clientHeight || 480];
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.redraw();
  }
}
