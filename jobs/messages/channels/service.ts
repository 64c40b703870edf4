import type { DestinationTarget } from '../../../club/messages/targets';
import type { Answer, Post } from '../../../runtime/messages/caller';
import type { Letterhead, Note } from '../note';
import type { Result } from '../result';
import type { Subject } from '../subject';

/** One message, ready for any channel. */
export interface Letter {
  subject: Subject;
  note: Note;
  head: Letterhead;
}

/** How one service wants a message written, and what its answers mean. Neither does any I/O. */
export interface ServiceRules {
  write(letter: Letter, target: DestinationTarget): Post;
  read(answer: Answer, target: DestinationTarget): Result;
}

export const JSON_TYPE = { 'Content-Type': 'application/json' };
