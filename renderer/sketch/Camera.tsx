import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../shared/game-kit/drawing.ts';
import type { Picture } from '../../shared/sketch/sketch.ts';
import { playEffect } from '../audio/sound.ts';
import { classes } from '../ui/classes.ts';
import { Button, Icon } from '../ui/controls.tsx';
import panels from '../ui/panel.module.css';
import { MarkerSheet } from './MarkerSheet.tsx';
import css from './sketch.module.css';
import { say } from './text.ts';
import { useVision, type Vision } from './vision.ts';
import { useWebcam } from './webcam.ts';

/** From this coverage on, no further shot is asked for. */
const WHOLE = 0.97;

function Mosaic({ picture: { width, height, data } }: { picture: Picture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [data, width, height]);
  return <canvas ref={canvas} width={width} height={height} />;
}

function adviceFor({ progress, isBusy }: Vision): string {
  if (isBusy) return say().working;
  if (!progress) return say().begin;
  return progress.coverage < WHOLE ? say().more : say().whole;
}

interface CameraProps {
  onDone(drawing: Drawing): void;
  onBack(): void;
}

/** Takes over the lobby's panel to photograph a drawing. */
export function Camera({ onDone, onBack }: CameraProps): JSX.Element {
  const webcam = useWebcam();
  const vision = useVision(onDone);
  const video = useRef<HTMLVideoElement>(null);
  const [playing, setPlaying] = useState<MediaStream>();
  const { progress, isBusy } = vision;
  const trouble = webcam.trouble ?? vision.trouble;
  const coverage = progress?.coverage ?? 0;
  const isLive = webcam.stream !== undefined && playing === webcam.stream;

  useEffect(() => {
    if (video.current) video.current.srcObject = webcam.stream ?? null;
  }, [webcam.stream]);
  useEffect(() => {
    if (vision.trouble) playEffect('refuse');
  }, [vision.trouble]);
  useEffect(() => {
    if (progress) playEffect('snap');
  }, [progress]);

  return (
    <div class={css.camera}>
      <h2>{say().title}</h2>
      <div class={css.viewfinder}>
        <Icon name="camera" />
        <video ref={video} autoplay muted onPlaying={() => setPlaying(webcam.stream)} />
        {webcam.count > 1 && <Button icon="again" label={say().otherCamera} onPress={webcam.next} />}
      </div>
      <div class={css.gathered}>
        <div class={css.mosaic}>{progress?.preview ? <Mosaic picture={progress.preview} /> : <MarkerSheet />}</div>
        <label>
          {say().coverage} <b>{Math.round(coverage * 100)} %</b>
          <meter value={coverage} />
        </label>
        <Button icon="erase" disabled={!progress} onPress={vision.restart}>
          {say().again}
        </Button>
      </div>
      <p role="status" class={trouble ? css.trouble : ''}>
        {trouble ? say().troubles[trouble] : adviceFor(vision)}
      </p>
      <div class={classes(panels.row, css.actions)}>
        <Button icon="back" escape onPress={onBack}>
          {say().back}
        </Button>
        <Button
          class={css.shutter}
          look={coverage < WHOLE ? 'primary' : undefined}
          disabled={!isLive || isBusy}
          onPress={() => video.current && vision.shoot(video.current)}
        >
          <Icon name="camera" />
          {say().shoot}
        </Button>
        <Button
          look={coverage < WHOLE ? undefined : 'primary'}
          icon="check"
          disabled={!progress || isBusy}
          onPress={vision.finish}
        >
          {say().done}
        </Button>
      </div>
      <small>
        {say().private}
        <br />
        {say().forStaff}
      </small>
    </div>
  );
}
