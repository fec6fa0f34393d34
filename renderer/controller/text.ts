import { words } from '../theme/words.ts';

export const say = words(
  {
    loading: 'Loading the picture…',
    showPicture: 'Show the game here',
    hidePicture: 'Hide the picture',
    arrows: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  },
  {
    loading: 'Das Bild lädt…',
    showPicture: 'Spiel hier zeigen',
    hidePicture: 'Bild ausblenden',
    arrows: { up: 'Hoch', down: 'Runter', left: 'Links', right: 'Rechts' },
  },
);
