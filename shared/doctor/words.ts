import { describeFlaw } from '../tuio/flaws.ts';
import { CAMERA_CURES, EXPOSURE_WORDS, TROUBLE_WORDS } from './camera-words.ts';
import type { Finding } from './findings.ts';
import { CCV_SETTINGS, type CcvSetting, reactivisionSettings, TRIED_CUBE_MM } from './tracker-settings.ts';

type Words = readonly [problem: string, ...cure: string[]];

const RTV = reactivisionSettings(TRIED_CUBE_MM);
const BLOBS_ON = `${RTV.blob} ${RTV.finger}`;
const ccv = (...names: CcvSetting[]): string => names.map((name) => `${name} = ${CCV_SETTINGS[name]}`).join(', ');
const CCV_SENDS = ccv('TUIO', 'OSCMODE', 'TRACKFINGERS', 'TUIOPORT_OUT');
const CCV_SIZES = ccv('TRACKFINGERS', 'HEIGHTWIDTH');

/** An address may come from the network, so it must not steer a terminal or fill the screen. */
const shown = (address: string): string => address.replace(/\p{C}/gu, '?').slice(0, 80);

function english(finding: Finding): Words {
  switch (finding.kind) {
    case 'camera':
      return TROUBLE_WORDS[finding.trouble].en;
    case 'too-dark':
    case 'blown-out':
      return EXPOSURE_WORDS[finding.kind].en;
    case 'silence':
      return [
        'Silence: nothing arrives from a tracker.',
        'Start the tracker, lay a token on the table, and check its settings:',
        `reacTIVision 1.6: send UDP to 127.0.0.1, port 3333, and set ${BLOBS_ON}.`,
        `CCV: set ${CCV_SENDS}.`,
        'libTISCH: run calibd beside touchd. Version 1 needs --tuio-port 31409.',
      ];
    case 'port-taken':
      return [
        `Port ${finding.port} is taken by another program.`,
        'Close that program, which may be TUMtris itself, or give the tracker and --tuio-port another port.',
      ];
    case 'not-this-computer':
      return [
        `${shown(finding.address)} is not an address of this computer.`,
        "An input names the table's own address. Set the tracker to send there.",
      ];
    case 'unreachable':
      return [`No tracker answers at ${shown(finding.address)}.`, 'Start the tracker, and check the address and port.'];
    case 'not-tuio':
      return [
        `${shown(finding.address)} answers, but not with TUIO.`,
        "Check the port, and the tracker's output format.",
      ];
    case 'room':
      return [
        "A room's tracker is sending, and nothing is seen on the table.",
        'If the table has a tracker too, lay a token on it and check that it sends.',
      ];
    case 'empty':
      return ['The table looks empty.', 'Lay a token on it. If nothing shows, check the tracker and its threshold.'];
    case 'blobs-off':
      return [
        finding.severity === 'fault'
          ? 'The tracker runs but reports nothing: its blobs seem to be switched off.'
          : 'Only fingers or markers arrive. If a token lies there, blobs are switched off.',
        `reacTIVision 1.6: set ${BLOBS_ON}. Version 1.5 has no blobs.`,
        `CCV: set ${CCV_SIZES}.`,
      ];
    case 'no-sizes':
      return [
        'Tokens arrive as fingers, without a size: blobs are switched off.',
        `reacTIVision 1.6: set ${BLOBS_ON}. Version 1.5 has no blobs.`,
        `CCV: set ${CCV_SIZES}.`,
      ];
    case 'blob-filter':
      return [
        "Phantom blobs pile up, many off the table. reacTIVision's blob filter does this.",
        `Close reacTIVision, set ${RTV.filter} in reacTIVision.xml, and start it again.`,
      ];
    case 'blinded':
      return [
        'The tracker sees something, but its frames are empty. Alternating lights blind reacTIVision like this.',
        'Switch to one steady light, run a tracker for each light, or use CCV or libTISCH.',
      ];
    case 'blob-cap':
      return [
        finding.severity === 'fault'
          ? `The tracker stops at ${finding.count} blobs, and leaves out the rest.`
          : `The blobs stay at ${finding.count}. That is five tokens, or the blob limit of CCV 1.2.`,
        `Seven tokens make 28 blobs. Raise the tracker's limit. CCV 1.2: set ${ccv('MAXNUMBER')} in config.xml. CCV 1.5 has none.`,
      ];
    case 'stuck':
      return [
        `Stuck blobs, which never move and belong to no token: ${finding.count}.`,
        'Clear and wipe the table, and restart the tracker. Mask what remains in the calibration.',
      ];
    case 'flicker':
      return [
        `Blobs flicker: they are lost in ${finding.percent}% of the frames.`,
        "Lower the tracker's threshold and smallest blob size, and even out the light. Round feet may help.",
      ];
    case 'sunlight':
      return [
        'Stray blobs come and go in swarms, as under sunlight.',
        "Shade the table from the sun and from hot lamps, or raise the tracker's threshold.",
      ];
    case 'wrong-lights':
      return [
        finding.seen === 'steady'
          ? 'The light is steady, but the profile expects alternating lights.'
          : 'The lights alternate, but the profile expects a steady light.',
        `Save a new calibration, or start with --lights ${finding.seen}.`,
      ];
    case 'unknown-profile':
      return [
        `The tracker sends ${shown(finding.address)}, a profile that TUMtris does not read.`,
        'Set it to send 2Dblb, 2Dcur or TUIO 2.0.',
      ];
    case 'damaged':
      return [
        `Packets that cannot be read: ${finding.count}. ${describeFlaw(finding.flaw, 'en')}`,
        'Check that the tracker sends TUIO, and that nothing else uses its port.',
      ];
    case 'pixels':
      return [
        'Positions arrive in pixels or another unit, not from 0 to 1, so everything lies off the table.',
        "Set the tracker to send normalised positions: x divided by the picture's width, and y by its height.",
      ];
    case 'overloaded':
      return [
        'Too many blobs or senders: some were dropped.',
        "Raise the tracker's threshold, and stop other senders.",
      ];
    case 'dropouts':
      return [
        `Dropouts: ${finding.percent}% of the frames never arrive.`,
        "Close other programs, and check the camera's cable. Use no wireless network.",
      ];
    case 'slow':
      return [
        `Only ${finding.rateHz} frames a second arrive, so tokens will lag.`,
        'Give the camera a shorter exposure or a smaller picture. Aim for 60.',
      ];
  }
}

function german(finding: Finding): Words {
  switch (finding.kind) {
    case 'camera':
      return TROUBLE_WORDS[finding.trouble].de;
    case 'too-dark':
    case 'blown-out':
      return EXPOSURE_WORDS[finding.kind].de;
    case 'silence':
      return [
        'Stille: Von keinem Tracker kommt etwas an.',
        'Tracker starten, einen Spielstein auflegen und die Einstellungen prüfen:',
        `reacTIVision 1.6: UDP an 127.0.0.1, Port 3333 senden und ${BLOBS_ON} setzen.`,
        `CCV: ${CCV_SENDS} setzen.`,
        'libTISCH: calibd neben touchd starten. Version 1 braucht --tuio-port 31409.',
      ];
    case 'port-taken':
      return [
        `Port ${finding.port} ist von einem anderen Programm belegt.`,
        'Das Programm beenden (vielleicht TUMtris selbst) oder im Tracker und mit --tuio-port einen anderen Port wählen.',
      ];
    case 'not-this-computer':
      return [
        `${shown(finding.address)} ist keine Adresse dieses Rechners.`,
        'Ein Eingang nennt die Adresse des Tisches. Der Tracker muss dorthin senden.',
      ];
    case 'unreachable':
      return [`Unter ${shown(finding.address)} antwortet kein Tracker.`, 'Tracker starten, Adresse und Port prüfen.'];
    case 'not-tuio':
      return [
        `${shown(finding.address)} antwortet, aber nicht mit TUIO.`,
        'Port und Ausgabeformat des Trackers prüfen.',
      ];
    case 'room':
      return [
        'Ein Raum-Tracker sendet, auf dem Tisch ist nichts zu sehen.',
        'Hat auch der Tisch einen Tracker, einen Spielstein auflegen und prüfen, ob er sendet.',
      ];
    case 'empty':
      return [
        'Der Tisch scheint leer.',
        'Einen Spielstein auflegen. Erscheint nichts, Tracker und Schwellwert prüfen.',
      ];
    case 'blobs-off':
      return [
        finding.severity === 'fault'
          ? 'Der Tracker läuft, meldet aber nichts: Blobs sind wohl abgeschaltet.'
          : 'Es kommen nur Finger oder Marker an. Liegt ein Spielstein auf, sind Blobs abgeschaltet.',
        `reacTIVision 1.6: ${BLOBS_ON} setzen. Version 1.5 kennt keine Blobs.`,
        `CCV: ${CCV_SIZES} setzen.`,
      ];
    case 'no-sizes':
      return [
        'Spielsteine kommen als Finger an, ohne Größe: Blobs sind abgeschaltet.',
        `reacTIVision 1.6: ${BLOBS_ON} setzen. Version 1.5 kennt keine Blobs.`,
        `CCV: ${CCV_SIZES} setzen.`,
      ];
    case 'blob-filter':
      return [
        'Phantom-Blobs häufen sich, viele außerhalb des Tisches. Das macht der Blob-Filter von reacTIVision.',
        `reacTIVision beenden, in reacTIVision.xml ${RTV.filter} setzen und neu starten.`,
      ];
    case 'blinded':
      return [
        'Der Tracker sieht etwas, sendet aber leere Bilder. So blendet Wechsellicht reacTIVision.',
        'Auf Dauerlicht umstellen, je Licht einen Tracker betreiben oder CCV oder libTISCH verwenden.',
      ];
    case 'blob-cap':
      return [
        finding.severity === 'fault'
          ? `Der Tracker meldet höchstens ${finding.count} Blobs und lässt den Rest weg.`
          : `Es bleibt bei ${finding.count} Blobs. Das sind fünf Spielsteine oder die Obergrenze von CCV 1.2.`,
        `Sieben Spielsteine ergeben 28 Blobs. Die Grenze im Tracker erhöhen. CCV 1.2: in config.xml ${ccv('MAXNUMBER')} setzen. CCV 1.5 hat keine.`,
      ];
    case 'stuck':
      return [
        `Hängende Blobs, die sich nie bewegen und zu keinem Spielstein gehören: ${finding.count}.`,
        'Tisch abräumen und abwischen, Tracker neu starten. Was bleibt, beim Kalibrieren ausblenden.',
      ];
    case 'flicker':
      return [
        `Blobs flackern: Sie fehlen in ${finding.percent} % der Bilder.`,
        'Schwellwert und Mindestgröße im Tracker senken, gleichmäßiger ausleuchten. Runde Füße können helfen.',
      ];
    case 'sunlight':
      return [
        'Schwärme von Blobs kommen und gehen, wie bei Sonnenlicht.',
        'Den Tisch vor Sonne und heißen Lampen schützen oder den Schwellwert im Tracker erhöhen.',
      ];
    case 'wrong-lights':
      return [
        finding.seen === 'steady'
          ? 'Der Tisch hat Dauerlicht, das Profil erwartet aber Wechsellicht.'
          : 'Der Tisch hat Wechsellicht, das Profil erwartet aber Dauerlicht.',
        `Eine neue Kalibrierung speichern oder mit --lights ${finding.seen} starten.`,
      ];
    case 'unknown-profile':
      return [
        `Der Tracker sendet ${shown(finding.address)}. Dieses Profil liest TUMtris nicht.`,
        'Ihn auf 2Dblb, 2Dcur oder TUIO 2.0 umstellen.',
      ];
    case 'damaged':
      return [
        `Nicht lesbare Pakete: ${finding.count}. ${describeFlaw(finding.flaw, 'de')}`,
        'Prüfen, ob der Tracker TUIO sendet und sonst nichts seinen Port nutzt.',
      ];
    case 'pixels':
      return [
        'Positionen kommen in Pixeln oder einer anderen Einheit an, nicht von 0 bis 1. So liegt alles neben dem Tisch.',
        'Den Tracker auf normierte Positionen umstellen: x geteilt durch die Bildbreite, y durch die Bildhöhe.',
      ];
    case 'overloaded':
      return [
        'Zu viele Blobs oder Sender: Einige wurden verworfen.',
        'Schwellwert im Tracker erhöhen, andere Sender beenden.',
      ];
    case 'dropouts':
      return [
        `Aussetzer: ${finding.percent} % der Bilder kommen nie an.`,
        'Andere Programme beenden und das Kamerakabel prüfen. Kein WLAN verwenden.',
      ];
    case 'slow':
      return [
        `Nur ${finding.rateHz} Bilder pro Sekunde kommen an, Spielsteine hinken nach.`,
        'Die Kamera kürzer belichten oder ihr Bild verkleinern. Ziel sind 60.',
      ];
  }
}

/** A cure may have several lines. */
export function explain(finding: Finding, language: 'en' | 'de'): { problem: string; cure: string } {
  const [problem, ...cure] = language === 'de' ? german(finding) : english(finding);
  const cameraCure = finding.isOfCamera && CAMERA_CURES[finding.kind]?.[language];
  return { problem, cure: cameraCure ?? cure.join('\n') };
}
