import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { packagePath } from '../../runtime/package-root';

const FOLDER = packagePath('tests/upgrade/released');

/** What each release promised to programs. None is ever changed or removed. */
export const RELEASES = readdirSync(FOLDER).map((version) => {
  const text = (name: string) => readFileSync(`${FOLDER}/${version}/${name}`, 'utf8');
  const lines = (name: string) => text(name).trim().split('\n');
  const ajv = new Ajv({ strict: false, code: { optimize: false } });
  const schema = text('server-frames.schema.json');
  const fits = ajv.compile(JSON.parse(schema));
  /** The protocol has always told programs to ignore the events that they do not know. */
  const knownItems = (key: string, value) =>
    key === 'feed' ? value.filter(({ event }) => schema.includes(`"${event.type}"`)) : value;
  return {
    version,
    openApi: JSON.parse(text('openapi.json')),
    /** Such as `GET /wallet`. */
    routes: lines('routes.txt'),
    clientFrames: lines('client-frames.jsonl'),
    isServerFrame: (frame: unknown) =>
      fits(frame) || fits(JSON.parse(JSON.stringify(frame), knownItems)),
  };
});

/** The frames that a program written for some release would not understand. */
export function strangeFrames(frames: unknown[]): unknown[] {
  return frames.filter((frame) => RELEASES.some(({ isServerFrame }) => !isServerFrame(frame)));
}
