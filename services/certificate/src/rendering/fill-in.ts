import type { QrDrawing } from './qr-code.js';

interface PageElement {
  textContent: string;
  style: { fontSize: string };
  offsetHeight: number;
  firstElementChild: PageElement;
  setAttribute(name: string, value: string): void;
}

declare const document: {
  fonts: Iterable<{ load(): Promise<unknown> }>;
  getElementById(id: string): PageElement;
  querySelectorAll(selector: string): Iterable<PageElement>;
};
declare function getComputedStyle(element: PageElement): { fontSize: string };

export async function loadFonts(): Promise<void> {
  await Promise.all([...document.fonts].map((font) => font.load()));
}

/** Text goes in as text, never as HTML, and is then made small enough to be whole in its box. */
export function fillIn(texts: Record<string, string>, qr: QrDrawing): void {
  const SHRINK = 0.94;
  const SMALLEST_PX = 4;

  for (const [id, text] of Object.entries(texts)) document.getElementById(id).textContent = text;
  const code = document.getElementById('qr');
  code.setAttribute('viewBox', qr.viewBox);
  code.firstElementChild.setAttribute('d', qr.path);

  for (const box of document.querySelectorAll('.box')) {
    const text = box.firstElementChild;
    let size = parseFloat(getComputedStyle(box).fontSize);
    do {
      text.style.fontSize = `${size}px`;
      size *= SHRINK;
    } while (text.offsetHeight > box.offsetHeight && size > SMALLEST_PX);
  }
}
