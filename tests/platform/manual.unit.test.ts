import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';

const DOCS = readdirSync(packagePath('docs')).map((name) => join('docs', name));
const PAGES = ['README.md', ...DOCS.filter((path) => path.endsWith('.md'))];

const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const proseOf = (page: string) => read(page).replaceAll(/```.*?```/gs, '');

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** Those within the project, from its root. */
function linksOf(page: string): string[] {
  return (proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).map((link) =>
    link.startsWith('#') ? page + link : join(dirname(page), link),
  );
}

function isBroken(link: string): boolean {
  const [path, anchor] = link.split('#');
  return !existsSync(packagePath(path)) || (!!anchor && !anchorsOf(path).includes(anchor));
}

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(isBroken)
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
  expect(['docs/none.md', 'README.md#none', 'README.md#limits'].map(isBroken)).toEqual([
    true,
    true,
    false,
  ]);
});

test('the README lists every page, and every picture is shown', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.slice(1)));
  expect(PAGES.flatMap(linksOf)).toEqual(expect.arrayContaining(DOCS));
});

test('every page that the source names exists', () => {
  const search = ['-rIhoE', String.raw`\bdocs/[a-z-]+\.md(#[a-z-]+)?`];
  const folders = 'app bench cli club db deploy engine examples files jobs live runtime supabase';
  const within = [...folders.split(' '), '.env.example', 'Dockerfile'];
  const named = execFileSync('grep', [...search, ...within], { cwd: packagePath('.') });
  expect(named.toString().trim().split('\n').filter(isBroken)).toEqual([]);
});
