import { toast } from "sonner";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Tells the visitor why something they asked for did not happen. */
export function reportFailure(error: unknown) {
  const message = messageOf(error);
  toast.error(message, { id: message });
}
