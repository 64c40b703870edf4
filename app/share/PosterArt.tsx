import type { ReactElement } from 'react';
import { SPADE } from '../ui/styles/spade';
import { shadesOf } from '../ui/styles/club-colour';
import type { Poster } from './poster';

export const POSTER_SIZE = { width: 1200, height: 630 };

const GOLD = '#f2b54f';
const MUTED = '#e2dfe2';
const METALS = [GOLD, '#cdd6de', '#d9976a'];
/** Whatever is not positioned would be drawn under the chip. */
const ROW = { position: 'relative', display: 'flex', alignItems: 'center' } as const;
const COLUMN = { position: 'relative', display: 'flex', flexDirection: 'column' } as const;
const ONE_LINE = { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' } as const;

export interface PosterArtProps {
  poster: Poster;
  /** These are `data:` addresses. There is a face for each of the poster's places. */
  logo: string | null;
  faces: string[];
}

/** For satori, which lays out only flex boxes and reads only `style`. */
export function PosterArt({ poster, logo, faces }: PosterArtProps): ReactElement {
  const { fill, deep } = shadesOf(poster.colour);
  const { title, places } = poster;
  const largest = places.length > 0 ? 64 : 100;
  return (
    <div
      style={{
        ...COLUMN,
        ...POSTER_SIZE,
        boxSizing: 'border-box',
        justifyContent: 'space-between',
        padding: '48px 64px',
        backgroundImage: `linear-gradient(235deg, ${fill}, ${deep} 80%)`,
        color: '#fff',
        fontWeight: 600,
      }}
    >
      <svg
        viewBox="0 0 64 64"
        width={620}
        height={620}
        style={{ position: 'absolute', top: -150, right: -130, opacity: 0.17 }}
      >
        <circle
          cx="32"
          cy="32"
          r="27.5"
          fill="none"
          stroke="#000"
          strokeWidth="7"
          strokeDasharray="9.6 12"
        />
        <path d={SPADE} />
      </svg>
      <div style={{ ...ROW, gap: 20, fontSize: 34 }}>
        {logo && <img src={logo} alt="" width={72} height={72} style={{ borderRadius: 12 }} />}
        <div style={{ ...ONE_LINE, flex: 1, fontWeight: 800 }}>{poster.club}</div>
        <div
          style={{
            padding: '8px 26px',
            borderRadius: 40,
            background: GOLD,
            color: '#231602',
            fontSize: 28,
          }}
        >
          {poster.status}
        </div>
      </div>
      <div style={{ ...COLUMN, gap: 12 }}>
        <div
          style={{
            display: 'block',
            fontSize: Math.round(
              Math.min(largest, Math.max(largest * 0.55, (largest * 30) / title.length)),
            ),
            fontWeight: 800,
            letterSpacing: '-0.03em',
            lineHeight: 1.1,
            lineClamp: places.length > 0 ? 2 : 3,
            wordBreak: 'break-word',
          }}
        >
          {title}
        </div>
        <div style={{ color: MUTED, fontSize: 30 }}>{poster.subtitle}</div>
      </div>
      {places.length > 0 ? <Places places={places} faces={faces} /> : <Figures {...poster} />}
    </div>
  );
}

function Figures({ figures }: Poster): ReactElement {
  const length = figures.map(({ value }) => value).join('').length;
  return (
    <div style={{ display: 'flex', gap: 80 }}>
      {figures.map(({ label, value }, index) => (
        <div key={label} style={COLUMN}>
          <div style={{ color: MUTED, fontSize: 24, letterSpacing: 2 }}>{label.toUpperCase()}</div>
          <div
            style={{
              color: index === 0 ? GOLD : '#fff',
              fontSize: Math.min(72, Math.floor(1400 / length)),
              fontWeight: 800,
            }}
          >
            {value}
          </div>
        </div>
      ))}
    </div>
  );
}

function Places({ places, faces }: Pick<Poster, 'places'> & { faces: string[] }): ReactElement {
  const width = Math.floor(1072 / Math.max(3, places.length));
  const longest = Math.max(...places.map(({ name }) => name.length));
  // The line takes its room from the faces, and every column has it, so that the names stay level.
  const bountyLine = places.some(({ bounties }) => bounties);
  const nameSize = Math.min(36, Math.floor((1.6 * width) / longest));
  return (
    <div style={{ display: 'flex', alignItems: 'flex-end', justifyContent: 'center' }}>
      {places.map(({ name, place, label, prize, bounties }, index) => {
        const [metal, size] = [
          METALS[place - 1] ?? MUTED,
          (place === 1 ? 160 : 120) - (bountyLine ? 28 : 0),
        ];
        return (
          <div key={index} style={{ ...COLUMN, alignItems: 'center', width }}>
            <img
              src={faces[index]}
              alt=""
              width={size}
              height={size}
              style={{ borderRadius: size, border: `6px solid ${metal}` }}
            />
            <div
              style={{
                ...ONE_LINE,
                maxWidth: width - 16,
                marginTop: 8,
                fontSize: nameSize,
                fontWeight: 800,
              }}
            >
              {name}
            </div>
            <div style={{ color: metal, fontSize: 26, textAlign: 'center' }}>
              {prize ? `${label} · ${prize}` : label}
            </div>
            {bountyLine && (
              <div style={{ color: MUTED, fontSize: 22, height: 28 }}>{bounties ?? ''}</div>
            )}
          </div>
        );
      })}
    </div>
  );
}
