// The work that runs off the main thread. To add a job, add a function here: the client's types follow.
// A job's input, progress reports and result must survive structured cloning.
import { type Edition, playTrial, suggest, type Trial, type View } from "../engine/index.ts";

export type ThinkOptions = Parameters<typeof suggest>[1];

type Trials = { toml: string; players: number; edition?: Edition; firstSeed: number; games: number };

export const jobs = {
  think: ({ view, options }: { view: View; options: ThinkOptions }) => suggest(view, options),
  trials({ toml, firstSeed, games, ...options }: Trials, report: (game: Trial) => void) {
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      report(playTrial({ ...options, scenario: { toml }, seed }));
    }
  },
};
