/** Items that differ only in their numbers, so that very many can be sampled without making them all. */
export interface Family<Item> {
  count: number;
  /** False where the numbers make no item. */
  at(index: number): Item | false;
}

export const familyOf = <Item>(items: Item[]): Family<Item> => ({
  count: items.length,
  at: (index) => items[index],
});

/** At most about `most` items, in a list for each family. */
export function evenSample<Item>(
  families: Family<Item>[],
  most: number,
): { lists: Item[][]; isSample: boolean } {
  // Each family gets an equal share, and what a small one does not need goes to the larger ones.
  const shares = new Map<Family<Item>, number>();
  let room = most;
  for (const [at, family] of families.toSorted((a, b) => a.count - b.count).entries()) {
    const share = Math.min(family.count, Math.ceil(room / (families.length - at)));
    shares.set(family, share);
    room -= share;
  }
  return {
    lists: families.map((family) => sample(family, shares.get(family) as number)),
    isSample: families.some((family) => shares.get(family) !== family.count),
  };
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

function sample<Item>({ count, at }: Family<Item>, size: number): Item[] {
  const stride = count / size;
  // One from each stride, at an irregular offset, so that the sample does not always hit the same target field.
  const indices = Array.from(
    { length: size },
    (_, nth) => Math.floor(nth * stride) + Math.floor(((nth * GOLDEN_RATIO) % 1) * Math.floor(stride)),
  );
  return indices.map(at).filter((item): item is Item => item !== false);
}
