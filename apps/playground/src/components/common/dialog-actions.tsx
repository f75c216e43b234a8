import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** Why the form was not saved, or nothing. */
  problem: string;
  saveLabel: string;
  onCancel: () => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function DialogActions({ problem, saveLabel, onCancel, children }: Props): VNode {
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">
        <button class="primary">{saveLabel}</button>
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        {children}
      </div>
    </>
  );
}
