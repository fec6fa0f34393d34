// The blackboard with the land chalked on it. It is painted when the land changes, and trembles in a shader.
import { CanvasTexture, DoubleSide, LinearFilter, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { between, createRandom, DRAWING_SIZE, type Drawing } from '../../../shared/game-kit/index.ts';
import type { Sticks } from '../../../shared/games/sticks-and-stones/state.ts';
import type { Scene } from '../../game-kit/index.ts';
import { BEAT_MS, CHALK, SLATE } from './chalk.ts';

type Field = Pick<Sticks, 'wing' | 'top'>;

const [WIDTH, DEPTH] = DRAWING_SIZE;
const SHARPNESS = 1.5;
const HATCH_GAP = 9;
/** The sun keeps clear of the badge at the field's side. */
const SUN_INSET = 70;
const CLOUD_INSET = 90;
const SUN =
  'M846 78a30 30 0 1 0 .1 0M846 62v-16M892 108h16M800 108h-16M879 75l11-11M813 75l-11-11M879 141l11 11M813 141l-11 11M846 154v16';
const CLOUDS = [
  [-130, 250, 0.8],
  [230, 160, 1],
  [430, 190, 0.7],
  [620, 160, 0.85],
  [1140, 260, 0.9],
  [520, -210, 1.3],
  [450, -560, 1],
  [570, -860, 1.4],
  [430, -1180, 1.1],
  [160, -1440, 1.2],
] as const;
const CLOUD = 'M-60 20c-26 0-24-34 2-32 2-28 44-32 54-8 16-16 48-6 44 14 26-2 28 26 4 26z';

function paint(pen: OffscreenCanvasRenderingContext2D, land: Drawing, { wing, top }: Field): void {
  const random = createRandom(1);
  const draw = (path: Path2D, colour: string, width: number, alpha: number): void => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha }).stroke(path);
  };
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, wing * SHARPNESS, -top * SHARPNESS);
  const height = DEPTH - top;
  Object.assign(pen, { fillStyle: SLATE, globalAlpha: 1, lineCap: 'round', lineJoin: 'round' }).fillRect(
    -wing,
    top,
    WIDTH + 2 * wing,
    height,
  );
  // Faint smears make the slate look as if it had been wiped.
  for (let wipe = 0; wipe < (14 * height) / DEPTH; wipe++)
    draw(
      new Path2D(
        `M${between(random, -100 - wing, WIDTH + wing)} ${between(random, top, DEPTH)}q150 -90 ${between(random, 200, 400)} ${between(random, -60, 60)}`,
      ),
      CHALK,
      90,
      0.013,
    );
  pen.save();
  pen.translate(wing - SUN_INSET, top);
  draw(new Path2D(SUN), '#ffe58a', 3, 0.5);
  pen.restore();
  for (const [x, y, size] of CLOUDS.filter((cloud) => cloud[1] > top + CLOUD_INSET)) {
    const cloud = new Path2D();
    cloud.addPath(new Path2D(CLOUD), new DOMMatrix([size, 0, 0, size, x, y]));
    draw(cloud, CHALK, 2.5, 0.25);
  }
  const outline = new Path2D(land.map((ring) => `M${ring.join('L')}z`).join(''));
  pen.save();
  pen.clip(outline, 'evenodd');
  Object.assign(pen, { fillStyle: '#33362a', globalAlpha: 1 }).fill(outline, 'evenodd');
  for (let x = -height - wing; x < WIDTH + wing; x += HATCH_GAP) {
    const hatch = new Path2D(
      `M${x + between(random, -2, 2)} ${DEPTH}q${height / 2 + between(random, -9, 9)} ${-height / 2} ${height} ${-height}`,
    );
    draw(hatch, '#e8b87a', between(random, 1.2, 2.6), between(random, 0.25, 0.6));
  }
  pen.translate(0, 5);
  draw(outline, '#8fe06a', 13, 0.75);
  pen.restore();
  draw(outline, CHALK, 7, 0.15);
  draw(outline, CHALK, 3.2, 1);
}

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
  const canvas = new OffscreenCanvas((WIDTH + 2 * wing) * SHARPNESS, (DEPTH - top) * SHARPNESS);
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
      paint(pen, land, { wing, top });
      texture.needsUpdate = true;
      painted = revision;
    }
    uniforms.beat.value = calm ? 0 : Math.floor(nowMs / BEAT_MS) % 3;
    show(mesh);
  };
}
