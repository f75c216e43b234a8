import { type MouseEvent, type ReactElement, useEffect, useState } from "react";

/** A click that comes sooner was aimed at what stood there before. */
const READING_MS = 400;

interface ChoicesProps {
  yes: string;
  no: string;
  onAnswer: (isYes: boolean) => void;
}

/** A question in the chat. Its child is `Choices` while it is open, and then what came of it. */
export function Card({ text, children }: { text: string; children: ReactElement | string }): ReactElement {
  const shown = escapeControls(text);
  return (
    <div className="card" role="group" aria-label={shown}>
      <p>{shown}</p>
      {typeof children === "string" ? <p className="outcome">{children}</p> : children}
    </div>
  );
}

export function Choices({ yes, no, onAnswer }: ChoicesProps): ReactElement {
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsReady(true), READING_MS);
    return () => clearTimeout(timer);
  }, []);

  const answer = (isYes: boolean) => (event: MouseEvent) => {
    if (event.detail <= 1) onAnswer(isYes);
  };
  return (
    <div className="choices">
      <button type="button" disabled={!isReady} onClick={answer(true)}>
        {yes}
      </button>
      <button type="button" disabled={!isReady} onClick={answer(false)}>
        {no}
      </button>
    </div>
  );
}

/** A direction control would make the card read as something other than what is approved. */
function escapeControls(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
