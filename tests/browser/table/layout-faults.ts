import type { Page } from '@playwright/test';

/** Whatever overlaps, is cut off, needs scrolling or is too small to tap, each as a sentence. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const faults: string[] = [];
    const SLACK = 1;
    const shown = (selector: string): HTMLElement[] =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
    const seatOf = (piece: Element) => piece.closest<HTMLElement>('[data-seat]')?.dataset.seat;
    const nameOf = (piece: HTMLElement): string =>
      `${piece.dataset.part ?? piece.ariaLabel ?? piece.textContent} ${seatOf(piece) ?? ''}`.trim();
    // A seat's cards, plate and labels are laid over one another on purpose.
    const layered = (piece: HTMLElement): boolean =>
      ['cards', 'plate', 'tag', 'hand-name', 'bounty'].includes(piece.dataset.part ?? '');
    // So is a passing message over the header.
    const isToast = (piece: HTMLElement): boolean => piece.matches('[data-header] [role=status] *');
    const covers = (toast: HTMLElement, piece: HTMLElement): boolean =>
      isToast(toast) && piece.matches('[data-header] *');
    // A seat's button draws nothing, so it must only keep clear of whatever else is tapped.
    const hidesNothing = (piece: HTMLElement, other: HTMLElement): boolean =>
      piece.matches('[data-seat] button') && !targets.includes(other);

    const targets = shown('button, input, select, a');
    const pieces = [
      ...shown('[data-part]:not([data-part=stage], [data-part=stack], [data-part=pots])'),
      ...shown('[data-part=pots] li'),
      ...targets,
    ].map((piece) => ({ piece, box: piece.getBoundingClientRect() }));

    pieces.forEach(({ piece, box }, index) => {
      const inside =
        box.left >= -SLACK &&
        box.top >= -SLACK &&
        box.right <= innerWidth + SLACK &&
        box.bottom <= innerHeight + SLACK;
      if (!inside) faults.push(`${nameOf(piece)} is off the screen`);
      for (const { piece: other, box: its } of pieces.slice(index + 1)) {
        if (layered(piece) && layered(other) && seatOf(piece) === seatOf(other)) continue;
        if (covers(piece, other) || covers(other, piece)) continue;
        if (hidesNothing(piece, other) || hidesNothing(other, piece)) continue;
        const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
        if (across > SLACK && down > SLACK) {
          faults.push(
            `${nameOf(piece)} overlaps ${nameOf(other)} by ${Math.round(across)}x${Math.round(down)}`,
          );
        }
      }
    });

    for (const target of targets) {
      const { width, height } = target.getBoundingClientRect();
      if (Math.min(width, height) < 43.5) faults.push(`${nameOf(target)} is ${width}x${height}`);
    }
    for (const holder of shown('[data-part=plate], button, input[type=text]')) {
      if (holder.scrollWidth > holder.clientWidth + SLACK)
        faults.push(`${nameOf(holder)} is cut off`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
    return faults;
  });
}
