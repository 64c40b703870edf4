export function logoPath(version: string): string {
  return `/logo.webp?v=${version}`;
}
