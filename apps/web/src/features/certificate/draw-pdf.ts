import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

/** Sharp under a pinch-zoom, and within a small phone's memory. */
const WIDTH_PX = 2000;

/** The first page of a PDF as a picture. Chrome on Android shows no PDF inside a page. */
export async function drawPdf(file: Blob): Promise<Blob> {
  // WebAssembly is only for picture formats that certificates lack, and the CSP forbids it.
  const task = getDocument({ data: await file.arrayBuffer(), useWasm: false });
  try {
    const page = await (await task.promise).getPage(1);
    const viewport = page.getViewport({ scale: WIDTH_PX / page.getViewport({ scale: 1 }).width });
    const canvas = document.createElement('canvas');
    canvas.width = viewport.width;
    canvas.height = viewport.height;
    await page.render({ canvas, viewport }).promise;
    const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    if (!picture) throw new Error('The browser could not keep the drawn page.');
    return picture;
  } finally {
    await task.destroy();
  }
}
