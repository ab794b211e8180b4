export type Interval = [low: number, high: number];

export const Z_95 = 1.959963984540054;

export function normalInterval(estimate: number, variance: number): Interval {
  const margin = Z_95 * Math.sqrt(variance);
  return [estimate - margin, estimate + margin];
}

/** The interval of a share that also holds for counts near 0 and near `total`, by the arcsine transformation. */
export function shareInterval(count: number, total: number, z = Z_95): Interval {
  const lowest = (hits: number) => {
    const angle = Math.asin(Math.sqrt((hits + 0.375) / (total + 1))) - z / (2 * Math.sqrt(total + 1));
    return hits > 0 && angle > 0 ? Math.sin(angle) ** 2 : 0;
  };
  return [lowest(count), 1 - lowest(total - count)];
}

/** How far an interval reaches from its estimate, on its longer side. */
export function marginOf(estimate: number, [low, high]: Interval): number {
  return Math.max(estimate - low, high - estimate);
}
