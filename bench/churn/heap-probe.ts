/** Loaded into the room's process, which then answers SIGUSR2 with the size of its live heap. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

process.on('SIGUSR2', () => {
  collectGarbage();
  console.log(process.memoryUsage().heapUsed);
});
