/** What a first hand does not need. It is one file to the browser, which `on-demand.tsx` loads. */

export { DealTalks } from '../deals/DealTalks';
export { FinishModal } from './finish/FinishModal';
export { Champions, Finale } from './finish/Finale';
export { LastHandPanel } from './last-hand/LastHandPanel';
export { Options } from './options/Options';
export { RunOutPanel } from './showdown/RunOutPanel';
