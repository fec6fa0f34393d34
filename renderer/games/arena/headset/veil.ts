import { BackSide, Color, LinearSRGBColorSpace, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';
import { directionOf, type Pose3 } from '../../../../shared/games/arena/space.ts';

const VERTEX = /* glsl */ `
  varying vec3 way;
  void main() {
    way = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform vec3 tint, gaze;
  uniform float strength;
  varying vec3 way;
  void main() {
    gl_FragColor = vec4(tint, strength * (1.0 - smoothstep(0.6, 0.88, dot(normalize(way), gaze))));
  }`;

/** A colour round the edge of the view, which leaves its middle clear. */
export interface Veil {
  mesh: Mesh;
  show(head: Pose3, colour: string, strength: number): void;
}

export function createVeil(): Veil {
  const uniforms = { tint: { value: new Color() }, gaze: { value: new Vector3() }, strength: { value: 0 } };
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms,
    side: BackSide,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const mesh = Object.assign(new Mesh(new SphereGeometry(1, 12, 8), material), { renderOrder: 10 });
  return {
    mesh,
    show(head, colour, strength) {
      mesh.visible = strength > 0.01;
      mesh.position.set(...head.at);
      uniforms.gaze.value.set(...directionOf(head));
      uniforms.tint.value.setStyle(colour, LinearSRGBColorSpace);
      uniforms.strength.value = strength;
    },
  };
}
