import { readFileSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';

export interface TestFile {
  bytes: Buffer;
  name: string;
}

export const picture = (width = 64, height = 48): Sharp =>
  sharp({ create: { width, height, channels: 3, background: '#d8d0c8' } });

export const jpegFile = async (): Promise<TestFile> => ({
  bytes: await picture().jpeg().toBuffer(),
  name: 'form.jpg',
});

export const pngFile = async (): Promise<TestFile> => ({
  bytes: await picture().png().toBuffer(),
  name: 'form.png',
});

export const textFile = (text: string, name: string): TestFile => ({
  bytes: Buffer.from(text),
  name,
});

/** A made-up list in a shape that real ones have. */
export const sampleSheet = (name: string): Buffer =>
  readFileSync(new URL(`../spreadsheets/${name}.csv`, import.meta.url));
