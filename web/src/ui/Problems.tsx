import type { Problem } from "../api/types";
import { useWording } from "../api/wording";
import { Notice } from "./Notice";

/** What the server found wrong with something that is being edited. */
export function Problems({
  errors = [],
  warnings = [],
}: {
  errors?: Problem[];
  warnings?: Problem[];
}) {
  const inWords = useWording();
  const notices = (tone: "error" | "warning", problems: Problem[]) =>
    [...new Set(problems.map((problem) => inWords(problem.message)))].map((message) => (
      <Notice key={message} tone={tone}>
        {message}
      </Notice>
    ));
  return (
    <>
      {notices("error", errors)}
      {notices("warning", warnings)}
    </>
  );
}
