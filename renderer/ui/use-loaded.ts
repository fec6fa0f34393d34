import { useEffect, useState } from 'preact/hooks';

/**
 * What `load` gives, or undefined until it has. A failure is thrown, so that the page offers to load itself again:
 * a browser does not fetch a module a second time.
 */
export function useLoaded<Loaded>(load: () => Promise<Loaded> | undefined): Loaded | undefined {
  const [result, setResult] = useState<{ loaded: Loaded } | { error: unknown }>();
  useEffect(() => {
    load()?.then(
      (loaded) => setResult({ loaded }),
      (error) => setResult({ error }),
    );
  }, []);
  if (result && 'error' in result) throw result.error;
  return result?.loaded;
}
