/** Ways to break a running table from outside. `probes` are those that its host was started with. */
export const FAULTS = {
  'the match hangs': (_, probes) => probes.evaluate('match', 'void setTimeout(() => { for (;;); }, 20)'),
  'the match throws': (_, probes) =>
    probes.evaluate('match', 'void setTimeout(() => { throw new Error("planted"); }, 20)'),
  'the page throws': (page) => page.evaluate('void setTimeout(() => { throw new Error("planted"); })'),
  'WebGL is lost': (page) =>
    page.evaluate(
      'document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()',
    ),
};
