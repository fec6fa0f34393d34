// The three views of the table's camera: its picture, the difference from the bare table, and the classed blobs.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Preview } from '../../renderer/camera/messages.ts';
import { words } from '../../renderer/theme/words.ts';
import type { Vec } from '../../shared/geometry.ts';
import type { Grey } from '../../shared/sketch/picture.ts';
import type { RawPoint } from '../../shared/tracking/raw.ts';
import { distinctPoints } from '../solvers/sightings.ts';
import css from './camera.module.css';
import { now } from './state.ts';
import wizard from './wizard.module.css';

const say = words(
  {
    picture: 'Picture',
    difference: 'Difference',
    blobs: 'Blobs',
    below: 'too faint',
    above: 'strong enough',
    classes: { finger: 'Fingers', cube: 'Cubes', object: 'Objects', marker: 'Markers' },
  },
  {
    picture: 'Bild',
    difference: 'Differenz',
    blobs: 'Flecken',
    below: 'zu schwach',
    above: 'stark genug',
    classes: { finger: 'Finger', cube: 'Würfel', object: 'Objekte', marker: 'Marker' },
  },
);

const CLASSES = ['finger', 'cube', 'object', 'marker'] as const;
/** The views have these proportions until the first picture comes. */
const USUAL_PX: Vec = [640, 480];
/** A blob is drawn at least this large, in shares of the picture's width, so that a fingertip can be made out. */
const LEAST_BLOB = 0.025;
const MARKER_SIDE = 0.07;

type Rgb = readonly [number, number, number];

/** Gives the colour of each grey level, as the four bytes of a canvas's pixel. */
const paletteOf = (colourOf: (grey: number) => Rgb): Uint32Array =>
  new Uint32Array(
    Uint8ClampedArray.from(Array.from({ length: 256 }, (_, grey) => [...colourOf(grey), 255]).flat()).buffer,
  );

const GREYS = paletteOf((grey) => [grey, grey, grey]);

/** What differs by less than the contrast threshold is blue, and what differs by more is green to white. */
const differencePalette = (contrast: number): Uint32Array =>
  paletteOf((grey) => {
    const share = grey / contrast;
    const excess = (grey - contrast) / (256 - contrast);
    return share < 1
      ? [4 + 56 * share, 5 + 75 * share, 13 + 207 * share]
      : [46 + 260 * excess, 230 + 40 * excess, 168 + 110 * excess];
  });

function GreyCanvas({ grey, palette }: { grey: Grey; palette: Uint32Array }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(grey.width, grey.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let pixel = 0; pixel < pixels.length; pixel++) pixels[pixel] = palette[grey.data[pixel] as number] as number;
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [grey, palette]);
  return <canvas ref={canvas} width={grey.width} height={grey.height} />;
}

/** A finger is a disc, a cube a square, an object a ring and a marker a frame around its number. */
function Blob({ point, sizePx: [width, height] }: { point: RawPoint; sizePx: Vec }): JSX.Element {
  const { at, angle, area = 0, symbol, seenAs = 'masked' } = point;
  const side =
    seenAs === 'marker' ? MARKER_SIDE * width : Math.max(LEAST_BLOB * width, Math.sqrt(area * width * height));
  const isSquare = seenAs === 'cube' || seenAs === 'marker';
  return (
    <g class={wizard[seenAs]} data-class={seenAs} transform={`translate(${at[0] * width} ${at[1] * height})`}>
      <rect
        x={-side / 2}
        y={-side / 2}
        width={side}
        height={side}
        rx={isSquare ? side / 8 : side}
        transform={seenAs === 'marker' ? `rotate(${(angle * 180) / Math.PI})` : undefined}
      />
      {seenAs === 'marker' && <text font-size={side * 0.6}>{symbol}</text>}
    </g>
  );
}

function View({
  title,
  legend,
  children,
}: {
  title: string;
  legend?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class={css.view} aria-label={title}>
      <div class={css.screen}>
        {children}
        <b>{title}</b>
      </div>
      <figcaption>{legend}</figcaption>
    </figure>
  );
}

interface ViewsProps {
  preview: Preview | undefined;
  contrast: number;
  /** The line under the picture. */
  figures: string;
}

export function CameraViews({ preview, contrast, figures }: ViewsProps): JSX.Element {
  const palette = useMemo(() => differencePalette(contrast), [contrast]);
  const sizePx: Vec = preview ? [preview.picture.width, preview.picture.height] : USUAL_PX;
  const points = distinctPoints(now.value.cameraFrames);
  const counts = CLASSES.map((kind) => {
    const count = points.filter(({ seenAs }) => seenAs === kind).length;
    return (
      <span key={kind} class={wizard[kind]} data-class={kind}>
        {say().classes[kind]} <b>{count}</b>
      </span>
    );
  });
  const strengths = (['below', 'above'] as const).map((side) => (
    <span key={side} class={css[side]}>
      {say()[side]}
    </span>
  ));
  return (
    <div class={css.views}>
      <View title={say().picture} legend={figures}>
        {preview && <GreyCanvas grey={preview.picture} palette={GREYS} />}
      </View>
      <View title={say().difference} legend={strengths}>
        {preview && <GreyCanvas grey={preview.difference} palette={palette} />}
      </View>
      <View title={say().blobs} legend={counts}>
        <svg viewBox={`0 0 ${sizePx.join(' ')}`} aria-hidden="true">
          <rect class={css.sensor} width={sizePx[0]} height={sizePx[1]} />
          {points.map((point) => (
            <Blob key={point.key} point={point} sizePx={sizePx} />
          ))}
        </svg>
      </View>
    </div>
  );
}
