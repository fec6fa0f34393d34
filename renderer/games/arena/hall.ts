import { BackSide, BoxGeometry, Color, LinearSRGBColorSpace, Mesh, ShaderMaterial } from 'three';
import { EDGES } from '../../../shared/games/arena/edges.ts';
import { CEILING, HALF } from '../../../shared/games/arena/space.ts';

const VERTEX = /* glsl */ `
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    outwards = normal;
    at = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 walls[4];
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    vec3 wall = outwards.z > 0.5 ? walls[0] : outwards.x < -0.5 ? walls[1] : outwards.z < -0.5 ? walls[2] : walls[3];
    float isWall = 1.0 - abs(outwards.y);
    vec3 tint = mix(vec3(0.3, 0.42, 1.0), wall, isWall);
    vec3 lines = (1.0 - abs(outwards)) * (1.0 - min(abs(fract(at + 0.5) - 0.5) / (fwidth(at) * 1.1 + 0.012), 1.0));
    float line = max(lines.x, max(lines.y, lines.z)) * (0.55 - 0.12 * at.y);
    float strip = isWall * (0.5 * exp(-at.y * 2.5) + exp(-abs(at.y - 3.0) * 14.0));
    gl_FragColor = vec4(vec3(0.02, 0.028, 0.08) + tint * (0.05 + line * (1.0 - 0.6 * isWall) + 0.7 * strip), 1.0);
  }`;

type Hall = Mesh<BoxGeometry, ShaderMaterial>;

/** The floor, walls and ceiling are one box, which is seen from inside. */
export const createHall = (): Hall =>
  new Mesh(
    new BoxGeometry(2 * HALF[0], CEILING, 2 * HALF[1]).translate(0, CEILING / 2, 0),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { walls: { value: EDGES.map(() => new Color()) } },
      side: BackSide,
    }),
  );

/** The shader writes its colours as they are, so they are not converted. */
export function paintWalls({ material }: Hall, colours: readonly string[]): void {
  for (const [edge, colour] of colours.entries())
    material.uniforms.walls?.value[edge].setStyle(colour, LinearSRGBColorSpace);
}
