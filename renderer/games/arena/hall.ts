import { BackSide, BoxGeometry, Mesh, ShaderMaterial } from 'three';
import { CEILING, HALF } from '../../../shared/games/arena/space.ts';

const VERTEX = /* glsl */ `
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    outwards = normal;
    at = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Each wall has the colour of the seat at that edge, so that a player can tell which way they face.
const FRAGMENT = /* glsl */ `
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    vec3 wall = outwards.z > 0.5 ? vec3(0.25, 0.85, 1.0) : outwards.z < -0.5 ? vec3(1.0, 0.69, 0.23)
      : outwards.x < -0.5 ? vec3(1.0, 0.48, 0.85) : vec3(0.65, 0.96, 0.35);
    float isWall = 1.0 - abs(outwards.y);
    vec3 tint = mix(vec3(0.3, 0.42, 1.0), wall, isWall);
    vec3 lines = (1.0 - abs(outwards)) * (1.0 - min(abs(fract(at + 0.5) - 0.5) / (fwidth(at) * 1.1 + 0.012), 1.0));
    float line = max(lines.x, max(lines.y, lines.z)) * (0.55 - 0.12 * at.y);
    float strip = isWall * (0.5 * exp(-at.y * 2.5) + exp(-abs(at.y - 3.0) * 14.0));
    gl_FragColor = vec4(vec3(0.02, 0.028, 0.08) + tint * (0.05 + line * (1.0 - 0.6 * isWall) + 0.7 * strip), 1.0);
  }`;

/** The floor, walls and ceiling are one box, which is seen from inside. */
export const createHall = (): Mesh<BoxGeometry, ShaderMaterial> =>
  new Mesh(
    new BoxGeometry(2 * HALF[0], CEILING, 2 * HALF[1]).translate(0, CEILING / 2, 0),
    new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, side: BackSide }),
  );
