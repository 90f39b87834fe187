import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./Button";
import "./Dialog.css";

type Props = { title: string; wide?: boolean; onClose: () => void; children: ReactNode };

/** Modal from the moment that it is rendered. The browser holds the focus inside, and gives it back on closing. */
export function Dialog({ title, wide = false, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="dialog" data-wide={wide} closedby="any" aria-labelledby={heading} onClose={onClose}>
      <header className="row">
        <h2 id={heading} className="clipped">
          {title}
        </h2>
        <IconButton icon={X} label="Close" className="pushed" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
