// What guests may ask of the host. docs/reference/limits.md states these figures.
import { TokenBucket } from 'limiter';

/** A drawing with the most points fits. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** Deeper values could overflow the stack of whatever copies or checks them. */
export const MAX_NESTING = 16;
export const MAX_TOUCHES = 10;

/** Each burst covers what piles up while the Wi-Fi stalls for a few seconds. */
export const MESSAGES = { perSecond: 240, burst: 1000 };
export const BYTES = { perSecond: 200_000, burst: 1_000_000 };
/** Starting, pausing and leaving games, and going away, each cost the table far more than a move does. */
export const COMMANDS = { perSecond: 2, burst: 30 };
/** Wrong typed codes, of all devices together. */
export const GUESSES = { perSecond: 3 / 60, burst: 10 };

/** On each of the two ports. A browser opens up to six. */
export const MAX_CONNECTIONS = { inAll: 256, perAddress: 48 };
/** Sessions that have not presented a code yet, and how long one may take to do so. */
export const MAX_UNSEATED = { inAll: 64, perAddress: 8, ms: 10_000 };

/** An allowance that starts full. */
export function createAllowance({ perSecond, burst }: typeof MESSAGES): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}

export const isShallow = (value: unknown, levels = MAX_NESTING): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((field) => isShallow(field, levels - 1)));

/** Counts what is open for each address. A call gives the function that ends its count, or nothing past the limit. */
export function createQuota(most: typeof MAX_CONNECTIONS): (address?: string) => (() => void) | undefined {
  const open = new Set<{ address?: string }>();
  return (address) => {
    const ownCount = [...open].filter((other) => other.address === address).length;
    if (open.size >= most.inAll || ownCount >= most.perAddress) return undefined;
    const entry = { address };
    open.add(entry);
    return () => void open.delete(entry);
  };
}
