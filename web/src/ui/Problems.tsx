import type { Problem } from "../api/types";
import { Notice } from "./Notice";
import { sentence } from "./words";

/** What the server found wrong with something that is being edited. */
export function Problems({
  errors = [],
  warnings = [],
}: {
  errors?: Problem[];
  warnings?: Problem[];
}) {
  const notices = (tone: "error" | "warning", problems: Problem[]) =>
    [...new Set(problems.map((problem) => sentence(problem.message)))].map((message) => (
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
