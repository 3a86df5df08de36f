/** How many times there are, and how they spread. */
export function summary(times: number[]): string {
  const at = (share: number) =>
    times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1);
  return `${times.length}, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}
