import type { Page } from '@playwright/test';

export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults);
}

/**
 * Whatever overlaps, is cut off, needs scrolling or is too small to tap or to read, each as a
 * sentence. It runs in the page, so it may use nothing from outside itself.
 */
export async function findFaults(): Promise<string[]> {
  await document.fonts.ready;
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  const faults: string[] = [];
  const SLACK = 1;
  const SMALLEST_TYPE = 11;
  const NAME_SHOWN = 12;
  const shown = (selector: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
  const seatOf = (piece: Element) => piece.closest<HTMLElement>('[data-seat]')?.dataset.seat;
  const nameOf = (piece: HTMLElement): string =>
    `${piece.dataset.part ?? piece.ariaLabel ?? piece.textContent} ${seatOf(piece) ?? ''}`.trim();
  const overlap = (one: DOMRect, other: DOMRect): string | null => {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return across > SLACK && down > SLACK ? `${Math.round(across)}x${Math.round(down)}` : null;
  };

  const targets = shown('button, input, select, a');
  const pieces = [
    ...shown('[data-part=stage] [data-part]:not([data-part=stack], [data-part=pots])'),
    ...shown('[data-part=pots] li'),
    ...targets,
  ].map((piece) => ({ piece, box: piece.getBoundingClientRect() }));

  function mayCover(piece: HTMLElement, other: HTMLElement): boolean {
    // A rival's face is behind the rest of their seat, and labels hang from a plate.
    if (seatOf(piece) && seatOf(piece) === seatOf(other)) {
      if (piece.matches('[data-viewer=false] [data-part=avatar]')) return true;
      if (piece.matches('[data-labels] > *') && other.matches('[data-part=plate]')) return true;
    }
    // A seat's button draws nothing, so it must only keep clear of whatever else is tapped.
    if (piece.matches('[data-seat] button')) return !targets.includes(other);
    // A passing message lies over the header.
    return piece.matches('[data-header] [role=status] *') && other.matches('[data-header] *');
  }

  pieces.forEach(({ piece, box }, index) => {
    const inside =
      box.left >= -SLACK &&
      box.top >= -SLACK &&
      box.right <= innerWidth + SLACK &&
      box.bottom <= innerHeight + SLACK;
    if (!inside) faults.push(`${nameOf(piece)} is off the screen`);
    for (const { piece: other, box: its } of pieces.slice(index + 1)) {
      const by = overlap(box, its);
      if (by && !mayCover(piece, other) && !mayCover(other, piece)) {
        faults.push(`${nameOf(piece)} overlaps ${nameOf(other)} by ${by}`);
      }
    }
  });

  for (const target of targets) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${nameOf(target)} is ${width}x${height}`);
  }
  for (const holder of shown('[data-part=plate], button, input[type=text], ul[tabindex]')) {
    if (holder.scrollWidth > holder.clientWidth + SLACK)
      faults.push(`${nameOf(holder)} is cut off`);
  }

  // The cards' box ends where the plate or the hand's name begins to hide them.
  for (const cards of shown('[data-part=cards]')) {
    const foot = cards.getBoundingClientRect().bottom + SLACK;
    const pips = [...cards.querySelectorAll('path')];
    if (pips.some((pip) => pip.getBoundingClientRect().bottom > foot))
      faults.push(`a suit of ${nameOf(cards)} is covered`);
  }

  for (const name of shown('[data-name]')) {
    const text = name.firstChild as Text;
    const start = new Range();
    start.setStart(text, 0);
    start.setEnd(text, Math.min(NAME_SHOWN, text.length));
    const { width } = name.getBoundingClientRect();
    const isShortened = name.scrollWidth > name.clientWidth;
    const ellipsis = (0.8 * parseFloat(getComputedStyle(name).fontSize) * width) / name.clientWidth;
    if (start.getBoundingClientRect().width + (isShortened ? ellipsis : 0) > width + 0.5)
      faults.push(`${nameOf(name)} shows under ${NAME_SHOWN} characters`);
  }

  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.textContent.trim() || holder.closest('.visually-hidden')) continue;
    if (!holder.checkVisibility()) continue;
    const scale = holder instanceof SVGTextElement ? holder.getScreenCTM().d : 1;
    const size = parseFloat(getComputedStyle(holder).fontSize) * scale;
    if (size < SMALLEST_TYPE) faults.push(`${nameOf(holder)} is in ${size.toFixed(1)} px type`);
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  return faults;
}
