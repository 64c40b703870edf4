/** A sealed value opens only under the context it was sealed for, so it cannot change hands. */

export function deckContext(tournamentId: string, hand: number): string {
  return `deck:${tournamentId}:${hand}`;
}

export function handCardsContext(tournamentId: string, hand: number): string {
  return `hole-cards:${tournamentId}:${hand}`;
}

export function shuffleSecretContext(tournamentId: string): string {
  return `shuffle-secret:${tournamentId}`;
}
