import { BackSide, BoxGeometry, Color, LinearSRGBColorSpace, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { Cell } from '../../../shared/games/tetracubes/cubes.ts';
import type { Pit } from '../../../shared/games/tetracubes/pit.ts';

const VERTEX = /* glsl */ `
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    outwards = normal;
    at = (modelMatrix * vec4(position, 1.0)).xyz + 0.5;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  varying vec3 at;
  varying vec3 outwards;
  uniform vec3 low, high, tint;
  uniform float danger, depth;
  void main() {
    if (outwards.y > 0.5) discard;
    vec3 inPlane = 1.0 - abs(outwards);
    vec3 lines = inPlane * (1.0 - min(abs(fract(at + 0.5) - 0.5) / (fwidth(at) * 1.2 + 1e-5), 1.0));
    float line = max(lines.x, max(lines.y, lines.z));
    vec3 bands = inPlane * step(low, at) * step(at, high + 1.0);
    float isFloor = -outwards.y;
    float band = bands.x + bands.z + bands.y * 0.5;
    float height = at.y / depth;
    vec3 ground = vec3(0.04, 0.055, 0.14) * (1.15 - 0.6 * height + 0.5 * isFloor + 0.2 * abs(outwards.x));
    vec3 alarm = vec3(0.5, 0.05, 0.1) * danger * smoothstep(0.6, 1.0, height);
    gl_FragColor = vec4(ground + alarm + line * vec3(0.12, 0.17, 0.36) * (1.0 + isFloor) + tint * band * 0.11, 1.0);
  }`;

export interface Walls {
  mesh: Mesh<BoxGeometry, ShaderMaterial>;
  /** Lights the rows, columns and layers of these cells. */
  show(pit: Pit, cells: readonly Cell[], colour: string, danger: number): void;
}

/** The floor and the far walls, whichever those are. A cell's middle has whole coordinates. */
export function createWalls(): Walls {
  const uniforms = {
    low: { value: new Vector3() },
    high: { value: new Vector3() },
    tint: { value: new Color() },
    danger: { value: 0 },
    depth: { value: 1 },
  };
  const material = new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, side: BackSide });
  const mesh = new Mesh(new BoxGeometry(), material);
  return {
    mesh,
    show({ side, depth }, cells, colour, danger) {
      mesh.scale.set(side, depth, side);
      mesh.position.set(side - 1, depth - 1, side - 1).multiplyScalar(0.5);
      uniforms.low.value.setScalar(99);
      uniforms.high.value.setScalar(-99);
      for (const cell of cells) {
        uniforms.low.value.min(new Vector3(...cell));
        uniforms.high.value.max(new Vector3(...cell));
      }
      uniforms.tint.value.setStyle(colour, LinearSRGBColorSpace);
      uniforms.danger.value = danger;
      uniforms.depth.value = depth;
    },
  };
}
