import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { route } from "../../state/app.ts";
import {
  allTools,
  answersByHand,
  type OwnTool,
  ownTools,
  switchedOff,
  switchTool,
} from "../../tools/toolbox.ts";
import { Icon } from "../common/icon.tsx";
import { ToolEditor } from "./tool-editor.tsx";

export function ToolList(): VNode {
  const editing = useSignal<{ tool?: OwnTool }>();
  const declared = route.value?.clientTools ?? [];

  return (
    <section class="scroll tools" aria-label="Browser tools">
      {declared.length > 0 && (
        <>
          <p class="hint">The route declares these. You type each result.</p>
          <ul>
            {declared.map(({ name, description }) => (
              <li key={name} class="declared">
                <strong class="mono">{name}</strong>
                <span class="hint">{description}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {route.value && !route.value.takesClientTools ? (
        <p class="callout">
          This route does not take the page's own tools. Add <code>{route.value.id}</code> to{" "}
          <code>server.agui.clientTools</code> in <code>b4.config.ts</code>.
        </p>
      ) : (
        <p class="hint">The page offers these to the model with every run.</p>
      )}
      <ul>
        {allTools.value.map(({ name, description }) => {
          const own = ownTools.value.find((tool) => tool.name === name);
          return (
            <li key={name}>
              <Switch isOn={!switchedOff.value.includes(name)} onChange={(isOn) => switchTool(name, isOn)}>
                <strong class="mono">{name}</strong>
                <span class="hint">{description}</span>
              </Switch>
              {own && (
                <button aria-label={`Edit ${name}`} onClick={() => (editing.value = { tool: own })}>
                  Edit
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <button onClick={() => (editing.value = {})}>
        <Icon name="plus" /> Define a tool
      </button>
      <Switch isOn={answersByHand.value} onChange={(isOn) => (answersByHand.value = isOn)}>
        <strong>Answer every call by hand</strong>
        <span class="hint">Calls stay parked until you type a result.</span>
      </Switch>
      {editing.value && <ToolEditor tool={editing.value.tool} onClose={() => (editing.value = undefined)} />}
    </section>
  );
}

interface SwitchProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}

function Switch({ isOn, onChange, children }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={isOn} onChange={() => onChange(!isOn)} />
      <span>{children}</span>
    </label>
  );
}
