import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { useSize } from '../ui/use-size.ts';
import css from './playtest.module.css';
import type { ReadingProps } from './sheet/medium.ts';

const LINE_HEIGHT = 29;
const LINES_PER_PAGE = 9;
const PAGE_HEIGHT = LINE_HEIGHT * LINES_PER_PAGE;

/** A long text, a page at a time, as a table's sheet cannot scroll. */
export function PagedText({ text, say, onward, children }: ReadingProps): JSX.Element {
  const [whole, [, height]] = useSize<HTMLDivElement>();
  const [turnedTo, turnTo] = useState(0);
  const pages = Math.max(1, Math.ceil(height / PAGE_HEIGHT));
  const page = Math.min(turnedTo, pages - 1);
  return (
    <>
      <div class={css.page} style={{ height: `${PAGE_HEIGHT}px`, lineHeight: `${LINE_HEIGHT}px` }}>
        <div ref={whole} style={{ translate: `0 ${-page * PAGE_HEIGHT}px` }}>
          {text.trim()}
        </div>
      </div>
      <footer>
        {children}
        <span class={css.pageNumber}>{pages > 1 && `${page + 1} / ${pages}`}</span>
        {pages > 1 && (
          <Button icon="back" label={say.previousPage} disabled={page === 0} onPress={() => turnTo(page - 1)} />
        )}
        {page === pages - 1 ? (
          onward
        ) : (
          <Button key={page} look="primary" onPress={() => turnTo(page + 1)}>
            {say.readOn}
          </Button>
        )}
      </footer>
    </>
  );
}
