import { decodePDFRawStream, PDFDocument } from 'pdf-lib';

const MM_PER_POINT = 25.4 / 72;

/** Each page's size in mm, and its drawing orders as text. */
export async function pagesOf(bytes) {
  const pdf = await PDFDocument.load(bytes);
  return pdf.getPages().map((page) => ({
    width: page.getWidth() * MM_PER_POINT,
    height: page.getHeight() * MM_PER_POINT,
    orders: Buffer.from(decodePDFRawStream(pdf.context.lookup(page.node.Contents().get(0))).decode()).toString(
      'latin1',
    ),
  }));
}

export const lengthsMm = (orders) => orders.match(/[-\d.]+/g).map((value) => value * MM_PER_POINT);
