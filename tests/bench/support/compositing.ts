/**
 * With no graphics card, Chromium composites in software, and the page's thread waits while each picture is read back.
 * These switches make it composite in its GPU process, as it does with a card, though still on the processor.
 */
export const GPU_COMPOSITING = ['--use-gl=angle', '--use-angle=swiftshader', '--ignore-gpu-blocklist'];
