export interface PlayerRef {
  playerId: string;
  name: string;
  bot: boolean;
}

export function refOf({ playerId, name, bot }: PlayerRef): PlayerRef {
  return { playerId, name, bot };
}
