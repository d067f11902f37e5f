/** What each coin is worth in gold pieces, in the games that count in them. */
export function goldCoins(platinum = 10): Record<string, number> {
  const worth = { platinum, gold: 1, electrum: 0.5, silver: 0.1, copper: 0.01 };
  return Object.fromEntries(
    Object.entries(worth).flatMap(([metal, gold]) => [
      [metal, gold],
      [`${metal[0]}p`, gold],
    ]),
  );
}
