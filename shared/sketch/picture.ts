/** An upright picture, with four bytes for each pixel: red, green, blue and alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** One byte for each pixel. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A picture is shrunk to this many pixels along a side, since more would only cost time. */
const MAX_SIDE_PX = 2800;

/** Averages blocks of pixels, so that a huge photo never enters OpenCV's heap, which cannot shrink again. */
export function shrink(picture: Picture): Picture {
  const step = Math.ceil(Math.max(picture.width, picture.height) / MAX_SIDE_PX);
  if (step <= 1) return picture;
  const [width, height] = [Math.ceil(picture.width / step), Math.ceil(picture.height / step)];
  const [source, data] = [picture.data, new Uint8ClampedArray(width * height * 4)];
  for (let y = 0; y < height; y++) {
    const rows = Math.min(step, picture.height - y * step);
    for (let x = 0; x < width; x++) {
      const columns = Math.min(step, picture.width - x * step);
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        let from = (y * picture.width + x) * step * 4 + channel;
        for (let row = 0; row < rows; row++, from += picture.width * 4) {
          for (let column = 0; column < columns; column++) sum += source[from + column * 4] as number;
        }
        data[(y * width + x) * 4 + channel] = sum / (rows * columns);
      }
    }
  }
  return { width, height, data };
}

/** Red, green or blue alone, as channel 0, 1 or 2. What is transparent is paper. */
export function channelOf({ width, height, data: rgba }: Picture, channel: number): Grey {
  const data = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4) {
    data[pixel] = 255 - ((255 - (rgba[at + channel] as number)) * (rgba[at + 3] as number)) / 255;
  }
  return { width, height, data };
}

export function toRgba({ width, height, data: grey }: Grey): Picture {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let pixel = 0; pixel < grey.length; pixel++) {
    data[pixel * 4] = data[pixel * 4 + 1] = data[pixel * 4 + 2] = grey[pixel] as number;
  }
  return { width, height, data };
}

/** Samples a picture with bilinear interpolation. Beyond the edge it gives the edge's value. */
export function sample({ width, height, data }: Grey, atX: number, atY: number): number {
  const x = Math.max(0, Math.min(atX, width - 1.001));
  const y = Math.max(0, Math.min(atY, height - 1.001));
  const at = (y | 0) * width + (x | 0);
  const right = x - (x | 0);
  const above = (data[at] as number) * (1 - right) + (data[at + 1] as number) * right;
  const below = (data[at + width] as number) * (1 - right) + (data[at + width + 1] as number) * right;
  return above + (below - above) * (y - (y | 0));
}
