// Draws the three.js worlds that views show. All cameras of the page are set up here and in the painter.
import {
  Camera,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  ShaderMaterial,
  Texture,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { add, distance, rotate, scale, type Vec } from '../../shared/geometry.ts';
import type { Scene } from './scene.ts';
import type { Viewpoint, Viewport } from './viewpoint.ts';

/** The matrix from a scene's units to clip space, in which the canvas reaches from -1 to 1. */
function sceneToClip(toTable: Scene['toTable'], [width, height]: Vec): Matrix4 {
  const { at, angle } = toTable({ at: [0, 0], angle: 0 });
  const zoom = distance(at, toTable({ at: [1, 0], angle: 0 }).at);
  return new Matrix4()
    .makeTranslation(-1, 1, 0)
    .scale(new Vector3(2 / width, -2 / height, 1))
    .multiply(new Matrix4().makeTranslation(...at, 0))
    .multiply(new Matrix4().makeRotationZ(angle))
    .scale(new Vector3(zoom, zoom, 1));
}

/** Sets up a camera that looks from a viewpoint, and whose picture fills the viewport. */
function aimCamera(camera: PerspectiveCamera, viewpoint: Viewpoint, toClip: Matrix4): void {
  const { at, angle, size } = viewpoint.viewport;
  const [near, far] = viewpoint.range;
  camera.position.set(...viewpoint.eye);
  camera.quaternion.copy(viewpoint.turn);
  Object.assign(camera, { fov: viewpoint.fovDeg, aspect: size[0] / size[1], near, far }).updateProjectionMatrix();
  const toViewport = new Matrix4()
    .makeTranslation(...at, 0)
    .multiply(new Matrix4().makeRotationZ(angle))
    .scale(new Vector3(size[0] / 2, -size[1] / 2, 1));
  camera.projectionMatrix.premultiply(toViewport).premultiply(toClip);
}

function scissorTo(renderer: WebGLRenderer, { at, angle, size }: Viewport, toClip: Matrix4): void {
  const { width, height } = renderer.domElement;
  const cornerPx = (side: number): Vec => {
    const { x, y } = new Vector3(...add(at, rotate(scale(size, side), angle)), 0).applyMatrix4(toClip);
    return [((x + 1) / 2) * width, ((y + 1) / 2) * height];
  };
  const [[x1, y1], [x2, y2]] = [cornerPx(-0.5), cornerPx(0.5)];
  renderer.setScissor(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
}

/** Frees what a mesh holds on the GPU. */
function disposeMesh(mesh: Object3D): void {
  if (!(mesh instanceof Mesh)) return;
  if (mesh instanceof InstancedMesh) mesh.dispose();
  mesh.geometry.dispose();
  for (const material of [mesh.material].flat()) {
    const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms) : [];
    for (const value of [...Object.values(material), ...uniforms.map((uniform) => uniform.value)])
      if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}

/** The worlds that one game's view shows. */
export interface Worlds {
  show: Scene['show'];
  /** Draws what was shown since the last call, in that order. */
  render(renderer: WebGLRenderer, toTable: Scene['toTable'], tableMm: Vec): void;
  /** Frees every world that was ever shown. */
  dispose(): void;
}

export function createWorlds(): Worlds {
  const queue: [world: Object3D, viewpoint: Viewpoint | undefined][] = [];
  const known = new Set<Object3D>();
  const [flatCamera, camera] = [new Camera(), new PerspectiveCamera()];
  return {
    show(world, viewpoint) {
      queue.push([world, viewpoint]);
      known.add(world);
    },
    render(renderer, toTable, tableMm) {
      if (queue.length === 0) return;
      const toClip = sceneToClip(toTable, tableMm);
      flatCamera.projectionMatrix.copy(toClip);
      for (const [index, [world, viewpoint]] of queue.splice(0).entries()) {
        if (viewpoint) {
          aimCamera(camera, viewpoint, toClip);
          scissorTo(renderer, viewpoint.viewport, toClip);
          renderer.setScissorTest(true);
        }
        // A later picture covers an earlier one, however deep its world is.
        if (index > 0) renderer.clearDepth();
        renderer.render(world, viewpoint ? camera : flatCamera);
        renderer.setScissorTest(false);
      }
    },
    dispose() {
      for (const world of known) world.traverse(disposeMesh);
    },
  };
}
