/** Loaded into a command, which then ends by printing its peak resident memory in kilobytes. */
import { writeSync } from 'node:fs';

process.on('exit', () => writeSync(2, `${process.resourceUsage().maxRSS}\n`));
