// The doctor's words for the table's own camera, in English and German.
import type { Finding } from './findings.ts';
import type { CameraTrouble } from './notices.ts';

type Both = Record<'en' | 'de', readonly [problem: string, cure: string]>;

export const TROUBLE_WORDS: Record<CameraTrouble, Both> = {
  missing: {
    en: ["The table's camera is not plugged in.", 'Plug it in, or choose another in the calibration.'],
    de: ['Die Kamera des Tisches ist nicht angeschlossen.', 'Anschließen oder beim Kalibrieren eine andere wählen.'],
  },
  denied: {
    en: ["TUMtris may not use the table's camera.", 'Allow it in the settings of the browser or the system.'],
    de: ['TUMtris darf die Kamera des Tisches nicht nutzen.', 'Im Browser oder im System erlauben.'],
  },
  busy: {
    en: ["The table's camera does not open.", 'Close any other program that uses it.'],
    de: ['Die Kamera des Tisches lässt sich nicht öffnen.', 'Andere Programme beenden, die sie nutzen.'],
  },
  silent: {
    en: ["The table's camera gives no pictures.", "Check its cable, and that the game's window is open."],
    de: ['Die Kamera des Tisches liefert keine Bilder.', 'Kabel prüfen, und ob das Fenster des Spiels offen ist.'],
  },
};

export const EXPOSURE_WORDS: Record<'too-dark' | 'blown-out', Both> = {
  'too-dark': {
    en: [
      'The picture is too dark, if the table was touched.',
      'Check the infrared lamps and the lens cap, and open the aperture. The camera must have no infrared-blocking filter.',
    ],
    de: [
      'Das Bild ist zu dunkel, falls der Tisch berührt wurde.',
      'Infrarotlampen und Objektivdeckel prüfen, Blende öffnen. Die Kamera darf keinen Infrarot-Sperrfilter haben.',
    ],
  },
  'blown-out': {
    en: [
      'The picture is blown out: much of it is pure white.',
      'Shade the table from daylight, dim the lamps, or shorten the exposure.',
    ],
    de: [
      'Das Bild ist überbelichtet: Vieles ist rein weiß.',
      'Tageslicht abschirmen, Lampen dimmen oder kürzer belichten.',
    ],
  },
};

/** These replace the cures that name a tracker's settings. */
export const CAMERA_CURES: Partial<Record<Finding['kind'], Record<'en' | 'de', string>>> = {
  empty: {
    en: 'Touch it, or lay a token on it. If nothing shows, check the lamps, and lower the contrast in the calibration.',
    de: 'Berühren oder einen Spielstein auflegen. Erscheint nichts, Lampen prüfen und beim Kalibrieren den Kontrast senken.',
  },
  flicker: {
    en: 'Even out the light, or lower the contrast in the calibration. Round feet may help.',
    de: 'Gleichmäßiger ausleuchten oder beim Kalibrieren den Kontrast senken. Runde Füße können helfen.',
  },
  sunlight: {
    en: 'Shade the table from the sun and from hot lamps, or raise the contrast in the calibration.',
    de: 'Den Tisch vor Sonne und heißen Lampen schützen oder beim Kalibrieren den Kontrast erhöhen.',
  },
  overloaded: {
    en: 'Clear the table, and raise the contrast in the calibration.',
    de: 'Den Tisch abräumen und beim Kalibrieren den Kontrast erhöhen.',
  },
  dropouts: {
    en: "Close other programs, and check the camera's cable. Give it a USB port of its own.",
    de: 'Andere Programme beenden, das Kamerakabel prüfen und einen eigenen USB-Anschluss verwenden.',
  },
};
