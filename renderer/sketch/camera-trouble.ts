export type CameraTrouble = 'no-camera' | 'camera-refused' | 'camera-busy';

const TROUBLES: Record<string, CameraTrouble> = { NotAllowedError: 'camera-refused', NotFoundError: 'no-camera' };

/** What an error of `getUserMedia` means to a visitor. */
export const troubleOf = (error: unknown): CameraTrouble => TROUBLES[(error as Error).name] ?? 'camera-busy';
