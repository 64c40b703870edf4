// For npm's scripts and the tests: installs the packages, then builds the targets that are named.
import { prepareOrExit } from './prepare.js';

await prepareOrExit(/** @type {import('./build.js').Target[]} */ (process.argv.slice(2)));
