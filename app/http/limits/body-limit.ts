import type { RequestHandler } from 'express';
import { UPLOAD_MAX_MB } from '../../../engine/pictures/limits';

const FORM_KB = 64;
/** Above the megabyte that an import may have, so that its own page explains a file too large. */
const UPLOAD_KB = 4096;

/** Likewise above what a picture may have. */
const PICTURE_KB = (UPLOAD_MAX_MB + 4) * 1024;

function limitKbAt(path: string): number {
  if (/^\/(account\/avatar|admin\/club)(\.data)?$/.test(path)) return PICTURE_KB;
  return path.startsWith('/admin') ? UPLOAD_KB : FORM_KB;
}

/** Node reads no further than the stated length, so checking that bounds the body. */
export const limitBody: RequestHandler = (request, response, next) => {
  const limitKb = limitKbAt(request.path);
  if (request.headers['transfer-encoding'] !== undefined) {
    response.status(411).type('text').send('Send the request with a Content-Length.');
  } else if (Number(request.headers['content-length'] ?? 0) > limitKb * 1024) {
    response.status(413).type('text').send(`That is too large: the limit is ${limitKb} KB.`);
  } else {
    next();
  }
};
