/** The stacks by seat, as a tracker works them out from what it has read. */
export function trackedStacks(parsed): number[] {
  return parsed.seats.map(({ player, chips }) => {
    let stack = chips;
    for (const street of [['posts', 'preflop'], ['flop'], ['turn'], ['river'], ['showdown']]) {
      let bet = 0;
      for (const line of street.flatMap((part) => parsed[part])) {
        if (line.player !== player) continue;
        if (line.type === 'ante') stack -= line.amount;
        if (['sb', 'bb', 'call', 'bet'].includes(line.type)) bet += line.amount;
        if (line.type === 'raise') bet = line.raiseTo;
        if (['collect', 'bet-returned'].includes(line.type)) stack += line.amount;
      }
      stack -= bet;
    }
    return stack;
  });
}
