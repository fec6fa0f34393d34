/** Ways to break the real page from outside. */
export const FAULTS = {
  'the worker hangs': (page) => page.workers()[0].evaluate('void setTimeout(() => { for (;;); })'),
  'the worker throws': (page) => page.workers()[0].evaluate('void setTimeout(() => { throw new Error("planted"); })'),
  'the page throws': (page) => page.evaluate('void setTimeout(() => { throw new Error("planted"); })'),
  'WebGL is lost': (page) =>
    page.evaluate(
      'document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()',
    ),
};
