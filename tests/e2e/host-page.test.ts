import { expect, onTestFinished, test } from 'vitest';
import { openTable } from '../support/table.ts';

test('the page loads within its content security policy, which is enforced', async () => {
  const { page, errors, close } = await openTable();
  onTestFinished(close);
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.violations.push(blockedURI));
  });
  await page.reload();
  await page.getByText('Versus').first().waitFor();
  expect(errors).toEqual([]);

  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { text: '0' })));
  await expect.poll(() => page.evaluate(() => window.violations)).toEqual(['inline']);
});
