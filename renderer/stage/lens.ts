import { Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import { type Area, fromSheet, type Seating, sheetAngle, sheetZoom } from '../../shared/game-kit/sheet.ts';
import type { Vec } from '../../shared/geometry.ts';

/** Makes a camera's picture fall on a pad of the sheet, turned as the sheet is and then by `angle`. */
export function aimAtPad(camera: PerspectiveCamera, table: Seating, { at, size }: Area, angle = 0): void {
  const [x, y] = fromSheet(table, at);
  const zoom = sheetZoom(table) / 2;
  const toTable = new Matrix4()
    .makeTranslation(-1, 1, 0)
    .scale(new Vector3(2 / table.sizeMm[0], -2 / table.sizeMm[1], 1))
    .multiply(new Matrix4().makeTranslation(x, y, 0))
    .multiply(new Matrix4().makeRotationZ(sheetAngle(table) + angle))
    .scale(new Vector3(size[0] * zoom, -size[1] * zoom, 1));
  camera.aspect = size[0] / size[1];
  camera.updateProjectionMatrix();
  camera.projectionMatrix.premultiply(toTable);
  camera.updateMatrixWorld();
}

/** Where on the table a camera shows a point, in mm. */
export function seenAt(camera: PerspectiveCamera, { sizeMm }: Seating, point: readonly [number, number, number]): Vec {
  const { x, y } = new Vector3(...point).project(camera);
  return [((x + 1) / 2) * sizeMm[0], ((1 - y) / 2) * sizeMm[1]];
}
