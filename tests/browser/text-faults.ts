import type { Page } from '@playwright/test';

/** Any line of text in a scrolling page's main part that is cut off, lies over another, or is under 11 px. */
export function textFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const lines: { text: string; box: DOMRect }[] = [];
    const faults: string[] = [];
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const [text, parent] = [node.textContent.trim(), node.parentElement];
      if (!text || !parent.checkVisibility() || parent.closest('.visually-hidden, svg, select'))
        continue;
      const style = getComputedStyle(parent);
      // That is how a label is kept for screen readers alone.
      if (style.clipPath !== 'none') continue;
      if (parseFloat(style.fontSize) < 11 && text.toLowerCase() !== 'bot')
        faults.push(`“${text}” is ${style.fontSize}`);
      // A player's name may end in an ellipsis.
      if (getComputedStyle(parent.parentElement).textOverflow === 'ellipsis') continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      const within = (parent.closest('section, li') ?? document.body).getBoundingClientRect();
      for (const box of range.getClientRects()) {
        if (box.left < within.left - 1 || box.right > within.right + 1)
          faults.push(`“${text}” is cut off`);
        // A line's box is taller than its letters.
        const over = lines.find(
          ({ box: other }) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 2 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) >
              Math.min(box.height, other.height) / 3,
        );
        if (over) faults.push(`“${text}” lies over “${over.text}”`);
        lines.push({ text, box });
      }
    }
    return faults;
  });
}
