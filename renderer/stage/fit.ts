import { computed, signal } from '@preact/signals';
import { add, scale, sub, type Vec } from '../../shared/geometry.ts';
import { controlsFor } from '../../shared/stored/table-controls.ts';
import { host } from '../connection/store.ts';
import { DESIGN_SIDE_MM, designZoom } from './menu-layout.ts';

export const TRAY_WIDTH = 320;

const measure = (): Vec => [window.innerWidth, window.innerHeight];
export const windowPx = signal(measure());
window.addEventListener('resize', () => {
  windowPx.value = measure();
});

/** True while the wizard is open. It takes the whole window, so the tray is hidden and the canvas is not drawn. */
export const isCalibrating = signal(false);

export const hasTray = computed(() => controlsFor(host().status.table).mouse && !isCalibrating.value);

/** How the table, and the tray beside it, lie in the window: as large as fits, undistorted, centred. */
export const fit = computed(() => {
  const [widthMm, heightMm] = host().table.sizeMm;
  const stageMm: Vec = [widthMm + (hasTray.value ? (TRAY_WIDTH * heightMm) / DESIGN_SIDE_MM : 0), heightMm];
  const pxPerMm = Math.min(windowPx.value[0] / stageMm[0], windowPx.value[1] / stageMm[1]);
  const originPx = scale(sub(windowPx.value, scale(stageMm, pxPerMm)), 0.5);
  return {
    stageMm,
    pxPerMm,
    originPx,
    zoom: designZoom(host().table.sizeMm),
    trayZoom: heightMm / DESIGN_SIDE_MM,
  };
});

export const toMm = (px: Vec): Vec => scale(sub(px, fit.value.originPx), 1 / fit.value.pxPerMm);

export const pointerMm = ({ clientX, clientY }: MouseEvent): Vec => toMm([clientX, clientY]);

export const toPx = (mm: Vec): Vec => add(scale(mm, fit.value.pxPerMm), fit.value.originPx);
