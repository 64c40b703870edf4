/** What a hand with no all-in does not need. It is one file to the browser, which `on-demand.tsx` loads. */

export { AskForDeal } from '../deals/AskForDeal';
export { DealTalks } from '../deals/DealTalks';
export { FinishModal } from './finish/FinishModal';
export { Champions, Finale } from './finish/Finale';
export { LastHandPanel } from './last-hand/LastHandPanel';
export { Options } from './options/Options';
export { HandLog } from './panel/HandLog';
export { EventDetails } from './screen/EventDetails';
export { RunOutPanel } from './showdown/RunOutPanel';
