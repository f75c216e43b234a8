import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { prettyJson } from "../../json.ts";
import { readParameters } from "../../tools/read-parameters.ts";
import { allTools, type OwnTool, removeTool, saveTool } from "../../tools/toolbox.ts";
import { DialogActions } from "../common/dialog-actions.tsx";
import { Form } from "../common/form.tsx";
import { Modal } from "../common/modal.tsx";

const EXAMPLE: OwnTool = {
  name: "get_selection",
  description: "Read the text that the user has selected.",
  parameters: { type: "object", properties: { maxLength: { type: "integer" } } },
};

export function ToolEditor({ tool, onClose }: { tool: OwnTool | undefined; onClose: () => void }): VNode {
  const problem = useSignal("");
  const shown = tool ?? EXAMPLE;

  function save(field: (name: string) => string): void {
    const name = field("tool").trim();
    const parameters = readParameters(field("parameters"));
    if (name === "") {
      problem.value = "Give the tool a name.";
    } else if (name !== tool?.name && allTools.value.some((it) => it.name === name)) {
      problem.value = "Another tool has that name.";
    } else if (typeof parameters === "string") {
      problem.value = parameters;
    } else {
      saveTool({ name, description: field("description").trim(), parameters }, tool?.name);
      onClose();
    }
  }

  function remove(own: OwnTool): void {
    removeTool(own.name);
    onClose();
  }

  return (
    <Modal title={tool ? "Edit tool" : "Define a tool"} onClose={onClose}>
      <Form onSubmit={save}>
        <p class="hint">When the model calls it, you type the result.</p>
        <label class="field">
          Name
          <input name="tool" class="mono" maxLength={256} spellcheck={false} defaultValue={shown.name} />
        </label>
        <label class="field">
          Description
          <input name="description" defaultValue={shown.description} />
        </label>
        <label class="field">
          Parameters (JSON Schema)
          <textarea
            name="parameters"
            class="mono"
            rows={9}
            spellcheck={false}
            defaultValue={prettyJson(shown.parameters)}
          />
        </label>
        <DialogActions problem={problem.value} saveLabel="Save tool" onCancel={onClose}>
          {tool && (
            <button type="button" class="danger" onClick={() => remove(tool)}>
              Delete
            </button>
          )}
        </DialogActions>
      </Form>
    </Modal>
  );
}
