import type { TurnView } from '../../../../engine/tournament/views/table-view';
import type { Clocks } from '../trace';
import { demand, eventOf, type Checker } from './room';

/** Levels last their time on a clock that breaks, pauses and talks stop, and nothing is dealt in them. */
export const levels: Checker = (room) => {
  const stages = room.rules.structure.levels;
  const listed = stages.filter((stage) => 'level' in stage);
  const lengthMs = (level: number) => (listed[level - 1] ?? listed.at(-1)).duration * 60_000;
  let current = { level: 0, endsAt: 0 };
  let before: Clocks;
  const lastLevel = room.rules.format.kind === 'flights' ? room.rules.format.lastLevel : Infinity;
  let roundDrawn = false;
  /** The next level opens a stage, so no break comes before it. */
  let fresh = false;
  let breakOwed = false;
  let roundBegins = false;
  let talksFrom = Infinity;
  let breakEndsAt: number | null = null;

  return (line) => {
    const { at } = line;
    if (line.kind === 'step') [before, roundDrawn] = [at, false];
    const stage = eventOf(line, 'stage-started');
    roundDrawn ||= !!eventOf(line, 'round-drawn');
    if (eventOf(line, 'round-drawn')) current = { level: 1, endsAt: at.levelClock + lengthMs(1) };
    roundBegins ||= stage?.stage === 'round';
    if (stage && stage.stage !== 'round') {
      const level = stage?.stage === 'final-day' ? lastLevel : 0;
      [current, fresh] = [{ level, endsAt: at.levelClock }, true];
    }
    if (eventOf(line, 'round-drawn') ?? eventOf(line, 'flight-ended'))
      [breakOwed, breakEndsAt] = [false, null];
    const stopping = room.stages.qualifying && current.level >= lastLevel;
    if (eventOf(line, 'flight-ended') && room.left > 1) {
      demand(stopping && at.levelClock >= current.endsAt, 'a flight stopped early');
    }
    if (eventOf(line, 'chop-talks')) talksFrom = at.now;
    if (eventOf(line, 'chop-failed') ?? eventOf(line, 'chop-agreed')) talksFrom = Infinity;
    if (line.kind === 'settled') {
      const playMs = room.step.type === 'wait' && !before.paused ? room.step.ms : 0;
      const levelMs = before.onBreak ? 0 : Math.min(playMs, Math.max(0, talksFrom - before.now));
      demand(at.now - before.now === playMs, 'play time ran in a pause, or stood still');
      demand(
        room.stopped || roundDrawn || at.levelClock - before.levelClock === levelMs,
        'the level clock is off',
      );
      if (room.step.type === 'jobs' && !room.stopped && !at.paused) {
        demand(at.onBreak || stopping || at.levelClock < current.endsAt, 'a level ran over');
        demand(at.now < (breakEndsAt ?? Infinity), 'a break ran over');
      }
    }
    if (line.kind === 'step' && line.step.type === 'floor' && !line.refused) {
      const { command } = line.step;
      if (command.type === 'set-level') {
        current = { level: command.level, endsAt: at.levelClock + lengthMs(command.level) };
      }
    }

    const level = eventOf(line, 'level');
    if (level && roundBegins) {
      demand(level.level === current.level, 'a round began at another level');
      roundBegins = false;
    } else if (level && (fresh || room.step.type !== 'floor')) {
      demand(!stopping, 'a flight went past its last level');
      demand(level.level === current.level + 1, 'a level was skipped');
      demand(at.levelClock >= current.endsAt, 'a level ended early');
      const ended = stages.indexOf(listed[current.level - 1]);
      breakOwed ||= !fresh && ended >= 0 && 'break' in (stages[ended + 1] ?? {});
      current = { level: level.level, endsAt: current.endsAt + lengthMs(level.level) };
      fresh = false;
    }
    if (level) {
      const { big } = listed[level.level - 1] ?? { big: Math.max(level.big, listed.at(-1).big) };
      demand(level.big === big, 'the blinds are not those of the structure');
    }

    const started = eventOf(line, 'break-started');
    if (started) {
      demand(room.running === 0, 'a break began during a hand');
      breakEndsAt = at.now + started.durationMs;
      breakOwed = false;
    }
    if (eventOf(line, 'break-ended')) {
      demand(breakEndsAt !== null && at.now >= breakEndsAt, 'a break ended early');
      breakEndsAt = null;
    }
    if (eventOf(line, 'hand-started')) {
      demand(!at.paused && !breakOwed && breakEndsAt === null, 'dealt in a pause or a break');
      demand(!stopping || at.levelClock < current.endsAt, 'a flight dealt on after its last level');
    }
  };
};

/** The dealer acts for a player only when they sit out or their time is up, and only as the rules say. */
export const turns: Checker = (room) => {
  const open = new Map<number, { turn: TurnView; since: number }>();
  const sittingOut = new Set<string>();

  return (line) => {
    if (line.kind === 'restored') {
      // A crash gives a fresh clock, of which nobody is told.
      for (const clock of open.values()) clock.turn = { ...clock.turn, endsAt: null };
    }
    if (line.kind !== 'table') return;
    const { event, at } = line;
    const playerIn = (seat: number) => room.tableOf(line).seats.get(seat);
    if (
      event.type === 'sat-down' &&
      room.rules.format.kind === 'flights' &&
      !event.occupant.sittingOut
    ) {
      // A final day starts everybody afresh.
      sittingOut.delete(room.players.get(event.occupant.playerId).id);
    }
    if (event.type === 'presence') {
      sittingOut[event.sittingOut ? 'add' : 'delete'](playerIn(event.seat).id);
    }
    if (event.type === 'turn') {
      demand(!sittingOut.has(playerIn(event.turn.legal.seat).id), 'waited for one who sits out');
      open.set(line.table, { turn: event.turn, since: open.get(line.table)?.since ?? at.now });
    }
    if (event.type !== 'acted') return;

    const clock = open.get(line.table);
    open.delete(line.table);
    const player = playerIn(event.seat);
    const { step } = room;
    if (player.bot || (clock && step.type === 'act' && step.playerId === player.playerId)) return;
    demand(sittingOut.has(player.id), 'acted for a player who is not sitting out');
    const timedOut = clock && step.type === 'wait';
    const gaveUp = timedOut || (clock && step.type === 'sit-out');
    const move = gaveUp && clock.turn.legal.call === 0 ? 'check' : 'fold';
    demand(event.move === move, 'the wrong move was made for a player');
    if (!timedOut) return;
    demand(at.now - clock.since >= room.rules.actionMs, 'timed out before the action clock ended');
    demand(at.now === (clock.turn.endsAt ?? at.now), 'timed out at the wrong moment');
  };
};
