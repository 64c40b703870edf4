import { sentenceCase } from '../../../engine/sentence-case';

/** Those that are more than Auth's own name with a capital letter. */
const NAMES: Record<string, string> = {
  azure: 'Microsoft',
  fly: 'Fly.io',
  github: 'GitHub',
  gitlab: 'GitLab',
  linkedin: 'LinkedIn',
  twitter: 'X',
};

export function providerName(provider: string): string {
  const plain = provider.replace(/_oidc$/, '');
  return NAMES[plain] ?? sentenceCase(plain);
}
