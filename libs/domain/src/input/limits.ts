export const MAX_LENGTH = {
  name: 100,
  place: 100,
  hospital: 150,
  address: 300,
  note: 2000,
} as const;

const MEGABYTE = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 10 * MEGABYTE;
export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_IMAGE_PIXELS = 120_000_000;

export const DOCUMENT_TYPES = ['image/jpeg', 'image/png', 'application/pdf'] as const;
export const PHOTO_TYPES = ['image/jpeg'] as const;
