import { type Object3D, PerspectiveCamera, type Texture, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Pose3 } from '../../../../shared/games/arena/space.ts';
import { turnOf } from '../poses.ts';

const ASPECT = 4 / 3;
/** The picture has this share of the eyes' rows of pixels, which is a little more than it covers of them. */
const SHARPNESS = 0.2;
/** The vertical field of view, in degrees. It is wide, as rivals in a real room are near. */
const FOV = 50;

/** The gun radar: the weapon's own view, drawn once a frame for both eyes. */
export interface Radar {
  picture: Texture;
  render(world: Object3D, wand: Pose3): void;
}

export function createRadar(renderer: WebGLRenderer): Radar {
  const target = new WebGLRenderTarget();
  const camera = new PerspectiveCamera(FOV, ASPECT, 0.1, 40);
  return {
    picture: target.texture,
    render(world, wand) {
      const rows = Math.ceil(SHARPNESS * renderer.domElement.height);
      target.setSize(Math.round(ASPECT * rows), rows);
      camera.position.set(...wand.at);
      // The picture stays upright however the weapon is held, also upside down over the shoulder.
      camera.quaternion.copy(turnOf({ ...wand, roll: 0 }));
      const eyes = renderer.getRenderTarget();
      // While XR is enabled, three draws with the headset's cameras whichever camera it is given.
      renderer.xr.enabled = false;
      renderer.setRenderTarget(target);
      renderer.render(world, camera);
      renderer.setRenderTarget(eyes);
      renderer.xr.enabled = true;
    },
  };
}
