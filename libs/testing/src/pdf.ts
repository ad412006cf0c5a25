import { createRequire } from 'node:module';
import { getDocument, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM_PER_POINT = 25.4 / 72;
const PICTURE_SCALE = 2;

type JsQr = (pixels: Uint8ClampedArray, width: number, height: number) => { data: string } | null;
const jsQr = createRequire(import.meta.url)('jsqr') as JsQr;

/** A run of text and its place, in millimetres from the page's top left corner. */
export interface PdfText {
  text: string;
  left: number;
  right: number;
  baseline: number;
}

export interface ReadPdf {
  pages: number;
  fonts: string[];
  runs: PdfText[];
  /** All the text of the first page, without white space, which a PDF does not keep reliably. */
  text: string;
  /** What a camera would read from the QR code on the first page. */
  qrCode: string | undefined;
}

interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): {
    canvas: never;
    context: { getImageData(...box: number[]): { data: Uint8ClampedArray } };
  };
}

async function scan(page: PDFPageProxy, canvases: CanvasFactory): Promise<string | undefined> {
  const viewport = page.getViewport({ scale: PICTURE_SCALE });
  const [width, height] = [Math.floor(viewport.width), Math.floor(viewport.height)];
  const { canvas, context } = canvases.create(width, height);
  await page.render({ canvas, viewport }).promise;
  return jsQr(context.getImageData(0, 0, width, height).data, width, height)?.data;
}

export async function readPdf(bytes: Buffer, { scanQrCode = false } = {}): Promise<ReadPdf> {
  const loading = getDocument({ data: new Uint8Array(bytes) });
  try {
    const pdf = await loading.promise;
    const page = await pdf.getPage(1);
    const { height } = page.getViewport({ scale: 1 });
    const runs = (await page.getTextContent()).items.flatMap((item) => {
      if (!('str' in item) || !item.str.trim()) return [];
      const [x = 0, y = 0] = item.transform.slice(-2) as number[];
      const [left, right] = [x * MM_PER_POINT, (x + item.width) * MM_PER_POINT];
      return { text: item.str, left, right, baseline: (height - y) * MM_PER_POINT };
    });
    const fonts = bytes.toString('latin1').match(/(?<=\/BaseFont \/[A-Z]{6}\+)[\w-]+/g) ?? [];
    return {
      pages: pdf.numPages,
      fonts: [...new Set(fonts)],
      runs,
      text: runs.map(({ text }) => text.replace(/\s/g, '')).join(''),
      qrCode: scanQrCode ? await scan(page, pdf.canvasFactory as CanvasFactory) : undefined,
    };
  } finally {
    await loading.destroy();
  }
}
