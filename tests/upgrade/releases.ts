import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { packagePath } from '../../runtime/package-root';

const FOLDER = packagePath('tests/upgrade/released');

/** What each release promised to programs. None is ever changed or removed. */
export const RELEASES = readdirSync(FOLDER).map((version) => {
  const text = (name: string) => readFileSync(`${FOLDER}/${version}/${name}`, 'utf8');
  const lines = (name: string) => text(name).trim().split('\n');
  const ajv = new Ajv({ strict: false, code: { optimize: false } });
  return {
    version,
    openApi: JSON.parse(text('openapi.json')),
    /** Such as `GET /wallet`. */
    routes: lines('routes.txt'),
    clientFrames: lines('client-frames.jsonl'),
    isServerFrame: ajv.compile(JSON.parse(text('server-frames.schema.json'))),
  };
});

/** The frames that a program written for some release would not understand. */
export function strangeFrames(frames: unknown[]): unknown[] {
  return frames.filter((frame) => RELEASES.some(({ isServerFrame }) => !isServerFrame(frame)));
}
