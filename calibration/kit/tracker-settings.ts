import {
  CCV_SETTINGS,
  type CcvSetting,
  reactivisionSettings,
  scaledPx,
  TRIED_CUBE_MM,
} from '../../shared/doctor/tracker-settings.ts';
import type { Measures } from './measures.ts';

const CAMERA = 'Sizes are in pixels, for a camera that sees 1000 mm across 640 pixels.';

const ccv = (name: CcvSetting): string => `<${name}>${CCV_SETTINGS[name]}</${name}>`;

export const reactivisionXml = ({ cubeMm }: Measures): string => `<?xml version="1.0" encoding="ISO-8859-1" ?>
<reactivision>
  <!-- For reacTIVision 1.6, one steady light and ${cubeMm} mm cubes. Start it with: reacTIVision -c THIS_FILE
       Build 1.6 from its source: the newest tagged release, 1.5.1, has no blobs and sees no token.
       ${CAMERA}
       If yours has twice the pixels per mm, double min_size, max_size and the threshold's size.
       Seen to work on rendered camera images of ${TRIED_CUBE_MM} mm cubes; for other cubes the sizes are scaled. -->
  <camera config="default"/>
  <tuio type="udp" host="127.0.0.1" port="3333"/>
  <!-- Without max_fid no marker is reported. Markers were read with a threshold size of 6. -->
  <fiducial amoeba="default" max_fid="299"/>
  ${reactivisionSettings(cubeMm).finger}
  ${reactivisionSettings(cubeMm).blob}
  <!-- The blob filter sends piles of phantoms. -->
  ${reactivisionSettings(cubeMm).filter}
  <threshold type="tb" gradient="32" size="${scaledPx(16, cubeMm)}"/>
  <image display="dest" fullscreen="false" equalize="false"/>
</reactivision>
`;

export const ccvXml = ({ cubeMm }: Measures): string => `<?xml version="1.0" encoding="UTF-8"?>
<CONFIG>
  <!-- For Community Core Vision 1.5 and ${cubeMm} mm cubes. With CCV closed, keep a copy of
       data/xml/app_settings.xml and put this in its place. Start CCV with the table empty.
       ${CAMERA}
       Written from CCV's source code, and not run. Set THRESHOLD with its slider until only cubes and fingers show. -->
  <!-- If a camera already works, take these two from your own file. Without them CCV plays a video. -->
  <SOURCE>MULTIPLEXER</SOURCE>
  <MULTIPLEXER>
    <WIDTH>640</WIDTH>
    <HEIGHT>480</HEIGHT>
    <FRAMERATE>60</FRAMERATE>
    <CAMERATYPES>
      <PS3>0</PS3>
      <CMU>0</CMU>
      <FFMV>0</FFMV>
      <DIRECTSHOW>1</DIRECTSHOW>
    </CAMERATYPES>
  </MULTIPLEXER>
  <BOOLEAN>
    ${ccv('TRACKFINGERS')}
    <!-- Template objects share the fingers' list and never leave it. -->
    <TRACKOBJECTS>0</TRACKOBJECTS>
    <TRACKFIDUCIALS>0</TRACKFIDUCIALS>
    <!-- 1 for a table that looks for shadows. -->
    <TRACKDARK>0</TRACKDARK>
    <!-- A background that keeps learning swallows resting tokens. -->
    <DYNAMICBG>0</DYNAMICBG>
    <SMOOTH>1</SMOOTH>
    <HIGHPASS>1</HIGHPASS>
    <AMPLIFY>1</AMPLIFY>
    ${ccv('TUIO')}
    ${ccv('OSCMODE')}
    <TCPMODE>0</TCPMODE>
    <BINMODE>0</BINMODE>
    ${ccv('HEIGHTWIDTH')}
  </BOOLEAN>
  <INT>
    <THRESHOLD>189</THRESHOLD>
    <MINBLOBSIZE>${Math.min(10, scaledPx(22, cubeMm))}</MINBLOBSIZE>
    <MAXBLOBSIZE>807</MAXBLOBSIZE>
    <!-- Smoothing each blob's path bends a moving token. -->
    <MINMOVEMENT>0</MINMOVEMENT>
    <!-- A wide blur merges neighbouring cubes. -->
    <SMOOTH>1</SMOOTH>
    <HIGHPASSBLUR>${scaledPx(29, cubeMm)}</HIGHPASSBLUR>
    <HIGHPASSNOISE>2</HIGHPASSNOISE>
    <HIGHPASSAMP>190</HIGHPASSAMP>
  </INT>
  <NETWORK>
    <LOCALHOST>127.0.0.1</LOCALHOST>
    ${ccv('TUIOPORT_OUT')}
    <!-- Sends blobs with their areas. -->
    <VERSION>1</VERSION>
  </NETWORK>
</CONFIG>
`;
