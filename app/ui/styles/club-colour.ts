/** Shades of the club's colour that keep text readable, whichever colour is chosen. */

export const DEFAULT_COLOUR = '#b3244a';

export interface ClubShades {
  /** The brightest background. Text, muted text and the gold accent all read on it. */
  fill: string;
  deep: string;
  /** For lines and words on the page's dark surfaces. */
  bright: string;
}

/** Relative luminances, as WCAG defines them. */
const MOST_FOR_FILL = 0.075;
const MOST_FOR_DEEP = 0.012;
const LEAST_FOR_BRIGHT = 0.33;

export function shadesOf(colour: string): ClubShades {
  const light = linearOf(colour);
  const luminance = luminanceOf(colour);
  const dimmedTo = (most: number): string =>
    hexOf(light.map((part) => part * Math.min(1, most / luminance)));
  const white = Math.max(0, (LEAST_FOR_BRIGHT - luminance) / (1 - luminance));
  return {
    fill: dimmedTo(MOST_FOR_FILL),
    deep: dimmedTo(MOST_FOR_DEEP),
    bright: hexOf(light.map((part) => part + (1 - part) * white)),
  };
}

/** For a `style` attribute. */
export function clubProperties(colour: string): Record<`--${string}`, string> {
  const { fill, deep, bright } = shadesOf(colour);
  return { '--club': fill, '--club-deep': deep, '--club-bright': bright };
}

export function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = linearOf(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function linearOf(colour: string): number[] {
  return [1, 3, 5].map((at) => {
    const part = parseInt(colour.slice(at, at + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
}

function hexOf(light: number[]): string {
  const bytes = light.map((part) =>
    Math.round(255 * (part <= 0.0031308 ? part * 12.92 : 1.055 * part ** (1 / 2.4) - 0.055)),
  );
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
