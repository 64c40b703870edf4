import { MAX_ENTRIES } from '../event/values';
import { envelopeFault } from './envelopes';
import type { Decks } from '../cards/deck';
import { handFaults } from './hand-faults';
import {
  contributionText,
  envelopeText,
  handText,
  NOT_A_RECORD,
  type ContributionLine,
  type Damage,
  type EnvelopeLine,
  type HandLine,
  type HeadLine,
  type RecordLine,
} from './lines';
import { decksFrom, hashOf, TextHash, type Seed } from './method';

/** What the reader knows from elsewhere. With none of it, a record is only checked against itself. */
export interface Known {
  eventId?: string;
  commitment?: string;
  contributionsHash?: string;
  handsHash?: string;
  /** A value that must be among the contributions. */
  contribution?: string;
}

export interface Verdict {
  ok: boolean;
  /** Null for a file that is no record at all. */
  head: HeadLine | null;
  /** As counted in the record. */
  contributions: number;
  hands: number;
  voidHands: number;
  /** Those of a mystery bounty that were opened. */
  envelopes: number;
  /** The first few, as sentences. */
  problems: string[];
  problemCount: number;
}

/** A wrong secret upsets every hand, and the first few say enough. */
const PROBLEMS_LISTED = 20;

/** The one check behind the page, `shuffleup verify` and the audit. It keeps no hand in memory. */
export async function checkRecord(
  batches: AsyncIterable<(RecordLine | Damage)[]> | Iterable<RecordLine[]>,
  known: Known = {},
  onProgress?: (hands: number) => void,
): Promise<Verdict> {
  let check: Check | undefined;
  for await (const lines of batches) {
    for (const line of lines) {
      if (line.type === 'damage') return check?.stop(line.problem) ?? unreadable(line.problem);
      if (line.type === 'shuffle') check = new Check(line, known);
      else if (!check) return unreadable(NOT_A_RECORD);
      else if (line.type === 'contribution') check.contribution(line);
      else if (line.type === 'envelope') check.envelope(line);
      else check.hand(line);
    }
    onProgress?.(check?.verdict.hands ?? 0);
  }
  return check?.finish() ?? unreadable('The file is empty.');
}

export function unreadable(problem: string): Verdict {
  const counts = { contributions: 0, hands: 0, voidHands: 0, envelopes: 0 };
  return { ok: false, head: null, ...counts, problems: [problem], problemCount: 1 };
}

class Check {
  readonly verdict: Verdict;
  private readonly seed: Seed;
  private readonly decks: Decks;
  private readonly envelopes: EnvelopeLine[] = [];
  private readonly contributionsHash = new TextHash();
  private readonly handsHash = new TextHash();
  private readonly voidAtTable = new Map<number, number>();
  private lastPlayer = '';
  private lastHand = 0;
  private ownFound = false;

  constructor(
    private readonly head: HeadLine,
    private readonly known: Known,
  ) {
    this.verdict = { ...unreadable(''), ok: true, head, problems: [], problemCount: 0 };
    const { event: eventId, secret, contributions_hash: contributionsHash } = head;
    this.seed = { eventId, secret, contributionsHash };
    this.decks = decksFrom(this.seed);

    if (hashOf(secret) !== head.commitment) this.fail('The secret does not match the commitment.');
    const published = [
      ['event', eventId, known.eventId],
      ['commitment', head.commitment, known.commitment],
      ['hash of the contributions', contributionsHash, known.contributionsHash],
      ['hash of the hands', head.hands_hash, known.handsHash],
    ] as const;
    for (const [what, found, expected = found] of published) {
      if (found !== expected) this.fail(`The record’s ${what} is ${found}, not ${expected}.`);
    }
  }

  contribution(line: ContributionLine): void {
    this.verdict.contributions++;
    this.contributionsHash.add(contributionText(line));
    // A dealer who could choose their order could choose among many sets of decks.
    if (line.player <= this.lastPlayer) {
      this.fail(`The contribution of player ${line.player} is repeated or out of order.`);
    }
    this.lastPlayer = line.player;
    this.ownFound ||= line.value === this.known.contribution;
  }

  hand(line: HandLine): void {
    const { hand, table } = line;
    this.verdict.hands++;
    this.handsHash.add(handText(line));
    if (hand <= this.lastHand) this.fail(`Hand ${hand} is repeated or out of order.`);
    else {
      this.missing(hand - 1);
      this.lastHand = hand;
    }

    // Only the end of an event voids a hand. Anywhere else it would hide a deck that was thrown away.
    const voided = this.voidAtTable.get(table);
    if (voided) this.fail(`Hand ${voided} is void, but its table went on to deal hand ${hand}.`);
    if (line.void) {
      this.verdict.voidHands++;
      this.voidAtTable.set(table, hand);
    } else this.voidAtTable.delete(table);

    for (const fault of handFaults(line, this.decks)) {
      this.fail(`Hand ${hand}: ${fault}.`);
    }
  }

  envelope(line: EnvelopeLine): void {
    if (line.number > 0) this.verdict.envelopes++;
    this.handsHash.add(envelopeText(line));
    // No event has more, so this bounds the memory that a file can take.
    if (this.envelopes.length < MAX_ENTRIES) this.envelopes.push(line);
    else this.fail('The record has more envelopes than any event.');
  }

  finish(): Verdict {
    const { head, verdict } = this;
    if (verdict.contributions !== head.contributions) {
      this.fail(
        `Contributions: ${head.contributions} were fixed, and the record has ${verdict.contributions}.`,
      );
    }
    if (this.contributionsHash.hex() !== head.contributions_hash) {
      this.fail('The contributions do not match the hash that was fixed at the start.');
    }
    if (this.known.contribution && !this.ownFound) {
      this.fail(`The contribution ${this.known.contribution} is not in the record.`);
    }
    this.missing(head.hands);
    if (this.lastHand > head.hands) {
      this.fail(
        `The record goes on to hand ${this.lastHand}, past the last, which is ${head.hands}.`,
      );
    }
    const fault = envelopeFault(this.envelopes, this.seed);
    if (fault) this.fail(fault);
    if (this.handsHash.hex() !== head.hands_hash) {
      this.fail('The hands do not match the hash that was published at the end.');
    }
    return verdict;
  }

  stop(problem: string): Verdict {
    this.fail(problem);
    return this.verdict;
  }

  private missing(upTo: number): void {
    const from = this.lastHand + 1;
    if (from === upTo) this.fail(`Hand ${from} is missing.`);
    if (from < upTo) this.fail(`Hands ${from} to ${upTo} are missing.`);
  }

  private fail(problem: string): void {
    this.verdict.ok = false;
    if (this.verdict.problemCount++ < PROBLEMS_LISTED) this.verdict.problems.push(problem);
  }
}
