import { useEffect, useState } from "react";
import useSWRImmutable from "swr/immutable";
import { post } from "./http";
import type { Setup, SetupPreview } from "./types";

const TYPING_PAUSE_MS = 80;

export interface Query<Answer> {
  /** The newest answer. It stays while the next one is on its way. */
  answer: Answer | undefined;
  /** Whether `answer` is for the body that was last given. */
  current: boolean;
  error: Error | undefined;
}

/** Asks a POST route about a value that is being edited. A null `body` asks nothing. */
export function useQuery<Answer>(path: string, body: object | null): Query<Answer> {
  const text = body && JSON.stringify(body);
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { data, error } = useSWRImmutable(
    asked === null ? null : { path, asked },
    async (key) => ({ asked: key.asked, answer: await post<Answer>(path, JSON.parse(key.asked)) }),
    { keepPreviousData: true },
  );
  return { answer: text === null ? undefined : data?.answer, current: data?.asked === text, error };
}

export function usePreview(setup: Setup | null): Query<SetupPreview> {
  return useQuery("preview", setup && { setup });
}
