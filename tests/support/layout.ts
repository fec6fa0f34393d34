// These functions run in a page of `openPuppetPage`.

/** Waits until `selector` finds something, and lists what is wrong with the layout of the topmost screen. */
export async function findLayoutFaults({ widthMm, leastMm, selector }) {
  const SLACK_MM = 0.5;
  const CONTROLS = 'button, [role=slider], [data-pad], [data-offer]';
  const PANELS = 'section, nav, [role=status] p, [data-lesson]';

  const untilMs = performance.now() + 5_000;
  while (!document.querySelector(selector) && performance.now() < untilMs) await new Promise(window.nextFrame);
  if (!document.querySelector(selector)) throw new Error(`${selector} is not shown`);
  // A menu is measured in the frame after it has changed.
  await new Promise((resolve) => window.nextFrame(() => setTimeout(resolve)));

  // A result fades in late, and would be hidden still.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();

  const table = document.querySelector('main > div').getBoundingClientRect();
  const mmPerPx = widthMm / table.width;
  const veil = [...document.querySelectorAll('[class*=veil]')].at(-1);
  const follows = (first, second) => first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING;
  const shown = (kinds) =>
    [...document.querySelectorAll(kinds)]
      .filter((element) => (!veil || follows(veil, element)) && element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const nameOf = ({ element }) => `"${(element.dataset.pad ?? element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const overlap = ({ box: a }, { box: b }) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) * mmPerPx > SLACK_MM;

  const [controls, panels] = [shown(CONTROLS), shown(PANELS)];
  const faults = controls.length > 0 ? [] : ['no control is shown'];
  for (const one of [...controls, ...panels]) {
    const { left, top, right, bottom } = one.box;
    const offMm = Math.max(table.left - left, table.top - top, right - table.right, bottom - table.bottom) * mmPerPx;
    if (offMm > SLACK_MM) faults.push(`${nameOf(one)} is off the table`);
  }
  for (const [index, one] of controls.entries()) {
    const { element, box } = one;
    if (Math.min(box.width, box.height) * mmPerPx < leastMm - 0.05) faults.push(`${nameOf(one)} is too small`);
    if (element.scrollWidth > element.offsetWidth + 6) faults.push(`${nameOf(one)} is too narrow for its text`);
    const strangers = panels.filter((panel) => panel.element.tagName === 'SECTION' && !panel.element.contains(element));
    for (const other of [...controls.slice(index + 1), ...strangers])
      if (overlap(one, other)) faults.push(`${nameOf(one)} overlaps ${nameOf(other)}`);
  }
  return faults;
}

/** Presses the last button of this name, once there is one. */
export async function pressButton(name) {
  const untilMs = performance.now() + 5_000;
  while (performance.now() < untilMs) {
    const buttons = [...document.querySelectorAll('button')];
    const found = buttons.findLast((button) => (button.ariaLabel ?? button.textContent.trim()) === name);
    if (found) return found.click();
    await new Promise(window.nextFrame);
  }
  throw new Error(`No button is named ${name}`);
}
