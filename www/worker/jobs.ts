// The work that runs off the main thread. To add a job, add a function here: the client's types follow.
// A job's input, progress reports and result must survive structured cloning.
import { suggest, type View } from "../../pkg/hexshore.js";

export type ThinkOptions = Parameters<typeof suggest>[1];

export const jobs = {
  think: ({ view, options }: { view: View; options: ThinkOptions }) => suggest(view, options),
};
