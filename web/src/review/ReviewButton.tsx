import { ChartSpline } from "lucide-react";
import { useRoom } from "../room/room";
import { Button } from "../ui/Button";
import { mayReview, useReviewOpening } from "./opening";

/** It takes a row of its own only if it `isProminent`. */
export function ReviewButton({ isProminent = false }: { isProminent?: boolean }) {
  const { game } = useRoom();
  const [, open] = useReviewOpening();
  if (!mayReview(game)) return null;
  const props = { icon: ChartSpline, "data-opens": "review", onClick: () => open() };
  return isProminent ? (
    <div className="whole">
      <Button {...props}>Review the game</Button>
    </div>
  ) : (
    <Button variant="ghost" {...props}>
      Review
    </Button>
  );
}
