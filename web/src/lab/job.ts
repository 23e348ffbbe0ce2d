import { useEffect, useState } from "react";
import { postForLines } from "../api/http";
import type { LabUpdate, Setup } from "../api/types";
import { messageOf } from "../ui/failure";
import { sentence } from "../ui/words";

export interface Job {
  update?: LabUpdate;
  problem?: string;
}

/** Runs a lab job for as long as the component is mounted. */
export function useLabJob(setup: Setup, seed: number): Job {
  const [job, setJob] = useState<Job>({});
  useEffect(() => {
    const stop = new AbortController();
    async function follow() {
      setJob({});
      for await (const update of postForLines<LabUpdate>("lab", { setup, seed }, stop.signal)) {
        setJob({ update, problem: update.error && sentence(update.error.message) });
        if (update.report || update.error) return;
      }
      throw new Error("The server stopped before the games were over.");
    }
    follow().catch((error) => {
      if (!stop.signal.aborted) setJob((last) => ({ ...last, problem: messageOf(error) }));
    });
    return () => stop.abort();
  }, [setup, seed]);
  return job;
}
