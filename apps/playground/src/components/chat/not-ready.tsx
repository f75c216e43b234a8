import type { Failure } from "@b4run/client";
import type { VNode } from "preact";
import { app, appFailure, loadApp, route } from "../../state/app.ts";
import { place } from "../../state/place.ts";
import { authorization } from "../../state/settings.ts";
import { AuthorizationForm } from "../common/authorization-form.tsx";
import { Notice } from "../common/notice.tsx";
import { ParamsForm } from "../common/params-form.tsx";

/** Says what is missing before there can be a conversation. */
export function NotReady(): VNode {
  if (route.value) {
    return (
      <Notice icon="next" title="Fill in the route">
        <p>
          <code>{route.value.id}</code> needs a value for each part in brackets.
        </p>
        <ParamsForm key={route.value.id} action="Open route" />
      </Notice>
    );
  }
  if (app.value) {
    return (
      <Notice icon="alert" title="There is no such route">
        <p role="alert">
          This app does not serve <code>{place.value.routeId || "any route"}</code>. Pick a route from the
          list.
        </p>
      </Notice>
    );
  }
  return appFailure.value ? <NotLoaded failure={appFailure.value} /> : <p class="notice hint">Loading…</p>;
}

function NotLoaded({ failure }: { failure: Failure }): VNode {
  return failure.code === "unauthenticated" ? (
    <Notice icon="lock" title="This app needs a sign-in">
      <p role="status">
        {authorization.value ? "That header was refused. " : ""}
        Give an Authorization header that <code>src/auth.ts</code> accepts.
      </p>
      <AuthorizationForm />
    </Notice>
  ) : (
    <Notice icon="alert" title="The routes could not be loaded">
      <p role="alert">{failure.message}</p>
      <button onClick={() => void loadApp()}>Try again</button>
    </Notice>
  );
}
