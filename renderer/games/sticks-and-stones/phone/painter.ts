// Paints what the table's view paints, on a plain canvas and through a projection.
import { add, FULL_TURN, heading, rotate, sub, type Vec } from '../../../../shared/game-kit/index.ts';
import { type BoxStyle, ICON_BOX, ICON_STROKE, iconPath, type Layer, type Scene } from '../../../game-kit/index.ts';
import { addOutline, type Projection, projectOutline } from './projection.ts';

/** Over a bright picture, everything but water and dust gets a dark edge of this width, in pixels. */
const EDGE = { px: 1.2, colour: '#0c1514' };
/** There, water and dust are this much more opaque instead. */
const UNDER_BOOST = 1.9;
const THINNEST_PX = 1.7;
/** Light that fades outwards is drawn as a plain shape this much fainter. */
const GLOW_ALPHA = 0.7;
const CORNERS: Vec[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** Shapes of one look, which are drawn in one call. A width of 0 fills them. */
interface Run {
  path: Path2D;
  colour: string;
  alpha: number;
  widthPx: number;
}

export interface CanvasPainter {
  paint: Omit<Scene['paint'], 'brick'>;
  /** Draws all that was painted. */
  flush(pen: CanvasRenderingContext2D, hasEdges: boolean): void;
}

/** Makes the painter of one frame. */
export function createPainter(projection: Projection): CanvasPainter {
  const { toScreen, zoomAt, clearance } = projection;
  const [under, icons, over]: [Run[], Run[], Run[]] = [[], [], []];
  // Widths are rounded to quarters of a pixel, so that neighbouring lines share a run.
  const widthAt = (at: Vec, width: number): number => Math.max(THINNEST_PX, Math.round(4 * width * zoomAt(at)) / 4);

  function pathIn(runs: Run[], colour: string, { alpha: given = 1, glow = 0 }: BoxStyle, widthPx: number): Path2D {
    const alpha = glow > 0 ? given * GLOW_ALPHA : given;
    const last = runs.at(-1);
    if (last?.colour === colour && last.alpha === alpha && last.widthPx === widthPx) return last.path;
    const path = new Path2D();
    runs.push({ path, colour, alpha, widthPx });
    return path;
  }

  const layer = (runs: Run[]): Layer => ({
    box(at, [width, height], colour, style = {}) {
      const corners = CORNERS.map(([x, y]) => add(at, rotate([x * width, y * height], style.angle ?? 0)));
      const path = pathIn(runs, colour, style, style.stroke ? widthAt(at, style.stroke) : 0);
      addOutline(path, projectOutline(projection, corners));
    },
    disc(at, radius, colour, style = {}) {
      if (clearance(at) <= 0) return;
      const path = pathIn(runs, colour, style, style.stroke ? widthAt(at, style.stroke) : 0);
      const [[x, y], radiusPx] = [toScreen(at), radius * zoomAt(at)];
      path.moveTo(x + radiusPx, y);
      path.arc(x, y, radiusPx, 0, FULL_TURN);
    },
    line(from, to, width, colour, style = {}) {
      if (clearance(from) <= 0 || clearance(to) <= 0) return;
      const path = pathIn(runs, colour, style, widthAt(from, width));
      path.moveTo(...toScreen(from));
      path.lineTo(...toScreen(to));
    },
  });

  const icon: Scene['paint']['icon'] = (name, at, size, angle, colour, alpha = 1) => {
    if (clearance(at) <= 0) return;
    const px = toScreen(at);
    const turn = heading(sub(toScreen(add(at, rotate([1, 0], angle))), px));
    const placed = new DOMMatrix()
      .translate(...px)
      .rotate((360 * turn) / FULL_TURN)
      .scale((size * zoomAt(at)) / ICON_BOX)
      .translate(-ICON_BOX / 2, -ICON_BOX / 2);
    pathIn(icons, colour, { alpha }, widthAt(at, (ICON_STROKE * size) / ICON_BOX)).addPath(
      new Path2D(iconPath(name)),
      placed,
    );
  };

  return {
    paint: { under: layer(under), over: layer(over), icon },
    flush(pen, hasEdges) {
      function draw({ path, colour, alpha, widthPx }: Run): void {
        Object.assign(pen, { fillStyle: colour, strokeStyle: colour, globalAlpha: alpha, lineWidth: widthPx });
        if (widthPx > 0) pen.stroke(path);
        else pen.fill(path);
      }
      const upper = [...icons, ...over];
      for (const run of under) draw(hasEdges ? { ...run, alpha: Math.min(1, run.alpha * UNDER_BOOST) } : run);
      if (hasEdges) for (const run of upper) draw({ ...run, colour: EDGE.colour, widthPx: run.widthPx + 2 * EDGE.px });
      for (const run of upper) draw(run);
      pen.globalAlpha = 1;
    },
  };
}
