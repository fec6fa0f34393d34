// Flat shapes, icons and words that hang in the world. A set of them is refilled every frame and drawn in one call.
import {
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type Quaternion,
  ShaderMaterial,
  type Texture,
  Vector3,
} from 'three';
import type { Vec } from '../../../../shared/game-kit/index.ts';
import type { Point } from '../../../../shared/games/arena/space.ts';
import type { IconRef } from '../../../game-kit/index.ts';
import { ATLAS_SIDE, type Atlas, FILL, type Glyph } from './atlas.ts';

const CAPACITY = 600;
const ATTRIBUTES = { middle: 3, across: 3, upwards: 3, tint: 4, shape: 3 };
const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);
const KIND = { glyph: 0, box: 1, ring: 2, picture: 3 };

const VARYINGS = 'varying vec2 corner; varying vec2 halfSize; varying vec4 colour; varying vec3 form;';

const VERTEX = /* glsl */ `
  attribute vec3 middle, across, upwards, shape;
  attribute vec4 tint;
  ${VARYINGS}
  void main() {
    corner = position.xy;
    halfSize = vec2(length(across), length(upwards));
    colour = tint;
    form = shape;
    gl_Position = projectionMatrix * viewMatrix * vec4(middle + across * corner.x + upwards * corner.y, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas, picture;
  ${VARYINGS}
  void main() {
    // Textures and derivatives are read before any branch, as they are undefined inside one.
    float ink = texture2D(atlas, (form.yz + 0.5 + corner * vec2(0.5, -0.5)) / ${ATLAS_SIDE}.0).a;
    vec3 seen = texture2D(picture, 0.5 + 0.5 * corner).rgb;
    bool isRing = abs(form.x - ${KIND.ring}.0) < 0.5;
    float radius = isRing ? halfSize.x : min(form.y, min(halfSize.x, halfSize.y));
    vec2 beyond = abs(corner) * halfSize - halfSize + radius;
    float depth = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float pixel = fwidth(depth) + 1e-6;
    float cover = clamp(depth / pixel, 0.0, 1.0);
    if (form.z > 0.0) cover *= clamp((form.z - depth) / pixel + 1.0, 0.0, 1.0);
    if (isRing && fract(atan(corner.x, corner.y) / 6.283185) > form.y) cover = 0.0;
    gl_FragColor = vec4(form.x > 2.5 ? seen : colour.rgb, colour.a * (form.x < 0.5 ? ink : cover));
  }`;

export interface Style {
  alpha?: number;
  /** Anticlockwise, in radians. */
  angle?: number;
  /** The radius of a box's corners. */
  round?: number;
  /** The width of a box's outline. Without it, the box is filled. */
  line?: number;
}

/** Later shapes cover earlier ones. Places are on the current surface, with x to the right and y up. */
export interface Signs {
  mesh: Mesh;
  /** Makes a surface current. Unturned, it faces +z. One of its units is `zoom` metres. */
  on(at: Point, turn: Quaternion, zoom?: number): void;
  box(at: Vec, size: Vec, colour: string, style?: Style): void;
  /** A stroke with round ends. */
  line(from: Vec, to: Vec, width: number, colour: string, alpha?: number): void;
  /** It is filled clockwise from the top, up to `share`. A `line` of 0 makes a disc. */
  ring(at: Vec, radius: number, line: number, colour: string, alpha?: number, share?: number): void;
  icon(icon: IconRef, at: Vec, size: number, colour: string, style?: Style): void;
  /** Centred words, which shrink to fit `maxWidth`. */
  text(words: string, at: Vec, size: number, colour: string, maxWidth?: number): void;
  /** Shows the picture that the set was made with. */
  picture(at: Vec, size: Vec, round: number): void;
  /** Hands what was added to the GPU and starts afresh. */
  flush(): void;
}

/** Signs that are `isOnTop` show through everything. The others are hidden by what stands before them. */
export function createSigns(atlas: Atlas, isOnTop: boolean, picture: Texture | null = null): Signs {
  const data = new Float32Array(CAPACITY * STRIDE);
  const buffer = new InstancedInterleavedBuffer(data, STRIDE).setUsage(DynamicDrawUsage);
  const quad = new PlaneGeometry(2, 2);
  const geometry = new InstancedBufferGeometry().setIndex(quad.index);
  geometry.setAttribute('position', quad.getAttribute('position'));
  let offset = 0;
  for (const [name, size] of Object.entries(ATTRIBUTES)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { atlas: { value: atlas.texture }, picture: { value: picture } },
    transparent: true,
    depthWrite: false,
    depthTest: !isOnTop,
    side: DoubleSide,
  });
  const mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder: isOnTop ? 20 : -1 });
  const [origin, right, up] = [new Vector3(), new Vector3(), new Vector3()];
  let [cursor, unit] = [0, 1];

  function write(x: number, y: number, isPlace: boolean): void {
    data[cursor++] = right.x * x + up.x * y + (isPlace ? origin.x : 0);
    data[cursor++] = right.y * x + up.y * y + (isPlace ? origin.y : 0);
    data[cursor++] = right.z * x + up.z * y + (isPlace ? origin.z : 0);
  }

  function add(at: Vec, size: Vec, colour: string, style: Style, kind: number, first: number, second: number): void {
    if (cursor === data.length) return;
    const [cos, sin] = [Math.cos(style.angle ?? 0) / 2, Math.sin(style.angle ?? 0) / 2];
    write(at[0], at[1], true);
    write(size[0] * cos, size[0] * sin, false);
    write(-size[1] * sin, size[1] * cos, false);
    const hex = Number.parseInt(colour.slice(1), 16);
    for (let shift = 16; shift >= 0; shift -= 8) data[cursor++] = ((hex >> shift) & 255) / 255;
    data[cursor++] = style.alpha ?? 1;
    data[cursor++] = kind;
    data[cursor++] = first;
    data[cursor++] = second;
  }

  const addGlyph = ({ column, row }: Glyph, at: Vec, cell: number, colour: string, style: Style): void =>
    add(at, [cell, cell], colour, style, KIND.glyph, column, row);

  const box: Signs['box'] = (at, size, colour, style = {}) =>
    add(at, size, colour, style, KIND.box, (style.round ?? 0) * unit, (style.line ?? 0) * unit);

  return {
    mesh,
    on(at, turn, zoom = 1) {
      origin.set(...at);
      right.set(zoom, 0, 0).applyQuaternion(turn);
      up.set(0, zoom, 0).applyQuaternion(turn);
      unit = zoom;
    },
    box,
    line([x1, y1], [x2, y2], width, colour, alpha) {
      const style = { alpha, angle: Math.atan2(y2 - y1, x2 - x1), round: width };
      box([(x1 + x2) / 2, (y1 + y2) / 2], [Math.hypot(x2 - x1, y2 - y1) + width, width], colour, style);
    },
    ring: (at, radius, line, colour, alpha, share = 1) =>
      add(at, [2 * radius, 2 * radius], colour, { alpha }, KIND.ring, share, line * unit),
    icon: (icon, at, size, colour, style = {}) => addGlyph(atlas.icon(icon), at, size / FILL.icon, colour, style),
    text(words, [x, y], size, colour, maxWidth = Infinity) {
      const glyphs = [...words].map(atlas.letter);
      const cells = glyphs.reduce((sum, { advance }) => sum + advance, 0);
      const cell = Math.min(size / FILL.letter, maxWidth / cells);
      let left = x - (cells * cell) / 2;
      for (const glyph of glyphs) {
        addGlyph(glyph, [left + (glyph.advance * cell) / 2, y], cell, colour, {});
        left += glyph.advance * cell;
      }
    },
    picture: (at, size, round) => add(at, size, '#ffffff', {}, KIND.picture, round * unit, 0),
    flush() {
      geometry.instanceCount = cursor / STRIDE;
      mesh.visible = cursor > 0;
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, cursor);
      buffer.needsUpdate = true;
      cursor = 0;
    },
  };
}
