// The table's blackboard. It is painted when the land changes, and trembles in a shader.
import { CanvasTexture, DoubleSide, LinearFilter, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { DRAWING_SIZE, type Drawing } from '../../../shared/game-kit/index.ts';
import type { Scene } from '../../game-kit/index.ts';
import { createBlackboard, type Field, paintBlackboard } from './blackboard.ts';
import { BEAT_MS } from './chalk.ts';

const [WIDTH, DEPTH] = DRAWING_SIZE;
const SHARPNESS = 1.5;

const FRAGMENT = /* glsl */ `
  varying vec2 at;
  uniform sampler2D picture;
  uniform float beat;
  uniform vec2 sheets;
  void main() {
    vec2 tremble = sin((at * sheets).yx * vec2(61.0, 97.0) + beat * vec2(2.1, 4.3)) * vec2(0.0006, 0.0009) / sheets;
    vec3 colour = texture2D(picture, at + tremble).rgb;
    float grain = fract(sin(dot(floor(at * sheets * vec2(700.0, 450.0)), vec2(12.9898, 78.233))) * 43758.5453);
    gl_FragColor = vec4(colour * (1.04 - 0.42 * grain * grain * colour.g), 1.0);
  }`;

/** Returns the function that shows the slate. It repaints the land whenever the revision has changed. */
export function createSlate({ wing, top }: Field): (scene: Scene, land: Drawing, revision: number) => void {
  const canvas = createBlackboard({ wing, top }, SHARPNESS);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const texture = Object.assign(new CanvasTexture(canvas), {
    flipY: false,
    generateMipmaps: false,
    minFilter: LinearFilter,
  });
  const uniforms = {
    picture: { value: texture },
    beat: { value: 0 },
    sheets: { value: [1 + (2 * wing) / WIDTH, 1 - top / DEPTH] },
  };
  const vertexShader =
    'varying vec2 at; void main() { at = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }';
  const mesh = new Mesh(
    new PlaneGeometry(WIDTH + 2 * wing, DEPTH - top).translate(WIDTH / 2, (DEPTH + top) / 2, 0),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader: FRAGMENT, side: DoubleSide }),
  );
  let painted = -1;
  return ({ show, nowMs, calm }, land, revision) => {
    if (painted !== revision) {
      paintBlackboard(pen, land, { wing, top });
      texture.needsUpdate = true;
      painted = revision;
    }
    uniforms.beat.value = calm ? 0 : Math.floor(nowMs / BEAT_MS) % 3;
    show(mesh);
  };
}
