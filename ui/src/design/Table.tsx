import type { ComponentProps } from "react";

type Props = Pick<ComponentProps<"table">, "aria-label" | "className" | "children"> &
  Pick<ComponentProps<"div">, "onKeyDown">;

/** In a frame that scrolls, which the keyboard must therefore be able to reach. */
export function Table({ onKeyDown, ...table }: Props) {
  return (
    <div className="table-frame" tabIndex={0} onKeyDown={onKeyDown}>
      <table {...table} />
    </div>
  );
}
