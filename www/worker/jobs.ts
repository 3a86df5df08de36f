// The work that runs off the main thread. To add a job, add a function here: the client's types follow.
// A job's input, progress reports and result must survive structured cloning.
import {
  chancesByTurn,
  hint,
  type Options,
  playTrial,
  quote,
  reviewDecisions,
  type Seat,
  type SuggestOptions,
  suggest,
  type Terms,
  type Trial,
  type TurnChances,
  type View,
} from "../engine/index.ts";

export type ThinkOptions = Parameters<typeof suggest>[1];

type Trials = Pick<Options, "edition" | "expansions"> & {
  toml: string;
  players: number;
  firstSeed: number;
  games: number;
};

/** The chances come first, and then the step of each decision that has been judged. */
export type ReviewProgress = { chances: TurnChances[] } | { step: number };

export const jobs = {
  think: ({ view, options }: { view: View; options: ThinkOptions }) => suggest(view, options),
  hint: (view: View) => hint(view),
  quote: ({ view, question, options }: { view: View; question: Terms; options: SuggestOptions }) =>
    quote(view, question, options),
  review({ save, seat }: { save: string; seat: Seat }, report: (progress: ReviewProgress) => void) {
    report({ chances: chancesByTurn(save) });
    return reviewDecisions(save, [seat], (step) => report({ step }));
  },
  trials({ toml, firstSeed, games, ...options }: Trials, report: (game: Trial) => void) {
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      report(playTrial({ ...options, scenario: { toml }, seed }));
    }
  },
};

export type JobName = keyof typeof jobs;

type Job<Name extends JobName> = (typeof jobs)[Name];
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobResult<Name extends JobName> = ReturnType<Job<Name>>;
export type JobProgress<Name extends JobName> =
  Parameters<Job<Name>> extends [unknown, (progress: infer Progress) => void] ? Progress : never;
