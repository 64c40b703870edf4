import type { Random } from '../../cards/random';
import type { Action } from '../../hand/hand';
import { checkOrCall, raiseTo } from '../moves';
import type { BotStyle } from '../persona';
import type { Sight } from '../sight';
import type { Spot } from '../spot';
import { decideInStyle } from '../styled';
import { mainOpponent, pressureOn } from './prospects';
import { frequenciesIn } from './reads';
import { followBetting, SITUATIONS, situationOf, type Betting } from './situations';

/** High, since the first guesses are hold'em's and Omaha players give up less often. */
const FOLDS_TO_BLUFF = 0.76;
const FOLDS_TO_RAISE = 0.9;
/** To raise less than this much more often than a stranger is mostly chance. */
const CLEARLY_WILD = 0.25;
const FOLDS_OF_A_CALLER = 0.25;

/**
 * An Omaha hand takes 60 times as long to rank, which leaves no time for ranges. So this is the usual
 * bot, told whom to believe, whom to bluff and what its chips are worth.
 */
export function decideOmaha(spot: Spot, sight: Sight, style: BotStyle, random: Random): Action {
  const betting = followBetting(sight.setup, sight.events);
  const wildness = raiserWildness(betting, sight);
  const { sense } = spot;
  const informed: Spot = {
    ...spot,
    pot: potWorth(spot, sight),
    sense: {
      ...sense,
      topShare: (hole) => sense.topShare(hole) / wildness,
      doubt: sense.doubt * wildness,
    },
  };
  const action = decideInStyle(informed, { level: 'hard', style }, random);

  const to = spot.highBet + spot.pot + spot.legal.call;
  const folds = chanceAllFold(betting, sight, spot, to);
  if (action.type !== 'raise') {
    const needed = spot.board.length > 0 && spot.legal.call === 0 ? FOLDS_TO_BLUFF : FOLDS_TO_RAISE;
    const steals = spot.legal.raise && folds > needed && to < 0.4 * spot.effective;
    return steals ? raiseTo(spot, to) : action;
  }
  const weak = spot.board.length > 0 && sense.readHolding(spot.cards, spot.board).strength < 0.5;
  return weak && spot.legal.call === 0 && folds < FOLDS_OF_A_CALLER ? checkOrCall(spot) : action;
}

/** How many times as often as a stranger this street's last raiser raises there, from 1 to 3. */
function raiserWildness({ choices, dealt }: Betting, sight: Sight): number {
  const last = choices.findLast(({ reply }) => reply === 'raise' || reply === 'overbet');
  if (last?.dealt !== dealt) return 1;
  const { raise } = frequenciesIn(sight.readOf(last.seat), last.situation);
  const usual = SITUATIONS[last.situation].usual.raise;
  return raise - usual < CLEARLY_WILD ? 1 : Math.min(3, raise / usual);
}

/** The pot as it counts for a call that puts somebody all-in: more for a bounty, less on the bubble. */
function potWorth(spot: Spot, { prospects, setup, view }: Sight): number {
  const { seat, call } = spot.legal;
  const matched = spot.bet + call;
  if (!prospects || call === 0) return spot.pot;
  const bounties = view.players
    .filter(({ status, bet }) => status === 'all-in' && bet <= matched)
    .reduce((sum, player) => sum + prospects.bountyChips(player.seat), 0);
  const committed = matched >= 0.35 * spot.effective;
  const pressure = committed
    ? pressureOn(prospects, setup.players, seat, mainOpponent(view, seat))
    : 1;
  return (spot.pot + bounties) / pressure;
}

function chanceAllFold(betting: Betting, sight: Sight, spot: Spot, to: number): number {
  const pot = betting.pot + to - spot.bet;
  const after = { ...betting, highBet: to, pot, raises: betting.raises + 1 };
  return betting.players.reduce((chance, player) => {
    if (player.folded || player.seat === spot.legal.seat) return chance;
    if (player.stack === 0) return 0;
    return chance * frequenciesIn(sight.readOf(player.seat), situationOf(after, player)).fold;
  }, 1);
}
