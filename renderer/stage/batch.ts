import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
} from 'three';
import type { Vec } from '../../shared/geometry.ts';

const FLOATS = 12;
const CAPACITY = 4096;

const VERTEX = /* glsl */ `
  attribute vec4 box;
  attribute vec4 form;
  attribute vec4 tint;
  varying vec2 local;
  flat varying vec2 halfSize;
  flat varying vec3 style;
  flat varying vec4 colour;
  flat varying vec2 axis;
  uniform float pixel;
  void main() {
    halfSize = box.zw;
    style = form.yzw;
    colour = tint;
    axis = vec2(cos(form.x), sin(form.x));
    local = position.xy * (halfSize + MARGIN);
    vec2 at = box.xy + vec2(local.x * axis.x - local.y * axis.y, local.x * axis.y + local.y * axis.x);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 0.0, 1.0);
  }`;

const PRELUDE = /* glsl */ `
  varying vec2 local;
  flat varying vec2 halfSize;
  flat varying vec3 style;
  flat varying vec4 colour;
  flat varying vec2 axis;
  uniform float pixel;
  float roundedBox(vec2 at, vec2 size, float radius) {
    vec2 out_ = abs(at) - size + radius;
    return length(max(out_, 0.0)) + min(max(out_.x, out_.y), 0.0) - radius;
  }`;

export interface Material {
  /** A GLSL expression for how far the quad reaches beyond its box, to make room for glow and soft edges. */
  margin: string;
  /** The fragment shader. It writes premultiplied colour, so that an alpha of 0 adds light. */
  fragment: string;
}

/** Any number of turned quads of one material, refilled every frame and drawn in one call. */
export interface Batch {
  mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /**
   * Adds a quad, given half its size.
   * `a`, `b` and `c` reach the shader as `style`, whose meaning is the material's.
   */
  add(at: Vec, half: Vec, angle: number, colour: string, alpha: number, a: number, b: number, c: number): void;
  /** Hands what was added to the GPU and starts afresh. */
  flush(): void;
}

export function createBatch({ margin, fragment }: Material, uniforms: Record<string, IUniform>): Batch {
  const data = new Float32Array(CAPACITY * FLOATS);
  const buffer = new InstancedInterleavedBuffer(data, FLOATS).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex([0, 1, 2, 2, 1, 3]);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0]), 3));
  for (const [index, name] of ['box', 'form', 'tint'].entries()) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
  }
  const material = new ShaderMaterial({
    uniforms,
    defines: { MARGIN: `(${margin})` },
    vertexShader: VERTEX,
    fragmentShader: PRELUDE + fragment,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  let count = 0;

  return {
    mesh,
    add(at, half, angle, colour, alpha, a, b, c) {
      if (count === CAPACITY || alpha <= 0) return;
      const rgb = Number.parseInt(colour.slice(1), 16);
      let i = count++ * FLOATS;
      data[i++] = at[0];
      data[i++] = at[1];
      data[i++] = half[0];
      data[i++] = half[1];
      data[i++] = angle;
      data[i++] = a;
      data[i++] = b;
      data[i++] = c;
      data[i++] = (rgb >> 16) / 255;
      data[i++] = ((rgb >> 8) & 255) / 255;
      data[i++] = (rgb & 255) / 255;
      data[i] = Math.min(1, alpha);
    },
    flush() {
      geometry.instanceCount = count;
      mesh.visible = count > 0;
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, count * FLOATS);
      buffer.needsUpdate = true;
      count = 0;
    },
  };
}
