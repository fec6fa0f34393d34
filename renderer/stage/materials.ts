import type { Material } from './batch.ts';

/**
 * A rounded box.
 * `style` is its corner radius, its outline's width (0 fills it) and its blur (which makes it light).
 */
export const BOX: Material = {
  margin: 'style.y * 0.5 + style.z + pixel',
  fragment: /* glsl */ `
    void main() {
      float edge = roundedBox(local, halfSize, style.x);
      if (style.y > 0.0) edge = abs(edge) - style.y * 0.5;
      float cover = clamp(0.5 - edge / pixel, 0.0, 1.0);
      float fade = clamp(1.0 - edge / max(style.z, 0.001), 0.0, 1.0);
      gl_FragColor = colour.a * (style.z > 0.0 ? vec4(colour.rgb * fade * fade * fade, 0.0) : vec4(colour.rgb, 1.0) * cover);
    }`,
};

/** A brick, lit like a gem. `style.x` flashes it white and `style.y` dims it. */
export const BRICK: Material = {
  margin: 'pixel',
  fragment: /* glsl */ `
    void main() {
      vec2 p = local / halfSize;
      float edge = roundedBox(p, vec2(1.0), 0.3);
      float sharp = halfSize.x / pixel;
      vec2 lit = vec2(p.x * axis.x - p.y * axis.y, p.x * axis.y + p.y * axis.x);
      float light = -0.3 * lit.x - 0.6 * lit.y;
      float face = clamp(0.5 - (edge + 0.2) * sharp, 0.0, 1.0);
      vec3 bevel = mix(colour.rgb * (0.9 + 0.42 * light), vec3(1.0), max(light, 0.0) * 0.55);
      vec3 deep = colour.rgb * mix(colour.rgb, vec3(1.0), 0.45);
      vec3 top = mix(colour.rgb * 0.98, deep * 0.62, clamp(dot(p, p) * 0.85 - light * 0.35, 0.0, 1.0));
      // Dimming deepens the hue, as plain darkening would turn yellow to mud.
      vec3 dimmed = mix(vec3(1.0), colour.rgb * colour.rgb * 0.6, style.y);
      vec3 shade = mix(mix(bevel, top, face) * dimmed, vec3(1.0), style.x);
      gl_FragColor = vec4(shade, 1.0) * colour.a * clamp(0.5 - edge * sharp, 0.0, 1.0);
    }`,
};

/** An icon from the atlas. `style` is its column, its row, and the number of columns in the square atlas. */
export const ICON: Material = {
  margin: '0.0',
  fragment: /* glsl */ `
    uniform sampler2D atlas;
    void main() {
      float ink = texture2D(atlas, (style.xy + 0.5 + 0.5 * local / halfSize) / style.z).a;
      gl_FragColor = vec4(colour.rgb, 1.0) * colour.a * ink;
    }`,
};
