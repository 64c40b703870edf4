import { HEARTBEAT_MS } from '../../live/protocol';

const GATEWAY_SILENCE_MS = 3 * HEARTBEAT_MS;

/** Who is at their seat. A player may be there through several gateways, and a gateway may die. */
export class Attendance {
  private readonly gateways = new Map<string, { heardAt: number; players: Set<string> }>();

  constructor(private readonly onChange: (playerId: string, connected: boolean) => void) {}

  arrive(playerId: string, gateway: string): void {
    const players = this.gateways.get(gateway)?.players ?? new Set();
    this.gateways.set(gateway, { heardAt: performance.now(), players: players.add(playerId) });
    this.onChange(playerId, true);
  }

  leave(playerId: string, gateway: string): void {
    this.gateways.get(gateway)?.players.delete(playerId);
    const elsewhere = [...this.gateways.values()].some(({ players }) => players.has(playerId));
    if (!elsewhere) this.onChange(playerId, false);
  }

  /** Any gateway's heartbeat is also the moment to notice another's silence. */
  heardFrom(gateway: string): void {
    const now = performance.now();
    for (const [id, known] of this.gateways) {
      if (id === gateway) known.heardAt = now;
      else if (now - known.heardAt > GATEWAY_SILENCE_MS) {
        this.gateways.delete(id);
        for (const playerId of known.players) this.leave(playerId, id);
      }
    }
  }
}
