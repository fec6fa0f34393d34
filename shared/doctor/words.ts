import type { Finding } from './findings.ts';

type Words = readonly [problem: string, cure: string];

function wordsFor(finding: Finding): Record<'en' | 'de', Words> {
  return { en: [finding.kind, ''], de: [finding.kind, ''] };
}

/** A cure may have several lines. */
export function explain(finding: Finding, language: 'en' | 'de'): { problem: string; cure: string } {
  const [problem, cure] = wordsFor(finding)[language];
  return { problem, cure };
}
