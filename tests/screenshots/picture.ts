import { fileURLToPath } from 'node:url';

const JPEG_QUALITY = 82;

export const imagePath = (file) => fileURLToPath(new URL(`../../docs/images/${file}`, import.meta.url));

/** Saves what a page or an element shows into the manual. */
export async function shoot(subject, name, options = {}) {
  const path = imagePath(`${name}.jpg`);
  await subject.screenshot({ path, quality: JPEG_QUALITY, ...options });
  console.log(path);
}
