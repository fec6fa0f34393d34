import { BackSide, BoxGeometry, Color, LinearSRGBColorSpace, Mesh, ShaderMaterial, Vector3 } from 'three';
import { EDGES } from '../../../shared/games/arena/edges.ts';
import { CEILING, type Hall } from '../../../shared/games/arena/hall.ts';

const VERTEX = /* glsl */ `
  uniform vec3 size;
  varying vec3 at;
  varying vec3 outwards;
  void main() {
    outwards = normal;
    at = position * size;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.0);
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

type HallMesh = Mesh<BoxGeometry, ShaderMaterial>;

/** The floor, walls and ceiling are one box, which is seen from inside. */
export function createHallMesh(): HallMesh {
  const mesh = new Mesh(
    new BoxGeometry().translate(0, 0.5, 0),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { size: { value: new Vector3() }, walls: { value: EDGES.map(() => new Color()) } },
      side: BackSide,
    }),
  );
  mesh.frustumCulled = false;
  return mesh;
}

/** Sets the hall's size and its walls' colours. The shader writes those as they are, so they are not converted. */
export function fitHallMesh({ material: { uniforms } }: HallMesh, { half }: Hall, colours: readonly string[]): void {
  uniforms.size?.value.set(2 * half[0], CEILING, 2 * half[1]);
  for (const [edge, colour] of colours.entries()) uniforms.walls?.value[edge].setStyle(colour, LinearSRGBColorSpace);
}
