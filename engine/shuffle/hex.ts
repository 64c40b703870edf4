/** A secret, a contribution or a hash: 256 bits, as 64 lowercase hexadecimal digits. */
export const HEX_256 = /^[0-9a-f]{64}$/;

export function drawHex256(fill: (bytes: Uint8Array<ArrayBuffer>) => unknown): string {
  const bytes = new Uint8Array(32);
  fill(bytes);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
