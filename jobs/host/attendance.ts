/** Well inside an action clock, so that a dead gateway's players get a disconnected player's time. */
const GATEWAY_SILENCE_MS = 5000;

interface Gateway {
  heardAt: number;
  /** Its players are kept, since it may only have stalled. */
  silent: boolean;
  players: Set<string>;
}

/** Who is at their seat. A player may be there through several gateways, and a gateway may die. */
export class Attendance {
  private readonly gateways = new Map<string, Gateway>();
  private heardAnyAt = performance.now();

  constructor(private readonly onChange: (playerId: string, connected: boolean) => void) {}

  arrive(playerId: string, gateway: string): void {
    this.alive(gateway).players.add(playerId);
    this.onChange(playerId, true);
  }

  leave(playerId: string, gateway: string): void {
    this.gateways.get(gateway)?.players.delete(playerId);
    this.tellIfGone(playerId);
  }

  /** Everybody whom a gateway has, for when arrivals and departures may have been lost. */
  takeRoll(playerIds: readonly string[], gateway: string): void {
    const here = new Set(playerIds);
    const { players } = this.alive(gateway);
    for (const playerId of players) if (!here.has(playerId)) this.leave(playerId, gateway);
    for (const playerId of here) if (!players.has(playerId)) this.arrive(playerId, gateway);
  }

  /** Any gateway's heartbeat is also the moment to notice another's silence. */
  heardFrom(gateway: string): void {
    const now = performance.now();
    // When nobody at all was heard, the fault may have been on this side.
    const wasDeaf = now - this.heardAnyAt > GATEWAY_SILENCE_MS / 2;
    this.heardAnyAt = now;
    if (this.gateways.has(gateway)) this.alive(gateway);
    for (const known of this.gateways.values()) {
      if (wasDeaf) known.heardAt = now;
      if (known.silent || now - known.heardAt <= GATEWAY_SILENCE_MS) continue;
      known.silent = true;
      for (const playerId of known.players) this.tellIfGone(playerId);
    }
  }

  private alive(gateway: string): Gateway {
    const known = this.gateways.get(gateway) ?? { heardAt: 0, silent: false, players: new Set() };
    this.gateways.set(gateway, known);
    known.heardAt = performance.now();
    if (known.silent) for (const playerId of known.players) this.onChange(playerId, true);
    known.silent = false;
    return known;
  }

  private tellIfGone(playerId: string): void {
    for (const { silent, players } of this.gateways.values()) {
      if (!silent && players.has(playerId)) return;
    }
    this.onChange(playerId, false);
  }
}
