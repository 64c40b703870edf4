import type { ClubServices } from '../../club/command';
import { issueToken } from '../../club/tokens/tokens';
import { updateProfile } from '../../db/members/profiles';
import { invariant } from '../../engine/invariant';
import { UNCOMPRESSED } from '../../runtime/uncompressed';
import { ANSWER_PATIENCE_MS } from './orders';
import type { Witness } from './witness';

const REFUSED = 409;

/** A member of the staff, who watches events on a socket and acts on them through the API. */
export class Director {
  private constructor(
    readonly witness: Witness,
    private readonly token: string,
  ) {}

  static async appoint(services: ClubServices, witness: Witness): Promise<Director> {
    const memberId = witness.playerId;
    await updateProfile(services.db.sql, memberId, { role: 'admin' });
    const issued = await issueToken(services, { memberId, name: 'Floor', scopes: ['events'] });
    invariant(issued.ok, 'an admin can make a token');
    return new Director(witness, issued.secret);
  }

  /** Resolves to null if it was done, or to the code of the refusal. Throws if there is no answer. */
  async post(tournamentId: string, path: string, body: object): Promise<string | null> {
    const room = this.witness.surroundings.roomUrl();
    const response = await fetch(`${room}/api/v1/tournaments/${tournamentId}/${path}`, {
      method: 'POST',
      headers: {
        ...UNCOMPRESSED,
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_PATIENCE_MS),
    });
    const { error } = (await response.json()) as { error?: { code: string; message: string } };
    if (error && response.status !== REFUSED) throw new Error(error.message);
    return error?.code ?? null;
  }
}
