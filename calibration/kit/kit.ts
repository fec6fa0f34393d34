import { SHAPES } from '../../shared/shapes.ts';
import { cardboardPdf } from './cardboard.ts';
import { chessPiecesPdf } from './chess-pieces.ts';
import { frameSvg, nestedSvg } from './frames.ts';
import { checkMeasures, type Measures } from './measures.ts';
import { signPdf } from './sign.ts';
import { looseMarkersPdf, sketchSheetPdf } from './sketch-paper.ts';
import { ccvXml, reactivisionXml } from './tracker-settings.ts';

export interface KitFile {
  name: string;
  /** One line that tells the maintainer what the file is for. */
  purpose: string;
  content: string | Uint8Array;
}

export async function kitFiles(measures: Measures): Promise<KitFile[]> {
  checkMeasures(measures);
  return [
    { name: 'frames-all.svg', purpose: 'all seven on one sheet: engrave blue, cut red', content: nestedSvg(measures) },
    ...SHAPES.map((shape) => ({
      name: `frame-${shape}.svg`,
      purpose: `the ${shape} alone`,
      content: frameSvg(shape, measures),
    })),
    { name: 'cardboard.pdf', purpose: 'tokens without a laser; print at 100%', content: await cardboardPdf(measures) },
    { name: 'chess-pieces.pdf', purpose: 'markers and labels for Optical Chess', content: await chessPiecesPdf() },
    { name: 'sketch-sheet.pdf', purpose: 'a sheet to draw a landscape on', content: await sketchSheetPdf() },
    { name: 'sketch-markers.pdf', purpose: 'loose markers for a whiteboard', content: await looseMarkersPdf() },
    { name: 'sign.pdf', purpose: 'for visitors: page 1 tokens, 2 fingers only, 3 phones', content: await signPdf() },
    {
      name: 'reacTIVision.xml',
      purpose: 'reacTIVision 1.6; seen to work on rendered images of 30 mm cubes',
      content: reactivisionXml(measures),
    },
    { name: 'app_settings.xml', purpose: 'CCV 1.5; from its source code, not run', content: ccvXml(measures) },
  ];
}
