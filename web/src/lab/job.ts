import { useEffect, useEffectEvent, useState } from "react";
import { postForLines } from "../api/http";
import type { Refusal } from "../api/types";
import { messageOf } from "../ui/failure";
import { sentence } from "../ui/words";

export interface Job {
  isRunning: boolean;
  problem?: string;
  start: (body: object) => void;
  /** Ends the run, and forgets the problem of an earlier one. */
  stop: () => void;
}

interface JobOptions<Line> {
  path: string;
  /** The body of a run that starts at once. */
  first?: object;
  /** Is given each line, and says whether that was the last. */
  take: (line: Line) => boolean;
}

/** A route that answers line by line. Its run ends at `stop`, or when the component goes. */
export function useJob<Line extends { error?: Refusal }>(options: JobOptions<Line>): Job {
  const { path, first } = options;
  const [body, setBody] = useState(first);
  const [problem, setProblem] = useState<string>();
  const take = useEffectEvent(options.take);

  useEffect(() => {
    if (!body) return;
    const stop = new AbortController();
    async function follow(body: object) {
      for await (const line of postForLines<Line>(path, body, stop.signal)) {
        if (stop.signal.aborted || take(line)) return;
        if (line.error) throw new Error(sentence(line.error.message));
      }
      throw new Error("The server stopped before the games were over.");
    }
    follow(body)
      .catch((error) => stop.signal.aborted || setProblem(messageOf(error)))
      .finally(() => stop.signal.aborted || setBody(undefined));
    return () => stop.abort();
  }, [path, body]);

  function start(next?: object) {
    setProblem(undefined);
    setBody(next);
  }
  return { isRunning: body !== undefined, problem, start, stop: () => start() };
}
