/**
 * A header for every `fetch` that has a deadline. When the deadline falls within a compressed
 * answer, Node 20 may leave the read of its body waiting for ever.
 */
export const UNCOMPRESSED = { 'accept-encoding': 'identity' };
