import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Vec } from '../../shared/geometry.ts';

/** Gives a ref, and the size of its element before any transform. The size is 0 until it has been laid out. */
export function useSize<Measured extends HTMLElement>(): [RefObject<Measured | null>, Vec] {
  const ref = useRef<Measured>(null);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current as Measured;
    function measure(): void {
      setWidth(element.offsetWidth);
      setHeight(element.offsetHeight);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, [width, height]];
}
