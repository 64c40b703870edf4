import { findMember, type Member } from '../../db/members/member';
import {
  countOpenPractice,
  listOpenPractice,
  lockPractice,
  markPractice,
} from '../../db/practice/games';
import { insertStructure, listStructures, updateStructure } from '../../db/structures/structures';
import type { BotChoice } from '../../engine/bots/persona';
import type { Game } from '../../engine/event/kinds';
import { setStart } from '../../db/tournaments/changes';
import { invariant } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import { floorCommands } from '../../live/subjects';
import { addBots } from '../entries/add-bots';
import { register } from '../entries/register';
import { transact, type ClubServices } from '../command';
import type { Sql } from '../../db/pool';
import { refOfMember } from '../tournaments/notes';
import { createTournament } from '../tournaments/save';

const SEATS = 6;
const STARTING_STACK = 3000;
const STRUCTURE_NAME = 'Practice: three-minute levels';
/** In the whole room, so that practice never crowds out the club's own events. */
export const MAX_PRACTICE_GAMES = 200;

export type PracticeRefusal = 'not-a-member' | 'too-many-practice-games';

export interface PracticeChoice extends BotChoice {
  game?: Game;
  /** Lets the member's API tokens play the seat. */
  byToken?: boolean;
  /** Gives up a game that is under way, in place of going back to it. */
  afresh?: boolean;
}

/**
 * Seats the member at a free sit-and-go against bots, which starts at once. A member who is still in
 * one is given that again, so a second tap makes no second game.
 */
export function startPractice(
  services: ClubServices,
  userId: string,
  { game, afresh, byToken = false, level, style = 'mixed' }: PracticeChoice = {},
): Promise<Outcome<PracticeRefusal, { id: string; resumed: boolean }>> {
  return transact(services, async (work) => {
    const { tx } = work;
    await lockPractice(tx);
    const member = await findMember(tx, userId);
    if (member?.status !== 'active' || member.bot) return refuse('not-a-member');
    const open = await listOpenPractice(tx, userId);
    const going = open.find(
      ({ status }) => status === 'waiting' || (status === 'playing' && !afresh),
    );
    if (going) return { ok: true, id: going.id, resumed: true };
    // A game that was given up may still be open, while its host is away.
    if (open.length > 1 || (await countOpenPractice(tx)) >= MAX_PRACTICE_GAMES)
      return refuse('too-many-practice-games');

    // The bots would otherwise play the last one out, with nobody watching.
    for (const { id } of open) await callOff(work, member, id);
    const event = await createTournament(work, {
      ...{
        name: 'Practice',
        type: 'SNG',
        game,
        seatsPerTable: SEATS,
        startingStack: STARTING_STACK,
      },
      structureId: await practiceStructure(tx),
      guestIds: [userId],
      allowChops: false,
      tokenPlay: byToken,
    });
    invariant(event.ok, 'the practice settings are valid');
    const { id } = event;
    await markPractice(tx, id);
    if (!(await register(work, { tournamentId: id, userId, byToken })).ok)
      return refuse('not-a-member');
    const bots = await addBots(work, id, SEATS - 1, null, { level, style });
    invariant(bots.ok, 'a new practice game has room for its bots');
    // With a start, it is cancelled if the member withdraws, and does not wait for ever to fill.
    await setStart(tx, id, null);
    return { ok: true, id, resumed: false };
  });
}

/** Ends whatever practice game the member has open. */
export async function endPractice(services: ClubServices, userId: string): Promise<void> {
  const { sql } = services.db;
  const member = await findMember(sql, userId);
  if (!member) return;
  for (const { id } of await listOpenPractice(sql, userId)) await callOff(services, member, id);
}

async function callOff({ bus }: Pick<ClubServices, 'bus'>, by: Member, id: string): Promise<void> {
  const command = { type: 'cancel', refund: true } as const;
  await bus.request(floorCommands(id), { by: refOfMember(by), command });
}

/** Archived, so that it is not among the structures that staff choose from. */
async function practiceStructure(tx: Sql): Promise<string> {
  const all = [...(await listStructures(tx, { archived: true })), ...(await listStructures(tx))];
  const made = all.find(({ name }) => name === STRUCTURE_NAME);
  if (made) return made.id;
  const { levels, anteKind } = STANDARD_STRUCTURES.Standard;
  const structure = {
    name: STRUCTURE_NAME,
    anteKind,
    levels: levels.map((stage) => ({ ...stage, duration: 3 })),
  };
  const id = await insertStructure(tx, structure);
  await updateStructure(tx, { ...structure, id, archived: true });
  return id;
}
