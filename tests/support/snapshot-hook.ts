/**
 * For benchmarks and screenshots: shows each snapshot message to `hook` in the page, before the page's own code has
 * it. The hook may change the message. It cannot use anything from outside itself but `given`.
 */
export function hookSnapshots(page, hook, given = null) {
  return page.evaluate(`{
    globalThis.__name = (f) => f;
    const [parse, hook, given] = [JSON.parse, ${hook}, ${typeof given === 'function' ? given : JSON.stringify(given)}];
    JSON.parse = (...text) => {
      const message = parse(...text);
      if (message?.type === 'snapshot') hook(message, given);
      return message;
    };
  }`);
}
