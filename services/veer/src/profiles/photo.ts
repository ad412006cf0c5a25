import { MAX_IMAGE_PIXELS } from '@veersetu/domain/input/limits';
import { badField } from '@veersetu/platform/calls/problem';
import type { UploadedFile } from '@veersetu/platform/files/inspect-upload';
import sharp from 'sharp';

const LONGEST_SIDE = 640;

/** Upright, small, and written afresh, which drops the EXIF data that may say where it was taken. */
export async function cleanPhoto(photo: UploadedFile): Promise<UploadedFile> {
  try {
    const bytes = await sharp(photo.bytes, { limitInputPixels: MAX_IMAGE_PIXELS, failOn: 'error' })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .jpeg()
      .toBuffer();
    return { ...photo, bytes };
  } catch {
    throw badField('veerImg', 'damagedFile');
  }
}
