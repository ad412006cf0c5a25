import type { Upload } from '@veersetu/contracts/call';
import type { Reason } from '@veersetu/contracts/reasons';
import { DOCUMENT_TYPES, MAX_IMAGE_PIXELS, PHOTO_TYPES } from '@veersetu/domain/input/limits';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';

export interface UploadedFile {
  bytes: Buffer;
  type: string;
  extension: string;
}

const ALLOWED: Record<'document' | 'photo', readonly string[]> = {
  document: DOCUMENT_TYPES,
  photo: PHOTO_TYPES,
};

/** Reads the header alone, so a picture that claims to be huge costs nothing. */
async function pictureFault(bytes: Buffer): Promise<Reason | undefined> {
  try {
    const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    return width * height > MAX_IMAGE_PIXELS ? 'tooManyPixels' : undefined;
  } catch {
    return 'damagedFile';
  }
}

/** Judges a file by its content, whatever its name says. Answers the reason if it is refused. */
export async function inspectUpload(
  bytes: Buffer,
  kind: Upload['kind'],
): Promise<UploadedFile | Reason> {
  if (kind === 'table') return { bytes, type: 'application/octet-stream', extension: 'bin' };

  const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!detected || !ALLOWED[kind].includes(detected.mime)) return kind;
  const fault = detected.mime.startsWith('image/') ? await pictureFault(bytes) : undefined;
  return fault ?? { bytes, type: detected.mime, extension: detected.ext };
}
