import {
  BoxGeometry,
  Color,
  InstancedMesh,
  LinearSRGBColorSpace,
  Matrix4,
  Quaternion,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Point } from './viewpoint.ts';

const VERTEX = /* glsl */ `
  varying vec2 face;
  varying vec3 tint;
  varying float light;
  void main() {
    face = uv * 2.0 - 1.0;
    tint = instanceColor;
    vec3 outwards = normalize(mat3(instanceMatrix) * normal);
    light = 0.6 + 0.36 * outwards.y - 0.15 * (normalMatrix * outwards).x;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }`;

const PRELUDE = 'varying vec2 face; varying vec3 tint; varying float light;';

const LOOKS = {
  /** A solid block is lit from above and has a bright bevel. */
  solid: /* glsl */ `
    void main() {
      float edge = max(abs(face.x), abs(face.y));
      vec3 deep = tint * mix(tint, vec3(1.0), 0.55);
      vec3 body = mix(tint, deep * 0.8, dot(face, face) * 0.7);
      vec3 bevel = mix(body, tint * 1.1 + 0.12, smoothstep(0.72, 0.82, edge));
      gl_FragColor = vec4(bevel * light * (1.0 - 0.7 * smoothstep(0.9, 1.0, edge)), 1.0);
    }`,
  /** A glass block has bright edges round faint panes. */
  glass: /* glsl */ `
    void main() {
      float edge = smoothstep(0.74, 0.9, max(abs(face.x), abs(face.y)));
      gl_FragColor = vec4(mix(tint, vec3(1.0), 0.45 * edge), 0.3 + 0.7 * edge);
    }`,
};

/** A set of 3D boxes, which is refilled every frame and drawn in one call. */
export interface Blocks {
  mesh: InstancedMesh<BoxGeometry, ShaderMaterial>;
  add(at: Point, size: number | Point, colour: string, brightness?: number, turn?: Quaternion): void;
  /** Hands what was added to the GPU and starts afresh. */
  flush(): void;
}

const UNTURNED = new Quaternion();

export function createBlocks(look: keyof typeof LOOKS, capacity: number): Blocks {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: PRELUDE + LOOKS[look],
    transparent: look === 'glass',
    depthWrite: look === 'solid',
  });
  const mesh = new InstancedMesh(new BoxGeometry(), material, capacity);
  const [matrix, place, scale, tint] = [new Matrix4(), new Vector3(), new Vector3(), new Color()];
  mesh.frustumCulled = false;
  mesh.setColorAt(0, tint);
  let count = 0;
  return {
    mesh,
    add(at, size, colour, brightness = 1, turn = UNTURNED) {
      if (count === capacity) return;
      if (typeof size === 'number') scale.setScalar(size);
      else scale.set(...size);
      mesh.setMatrixAt(count, matrix.compose(place.set(...at), turn, scale));
      // Calling the colour linear stops three.js from converting it, as the shaders write it to the screen unchanged.
      tint.setHex(Number.parseInt(colour.slice(1), 16), LinearSRGBColorSpace);
      mesh.setColorAt(count++, tint.multiplyScalar(brightness));
    },
    flush() {
      mesh.count = count;
      for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) if (attribute) attribute.needsUpdate = true;
      count = 0;
    },
  };
}
