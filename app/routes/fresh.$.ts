import { loadFresh } from '../live-pages.server';

export const loader = loadFresh;
