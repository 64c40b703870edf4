import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { SheetFault } from './grid';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
/** Deflate grows at most about a thousandfold, so one step overshoots the limit by a megabyte. */
const STEP_BYTES = 1024;

/** The XML parts of a zip archive, by path. */
export function unpack(archive: Uint8Array): Map<string, string> {
  const count = (): ((bytes: number) => void) => {
    let total = 0;
    return (bytes) => {
      total += bytes;
      if (total <= MAX_UNPACKED_BYTES) return;
      throw new SheetFault(
        `This workbook unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB. Copy the table into a new one.`,
      );
    };
  };

  const countDeclared = count();
  unzipSync(archive, {
    filter({ originalSize }) {
      countDeclared(originalSize);
      return false;
    },
  });

  // The directory can lie about sizes, so what comes out is counted too.
  const countInflated = count();
  const parts = new Map<string, string>();
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      countInflated(chunk.length);
      parts.set(
        file.name,
        (parts.get(file.name) ?? '') + decoder.decode(chunk, { stream: !final }),
      );
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
  }
  return parts;
}
