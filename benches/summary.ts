export const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;

export const mean = (times: number[]): number => times.reduce((sum, time) => sum + time, 0) / times.length;

/** How many times there are, and how they spread. */
export function summary(times: number[]): string {
  const at = (share: number) => percentile(times, share).toFixed(1);
  return `${times.length}, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}
