/** The reactions are drawn here, since a device may have no emoji font. Each is 32 units square. */
import type { ReactElement, ReactNode } from 'react';
import type { Reaction } from '../../engine/chat/reactions';

const INK = '#3b2608';
const YELLOW = '#ffcf4a';
const TEAR = '#58b7ff';

function face(features: ReactNode): ReactElement {
  return (
    <>
      <circle cx="16" cy="16" r="15" fill={YELLOW} stroke="none" />
      {features}
    </>
  );
}

const LEAF = 'M16 15C9 10 9 3 13 3c1.6 0 2.6 1 3 2.2C16.4 4 17.4 3 19 3c4 0 4 7-3 12z';

const ART: Record<Reaction, ReactElement> = {
  nice_hand: (
    <g strokeWidth="1.2">
      <path
        fill={YELLOW}
        d="M10 15c3-2 5-6 5.5-11 3.5-1.5 5.5 2.5 3.5 9h7.5c3 0 3 4 1 4.5 1.5 1 1 3.5-.7 4 1 1.2.4 3.2-1.2 3.6.6 1.7-.4 3.4-2.6 3.4h-7c-2 0-4-.8-6-1.5z"
      />
      <rect x="3" y="14" width="7" height="15" rx="1.5" fill={TEAR} />
    </g>
  ),
  laugh: face(
    <>
      <path d="m8 10 4.5 2.5L8 14.5M24 10l-4.5 2.5 4.5 2" />
      <path fill={INK} d="M8 18.5h16c0 10-16 10-16 0z" />
      <path fill="#fff" stroke="none" d="M9.2 19.3h13.6l-.6 2.2H9.8z" />
    </>,
  ),
  wow: face(
    <g fill={INK}>
      <path fill="none" d="M7.5 8.5q2.5-2.5 5-1.3M24.5 8.5q-2.5-2.5-5-1.3" />
      <circle cx="11" cy="13.5" r="1.3" />
      <circle cx="21" cy="13.5" r="1.3" />
      <ellipse cx="16" cy="22.5" rx="2.6" ry="3.6" />
    </g>,
  ),
  think: face(
    <>
      <path d="m7.5 10.5 5.5.5M18.5 8q3-2.5 6 .5M11.5 23.5l9-2" />
      <circle cx="11.5" cy="15" r="1" fill={INK} />
      <circle cx="21.5" cy="14" r="1" fill={INK} />
    </>,
  ),
  ouch: face(
    <>
      <path d="M7.5 14q3 0 5-2.5M24.5 14q-3 0-5-2.5M11 24q5-5 10 0" />
      <path fill={TEAR} stroke="none" d="M7 16c-5 7-1 8 0 8s5-1 0-8zM25 16c-5 7-1 8 0 8s5-1 0-8z" />
    </>,
  ),
  cool: face(
    <>
      <path fill={INK} d="M4 11h24M6 11h8c0 8-8 8-8 0zM18 11h8c0 8-8 8-8 0z" />
      <path d="M11.5 23q6 3 10-1.5" />
    </>,
  ),
  good_luck: (
    <g fill="#3fc46f" stroke="#14532d" strokeWidth="1">
      <path d="M16 15q1 11 7 15" fill="none" stroke="#3fc46f" strokeWidth="2.2" />
      {[0, 90, 180, 270].map((turn) => (
        <path key={turn} d={LEAF} transform={`rotate(${turn} 16 15)`} />
      ))}
    </g>
  ),
  good_game: (
    <>
      <circle cx="16" cy="16" r="15" fill="#d9453f" stroke="none" />
      <circle
        cx="16"
        cy="16"
        r="13.3"
        stroke="#fff"
        strokeWidth="3"
        strokeDasharray="4.4 6.05"
        strokeLinecap="butt"
      />
      <path
        stroke="#fff"
        d="M14 12.7a4 4 0 1 0 .8 5.8v-2h-2.3M23.3 12.7a4 4 0 1 0 .8 5.8v-2h-2.3"
      />
    </>
  ),
};

export function ReactionArt({ reaction }: { reaction: Reaction }): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      width="100%"
      height="100%"
      fill="none"
      stroke={INK}
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ display: 'block' }}
    >
      {ART[reaction]}
    </svg>
  );
}
