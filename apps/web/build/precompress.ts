import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT_FILE = /\.(m?js|json|css|svg)$/;
const COMPRESSORS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes a .br and a .gz beside each text asset, so that the gateway never compresses them. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => TEXT_FILE.test(fileName));
      await Promise.all(
        files.flatMap((file) =>
          Object.entries(COMPRESSORS).map(async ([extension, compress]) => {
            const packed = await compress(file.type === 'chunk' ? file.code : file.source);
            await writeFile(join(dir, `${file.fileName}.${extension}`), packed);
          }),
        ),
      );
    },
  };
}
