// A camera that adjusts itself would brighten and darken the whole table whenever a hand comes into view.

export type Control = 'exposure' | 'gain' | 'whiteBalance';

/** A webcam's automatic exposure has found its level after this long. */
const SETTLE_MS = 2000;

/** These come from the Image Capture standard, which TypeScript's own types leave out. */
const MODES = [
  ['exposure', 'exposureMode', 'exposureTime'],
  ['whiteBalance', 'whiteBalanceMode', 'colorTemperature'],
] as const;
type Mode = (typeof MODES)[number][1];
type Level = (typeof MODES)[number][2] | 'iso';
type Capabilities = Partial<Record<Mode, string[]> & Record<Level, object>>;
type Settings = Partial<Record<Mode, string> & Record<Level, number>>;

/** Lets the camera adjust itself, and then holds what it allows to be held. Gives the controls that are now locked. */
export async function lockControls(track: MediaStreamTrack): Promise<Control[]> {
  const capabilities = track.getCapabilities() as Capabilities;
  const settings = (): Settings => track.getSettings() as Settings;
  // A device may offer a control and still refuse it. Each is set on its own, so that the others do not fail with it.
  const apply = (wanted: Settings): Promise<boolean> =>
    track.applyConstraints({ advanced: [wanted as MediaTrackConstraintSet] }).then(
      () => true,
      () => false,
    );

  const lockable = MODES.filter(([, mode]) => capabilities[mode]?.includes('manual'));
  if (lockable.length === 0) return [];
  // A camera stays locked from its last use, which may have been in another light.
  for (const [, mode] of lockable) await apply({ [mode]: 'continuous' });
  await new Promise((settled) => setTimeout(settled, SETTLE_MS));
  const locked: Control[] = [];
  for (const [control, mode, level] of lockable) {
    // Setting the mode also brings the settings up to date. On Windows the mode holds only once its level is set too.
    await apply({ [mode]: 'manual' });
    if (capabilities[level]) await apply({ [mode]: 'manual', [level]: settings()[level] });
    if (settings()[mode] === 'manual') locked.push(control);
  }
  // Gain has no mode of its own. Where it can be set at all, it is set as a film speed.
  const { iso } = settings();
  if (capabilities.iso && iso && (await apply({ iso }))) locked.push('gain');
  return locked;
}
