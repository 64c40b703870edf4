import { FairPlay } from '../integrity/FairPlay';
import { titled } from '../shell/page-meta';

export const meta = titled('Fair play');

export default FairPlay;
