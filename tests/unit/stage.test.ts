import { BoxGeometry, Group, Mesh, ShaderMaterial, Texture, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { pausePlaceOf, seatAngleOf } from '../../renderer/game-kit/screen.ts';
import { createAnimations } from '../../renderer/stage/animations.ts';
import { project, turnTowards } from '../../renderer/stage/viewpoint.ts';
import { createWorlds } from '../../renderer/stage/worlds.ts';
import { poseFromSheet } from '../../shared/game-kit/sheet.ts';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));
const tableOf = (sizeMm, side = 0) => ({ sizeMm, pitchMm: 50, cubeMm: 30, side });

describe('worlds', () => {
  const eye = new Vector3(3, 4, 9);
  const viewpoint = {
    eye: eye.toArray(),
    turn: turnTowards(eye, new Vector3(1, 0, 0)),
    fovDeg: 40,
    range: [1, 50],
    viewport: { at: [200, 300], angle: Math.PI / 2, size: [240, 160] },
  };

  /** Draws a world on a canvas of one pixel to the millimetre, and tells where a point of it fell. */
  function draw(table, point, from) {
    const [width, height] = table.sizeMm;
    const drawn = {};
    const renderer = {
      domElement: { width, height },
      setScissorTest() {},
      setScissor: (...scissor) => Object.assign(drawn, { scissor }),
      render(_world, camera) {
        camera.updateMatrixWorld();
        const { x, y } = new Vector3(...point).project(camera);
        drawn.at = [((x + 1) / 2) * width, ((1 - y) / 2) * height];
      },
    };
    const worlds = createWorlds();
    worlds.show(new Group(), from);
    worlds.render(renderer, (pose) => poseFromSheet(table, pose), table.sizeMm);
    return drawn;
  }

  test("what an eye looks at is in the viewport's middle, and nothing is drawn outside the viewport", () => {
    const { at, scissor } = draw(tableOf([1000, 750]), [1, 0, 0], viewpoint);
    expect(at).toEqual(near([200, 300]));
    expect(scissor).toEqual(near([120, 330, 160, 240]));
  });

  test.each([0, 1, 2, 3])('worlds line up with paint on a tall table, read from side %i', (side) => {
    const table = tableOf([800, 1300], side);
    const onTable = (at) => near(poseFromSheet(table, { at, angle: 0 }).at);
    expect(draw(table, [2, 1, -1], viewpoint).at).toEqual(onTable(project(viewpoint, [2, 1, -1])));
    expect(draw(table, [120, 80, 0]).at).toEqual(onTable([120, 80]));
  });

  test("a world's geometries, materials and textures are freed with its game", () => {
    const [geometry, texture] = [new BoxGeometry(), new Texture()];
    const material = new ShaderMaterial({ uniforms: { picture: { value: texture } } });
    const freed = vi.fn();
    for (const resource of [geometry, texture, material]) resource.addEventListener('dispose', freed);
    const worlds = createWorlds();
    worlds.show(new Group().add(new Mesh(geometry, material)));
    worlds.dispose();
    expect(freed).toHaveBeenCalledTimes(3);
  });
});

test('an animation waits for its delay, runs for its life and is then dropped', () => {
  const animations = createAnimations();
  const progresses = [];
  animations.start(200, (_scene, progress) => progresses.push(progress), 100);
  for (let frame = 0; frame < 5; frame++) animations.draw({ stepMs: 100 });
  expect(progresses).toEqual([0, 0, 0.5]);
});

describe("a screen's places", () => {
  const state = { setup: { table: tableOf([2000, 1500]) } };
  const turned = () => tableOf([2000, 1500], 2);

  test("the pause button lies in the sheet's corner unless the game says otherwise", () => {
    expect(pausePlaceOf({}, state)).toEqual(near([1916, 84]));
    expect(pausePlaceOf({ sheet: turned }, state)).toEqual(near([84, 1416]));
  });

  test("they are in mm, or in the sheet's units for a game on the sheet", () => {
    const screen = { pauseAt: () => [100, 50], seatAngle: (_state, seat) => seat };
    expect(pausePlaceOf(screen, state)).toEqual([100, 50]);
    expect(seatAngleOf(screen, state, 1)).toBe(1);
    expect(pausePlaceOf({ ...screen, sheet: turned }, state)).toEqual(near([1800, 1400]));
    expect(seatAngleOf({ ...screen, sheet: turned }, state, 1)).toBeCloseTo(1 + Math.PI);
  });
});
