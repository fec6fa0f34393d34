import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StoredDrawing } from '../../shared/protocol/maintenance.ts';
import { onMessage, tellHost } from '../connection/link.ts';
import { Chalk } from '../sketch/Chalk.tsx';
import { words } from '../theme/words.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { Button } from '../ui/controls.tsx';
import { usePages } from '../ui/Pager.tsx';
import panels from '../ui/panel.module.css';
import { access } from './access.ts';
import css from './maintenance.module.css';
import { WebcamChoice } from './WebcamChoice.tsx';

const say = words(
  {
    about: 'A visitor’s drawing is offered to others only once you approve it.',
    none: 'No drawing is stored.',
    waiting: 'Waiting',
    offered: 'Offered',
    approve: 'Approve',
    rename: 'Rename',
    delete: 'Delete',
  },
  {
    about: 'Andere sehen eine Zeichnung erst, wenn du sie freigibst.',
    none: 'Es ist keine Zeichnung gespeichert.',
    waiting: 'Wartet',
    offered: 'Angeboten',
    approve: 'Freigeben',
    rename: 'Benennen',
    delete: 'Löschen',
  },
);

const DRAWINGS_ON_A_PAGE = 2;

/** `onName` asks for a name, under which the drawing is then offered. */
export function DrawingsTab({ onName }: { onName(drawing: StoredDrawing): void }): JSX.Element {
  const [drawings, setDrawings] = useState<StoredDrawing[]>();
  const [onPage, pager] = usePages(drawings ?? [], DRAWINGS_ON_A_PAGE);
  useEffect(() => {
    tellHost({ type: 'list-drawings' });
    return onMessage((message) => message.type === 'maintenance' && message.drawings && setDrawings(message.drawings));
  }, []);
  return (
    <>
      <p class={panels.pitch}>{drawings?.length === 0 ? say().none : say().about}</p>
      <div class={css.drawings}>
        {onPage.map((drawing) => (
          <figure key={drawing.id}>
            <Chalk drawing={drawing.outlines} />
            <figcaption>
              <b class={drawing.isOffered ? undefined : css.waiting}>
                {drawing.isOffered ? say().offered : say().waiting}
              </b>
              {drawing.name}
            </figcaption>
            <Button icon={drawing.isOffered ? 'pen' : 'check'} onPress={() => onName(drawing)}>
              {drawing.isOffered ? say().rename : say().approve}
            </Button>
            <ConfirmButton icon="cross" onConfirm={() => tellHost({ type: 'delete-drawing', id: drawing.id })}>
              {say().delete}
            </ConfirmButton>
          </figure>
        ))}
      </div>
      {pager}
      <WebcamChoice />
      {access.value.failure && <p class={panels.failure}>{access.value.failure}</p>}
    </>
  );
}
