import type { Snapshot, Thread } from "@b4run/client";
import type { VNode } from "preact";
import { AuthorizationForm } from "../common/authorization-form.tsx";
import { Icon } from "../common/icon.tsx";

/** Why the thread does not go on, and the way on. */
export function Trouble({ snapshot, thread }: { snapshot: Snapshot; thread: Thread }): VNode | null {
  const { status, error, canRetry } = snapshot;
  const retry = canRetry && <button onClick={() => void thread.retry()}>Try again</button>;
  if (status === "stopped") return <div class="actions hint">Stopped. {retry}</div>;
  if (!error) return null;

  return (
    <>
      <div class="failure" role="alert">
        <Icon name="alert" />
        <p>
          {error.message}{" "}
          {status === "offline" ? "This page goes on when b4 dev is back." : <code>{error.code}</code>}
        </p>
        {retry}
      </div>
      {error.code === "unauthenticated" && <AuthorizationForm />}
    </>
  );
}
